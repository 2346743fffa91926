// Package view builds what one seat or a spectator may see of a game. A view is built field by field from
// what the rules let that seat know, so a new secret in the state stays hidden until it is added here.
// Once the game is over, everything is shown (SECRET-21).
package view

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// View is a game as one seat knows it.
type View struct {
	Viewer catalog.Faction `json:"you,omitzero" doc:"Left out for a spectator."`
	*Board
	Factions map[catalog.Faction]Player `json:"factions"`

	StormCard        int              `json:"storm_card,omitzero" doc:"The next storm's distance, if you have seen it."`
	SpecialStormCard string           `json:"special_storm_card,omitzero" enum:"zero,dial,next-marker" doc:"Instead of storm_card, if the card has no number."`
	StormForecast    []int            `json:"storm_forecast,omitzero" doc:"The sectors that the storm will enter next, as far as you know."`
	Discoveries      []DiscoveryToken `json:"discoveries,omitzero" doc:"Those on the board or held."`
	Decks            Decks            `json:"decks"`

	Auction *Auction       `json:"auction,omitzero"`
	Battle  *Battle        `json:"battle,omitzero"`
	Effects []engine.Event `json:"effects,omitzero" doc:"Lasting effects, grants and open offers, worded like events."`

	Truthtrance         *Truthtrance  `json:"trance,omitzero"`
	PromiseKeepingMoves []engine.Move `json:"way,omitzero" doc:"One way to keep your live promises: any preparations, then the shipment or plan."`

	Prompt *Prompt        `json:"prompt,omitzero" doc:"Left out once the game is over."`
	Offers []engine.Offer `json:"offers,omitzero" doc:"What you can do now, and what you hold but cannot use."`
}

// Prompt is the decision that the game waits on.
type Prompt struct {
	ID     string              `json:"id,omitzero" doc:"Names the prompt in your answer."`
	Serial int                 `json:"serial" doc:"Tells this decision from every other in the game."`
	Name   string              `json:"name"`
	Kind   engine.DecisionKind `json:"kind" enum:"required,optional,window,pause"`
	Power  string              `json:"power,omitzero" doc:"The power, if this is its Karama window."`
	Rule   rule.ID             `json:"rule"`
	Text   string              `json:"text" doc:"A template over the facts, addressed to those asked."`

	Params       engine.EventParams `json:"facts"`
	Asked        catalog.Factions   `json:"asked" doc:"Who is waited for. A window lists those who have passed too."`
	AwaitsViewer bool               `json:"yours,omitzero" doc:"It waits for you."`
	Passed       bool               `json:"passed,omitzero" doc:"You have passed this window."`
	FreeMoment   bool               `json:"free,omitzero"`
	Recurring    bool               `json:"recurring,omitzero"`
}

// viewer builds the parts of a view for one faction.
type viewer struct {
	*engine.Game
	faction        catalog.Faction // zero for a spectator
	seesAllSecrets bool
}

// isInAudience reports whether the viewer is in the audience of a secret.
func (v viewer) isInAudience(audience catalog.Factions) bool {
	return audience.Has(v.faction) || audience == state.Everyone || v.seesAllSecrets
}

// Build returns what faction knows of g. A faction that is zero or not seated is a spectator.
func Build(g *engine.Game, faction catalog.Faction) *View {
	return BuildPublic(g).BuildView(g, faction, new(View))
}

// BuildView is like Build, for the game from which p was built. It overwrites and returns reusable.
// The views share the parts in p, which must not be modified.
func (p *Public) BuildView(g *engine.Game, faction catalog.Faction, reusable *View) *View {
	if !g.Seated.Has(faction) {
		faction = 0
	}
	return viewer{g, faction, g.Over()}.buildView(p, reusable)
}

// BuildRevealed returns a spectator's view with every secret shown, for replaying a finished game.
func BuildRevealed(g *engine.Game) *View {
	return viewer{g, 0, true}.buildView(BuildPublic(g), new(View))
}

func (v viewer) buildView(public *Public, view *View) *View {
	g := v.Game
	clear(view.Factions)
	if view.Factions == nil {
		view.Factions = map[catalog.Faction]Player{}
	}
	*view = View{
		Viewer: v.faction, Board: &public.board, Factions: view.Factions, Discoveries: v.buildDiscoveryTokens(), Decks: v.buildDecks(public),
		Auction: v.buildAuction(), Battle: v.buildBattle(), Prompt: v.buildPrompt(), Offers: g.AppendOffers(view.Offers[:0], v.faction),
	}
	v.addStorm(view)
	for player := range g.AllPlayers() {
		view.Factions[player.Faction] = v.buildPlayer(player, public)
	}
	v.addTruthtrance(view)
	for _, effect := range g.EvaluateQuery(engine.OngoingEffectsQuery{}).List {
		if effect.Audience == 0 || v.isInAudience(effect.Audience) {
			view.Effects = append(view.Effects, effect)
		}
	}
	return view
}

func (v viewer) buildPrompt() *Prompt {
	prompt := v.Prompt()
	if prompt.Kind == "" {
		return nil
	}
	return &Prompt{
		ID: v.PromptID(v.faction), Serial: prompt.Serial, Name: prompt.Name, Kind: prompt.Kind, Power: prompt.AbilityName, Rule: prompt.Rule, Text: prompt.Text, Params: prompt.EventParams,
		Asked: prompt.Asked, AwaitsViewer: (prompt.Asked &^ prompt.PassedSeats).Has(v.faction), Passed: prompt.PassedSeats.Has(v.faction), FreeMoment: prompt.FreeMoment, Recurring: prompt.Recurring,
	}
}
