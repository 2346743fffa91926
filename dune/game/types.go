package game

import (
	"math/rand/v2"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// The types in the signatures of [Game].
type (
	// Faction identifies a seat by the faction that it plays.
	Faction = catalog.Faction
	// Holdings is a faction's spice, cards and tokens, as a position writes them. See [state.Holdings] for the fields.
	Holdings = state.Holdings
	// Prompt is the decision that a game waits for.
	Prompt = engine.Prompt
	// Action is one kind of move that a decision accepts.
	Action = engine.Action
	// Offer is an action as a seat's menu shows it.
	Offer = engine.Offer
	// Reaction is an action that a seat could play in a future window.
	Reaction = engine.Reaction
	// Options lists the choices for the arguments of an incomplete move.
	Options = engine.Options
	// Move is one decision by one seat.
	Move = engine.Move
	// Refusal is the reason that a move is illegal, with the ID of the rule.
	Refusal = engine.Refusal
	// Event is something that happened, with the seats that may see it.
	Event = engine.Event
	// Chance decides every random draw. It is passed with each move and never stored.
	Chance = engine.Chance
	// NoChance is a Chance that always picks the first candidate.
	NoChance = engine.NoChance
)

// The values of Prompt.Kind.
const (
	// Required waits for an action from each seat asked.
	Required = engine.Required
	// Optional waits for each seat asked to act or pass.
	Optional = engine.Optional
	// Window lets seats react. Passes are secret, and it stays open until the table closes it.
	Window = engine.Window
	// Pause asks nobody, and waits until the table closes it.
	Pause = engine.Pause
)

// Dice returns a uniform Chance that reads from source: a cryptographic one at a table, a seeded one in simulations.
func Dice(source rand.Source) Chance { return engine.Dice(source) }
