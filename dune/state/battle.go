package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// Battle is the current battle. Territory is 0 between battles.
type Battle struct {
	Territory board.Territory `json:"territory"`
	Sides     [2]BattleSide   `json:"sides"` // the aggressor is at index 0
	TieWinner catalog.Faction `json:"ties_to"`
	// AreaLocation is a location in the area where the battle is fought, or 0 for the whole territory (BATTLE-3).
	AreaLocation board.Location `json:"from,omitzero"`
	// UsesWholeTerritory brings the forces outside the area of AreaLocation into the battle too.
	UsesWholeTerritory bool `json:"whole,omitzero"`
	ArePlansRevealed   bool `json:"revealed,omitzero"`
	// Outcome and Winner are set once the battle is resolved. An explosion or two traitors have no winner.
	Outcome BattleOutcome   `json:"outcome,omitzero"`
	Winner  catalog.Faction `json:"winner,omitzero"`
}

// BattleOutcome is what decided a battle.
type BattleOutcome string

// The outcomes.
const (
	OutcomeStrength    BattleOutcome = "strength"
	OutcomeTraitor     BattleOutcome = "traitor"
	OutcomeTwoTraitors BattleOutcome = "two-traitors"
	OutcomeExplosion   BattleOutcome = "explosion"
)

// BattleSide is one combatant.
type BattleSide struct {
	Faction catalog.Faction `json:"faction"`
	// ForceOwner is whose forces are dialed: the combatant's own, except in a joint battle (ECAZ-42).
	ForceOwner catalog.Faction `json:"army"`
	// Partner is an ally whose forces win or lose together with this side.
	Partner catalog.Faction `json:"partner,omitzero"`

	ReceivedVoice VoiceCommand `json:"voice,omitzero"`
	// PrescienceAnswers holds this side's answers to Prescience, which PrescienceViewers know.
	PrescienceAnswers Plan             `json:"foretold,omitzero"`
	AnsweredElements  PlanElements     `json:"answered,omitzero"`
	PrescienceViewers catalog.Factions `json:"seers,omitzero"`

	Plan         Plan             `json:"plan,omitzero"`
	IsPlanSealed bool             `json:"sealed,omitzero"`
	PlanSeenBy   catalog.Factions `json:"seen_by,omitzero"` // who else has seen the sealed plan

	// Set when the plans are revealed: the effects of the plan's cards, and the cards not yet kept or discarded.
	HarmDealt       catalog.Harm  `json:"deals,omitzero"`
	HarmBlocked     catalog.Harm  `json:"stops,omitzero"`
	UnresolvedCards catalog.Cards `json:"played,omitzero"`
	// DiscardedCards holds the plan's cards that are already in the discard pile.
	DiscardedCards catalog.Cards `json:"discarded,omitzero"`
	// TraitorCaller has called the opposing leader as a traitor. It is secret until all have answered.
	TraitorCaller catalog.Faction `json:"caller,omitzero"`
	LeaderKilled  bool            `json:"slain,omitzero"` // its leader dies in this battle
	TotalStrength HalfPoints      `json:"total,omitzero"`
}

// Plan is a battle plan.
type Plan struct {
	Dial            HalfPoints     `json:"dial"`
	Leader          catalog.Leader `json:"leader,omitzero"`
	Weapon          catalog.Card   `json:"weapon,omitzero"`
	Defense         catalog.Card   `json:"defense,omitzero"`
	KwisatzHaderach bool           `json:"kwisatz_haderach,omitzero"`
	Spice           int            `json:"spice,omitzero"`
	AllySpice       int            `json:"ally_spice,omitzero"`
	BankerSpice     int            `json:"banker_spice,omitzero"`
	SpiceStrength   int            `json:"spice_strength,omitzero"` // added to the total (SE-41)
	DialedForces    Troops         `json:"named,omitzero"`          // the forces dialed, where the plan must say (ECARD-9)
}

// Cards returns the cards in the plan, a Cheap Hero included.
func (p *Plan) Cards() catalog.Cards { return p.Leader.Card().Set().With(p.Weapon).With(p.Defense) }

// AllowsLosses reports whether losses, which match the dial, agree with DialedForces if the plan specifies them.
func (p *Plan) AllowsLosses(losses Troops) bool {
	return p.DialedForces == Troops{} || p.DialedForces == losses
}

// VoiceCommand is an order by the Voice: to play a kind of card, or not to.
type VoiceCommand struct {
	MustPlay bool   `json:"must"`
	Kind     string `json:"kind"` // a general kind, or the name of a special card
}

// PlanElements is a set of the elements of a battle plan.
type PlanElements struct {
	HasLeader  bool `json:"leader,omitzero"`
	HasWeapon  bool `json:"weapon,omitzero"`
	HasDefense bool `json:"defense,omitzero"`
	HasDial    bool `json:"dial,omitzero"`
}

// Combatants returns the two combatants.
func (b *Battle) Combatants() catalog.Factions {
	return b.Sides[0].Faction.Set().With(b.Sides[1].Faction)
}

// Side returns the side of a combatant.
func (b *Battle) Side(f catalog.Faction) *BattleSide {
	if b.Sides[1].Faction == f {
		return &b.Sides[1]
	}
	return &b.Sides[0]
}

// OpposingSide returns the side opposing a combatant.
func (b *Battle) OpposingSide(f catalog.Faction) *BattleSide {
	if b.Sides[1].Faction == f {
		return &b.Sides[0]
	}
	return &b.Sides[1]
}

// Loser returns the combatant that lost, or 0 if there is no winner.
func (b *Battle) Loser() catalog.Faction {
	if b.Winner == 0 {
		return 0
	}
	return b.OpposingSide(b.Winner).Faction
}

// AlliedCombatant returns whichever of f and its ally is a combatant, or 0.
func (s *State) AlliedCombatant(f catalog.Faction) catalog.Faction {
	return (s.Battle.Combatants() & s.Alliance(f)).First()
}
