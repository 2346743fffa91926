package secondedition

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// registerStormActions registers Weather Control and Family Atomics, which the book calls Actions.
func registerStormActions(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"storm-actions": stormActionWindow{}, "remove-atomics": removeFamilyAtomics{}})
	r.DisableActions[phase.StormCardWindow](verb.Play)
	r.DisableHooks[engine.TreacheryReshuffleNotice]("family-atomics")
	r.BeforeStep("storm-actions", func(g *engine.Game, _ phase.StormCardWindow) {
		g.DropStep[phase.StormCardWindow]()
		queueStormActionWindows(g, true)
	})
	familyAtomics := newStormAction(card.FamilyAtomicsAction, removeFamilyAtomics{})
	familyAtomics.AwaitedSeats = func(g *engine.Game) catalog.Factions {
		return familyAtomics.EligibleSeats(g) & findFactionsNearShieldWall(g)
	}
	r.RegisterReaction[stormActionWindow](newStormAction(card.WeatherControlAction, nil), familyAtomics)
}

// stormActionPlayedFlag is set for the faction that has played one of the two cards in this phase.
var stormActionPlayedFlag = engine.Counter{Name: counter.StormActionPlayed, Scope: engine.ScopePhase}

// findFactionsNearShieldWall returns the factions that could play Family Atomics now, or after flipping advisors (SE-58).
func findFactionsNearShieldWall(g *engine.Game) catalog.Factions {
	if g.ShieldWallDestroyed {
		return 0
	}
	wall := board.ShieldWall.Locations()
	nearTerritories := board.TerritoriesOf(wall.Or(g.AdjacentLocations(wall)))
	return g.FactionsWhere(func(p *state.Player) bool {
		return p.AdvisorTerritories&nearTerritories != 0 || p.Territories&nearTerritories != 0 && card.IsNearShieldWall(g, p.Faction)
	})
}

// queueStormActionWindows asks the factions in storm order (SE-16). Order matters only between the two cards, and there
// is one of each, so consecutive factions that cannot play Family Atomics share a window.
func queueStormActionWindows(g *engine.Game, isLate bool) {
	nearWall := findFactionsNearShieldWall(g)
	var sharingFactions catalog.Factions
	for f := range g.StormOrder().All() {
		if !nearWall.Has(f) {
			sharingFactions = sharingFactions.With(f)
			continue
		}
		g.QueueSteps(stormActionWindow{Factions: sharingFactions, IsLate: isLate}, stormActionWindow{Factions: f.Set(), IsLate: isLate})
		sharingFactions = 0
	}
	g.QueueSteps(stormActionWindow{Factions: sharingFactions, IsLate: isLate})
}

// stormActionWindow lets Factions play Weather Control or Family Atomics, at step 1 of SE-16 or, if IsLate, at step 3.
type stormActionWindow struct {
	engine.NoOpStep
	Factions catalog.Factions `json:"who"`
	IsLate   bool             `json:"late"`
}

func (stormActionWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, FreeMoment: true}
}

func (s stormActionWindow) PromptText(g *engine.Game) engine.PromptText {
	movement := g.MustPending[phase.MoveStorm]()
	switch {
	case movement.IsJump:
		return engine.PromptText{Rule: rule.SE16, Text: "The storm is about to jump to sector {amount}", Amount: board.SectorAfter(g.StormSector, movement.Distance)}
	case s.IsLate || g.HasCounter(card.WeatherControlFlag, 0):
		return engine.PromptText{Rule: rule.SE16, Text: "The storm is about to advance by {amount}", Amount: movement.Distance}
	}
	return engine.PromptText{Rule: rule.SE16, Text: "The storm card is about to be turned up"}
}

// findFactionsAllowedToAct returns every faction or, once a card has been played, its player and those later in storm order (SE-20).
func findFactionsAllowedToAct(g *engine.Game) catalog.Factions {
	var earlierFactions catalog.Factions
	for f := range g.StormOrder().All() {
		if g.HasCounter(stormActionPlayedFlag, f) {
			return g.Seated &^ earlierFactions
		}
		earlierFactions = earlierFactions.With(f)
	}
	return g.Seated
}

// newStormAction returns the first edition's action for a stormActionWindow. finalStep, if not nil, follows its discard.
func newStormAction(original engine.Action, finalStep engine.Step) engine.Action {
	action := original
	action.Rule = rule.SE20
	action.EligibleSeats = func(g *engine.Game) catalog.Factions {
		return original.EligibleSeats(g) & g.MustPending[stormActionWindow]().Factions & findFactionsAllowedToAct(g)
	}
	isLateWindow := func(g *engine.Game) bool { return g.MustPending[stormActionWindow]().IsLate }
	action.Params = append(slices.Clone(original.Params), newLateParam(rule.SE16, isLateWindow))
	action.Execute = func(g *engine.Game, m *engine.Move) {
		g.SetFlag(stormActionPlayedFlag, m.By)
		g.ReopenDecision[stormActionWindow](g.Seated)
		original.Execute(g, m)
		g.QueueSteps(finalStep)
	}
	return action
}

// removeFamilyAtomics takes the card that has just been played out of the game (SE-21).
type removeFamilyAtomics struct{}

func (removeFamilyAtomics) Run(g *engine.Game) {
	if g.Discards.Has(catalog.FamilyAtomics) {
		g.RemoveDiscardFromGame(catalog.FamilyAtomics)
		g.EmitEvent(event.CardRemoved, rule.SE21, "{card} leaves the game", engine.EventParams{Card: catalog.FamilyAtomics})
	}
}
