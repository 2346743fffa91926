package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

var takeVidalAbility = &engine.Ability{Owner: catalog.Moritani, Name: "take-vidal", Rule: rule.MOR20, PromptTemplate: "{by} are about to take Duke Vidal"}

// RegisterMoritani registers Terror, the claim on Duke Vidal, the card that their ally keeps, assassination and the special Karama.
func RegisterMoritani(r engine.Registrar) {
	// Registered for every game, because Nexus cards also let a loser keep a card, and also cost a Traitor card.
	registerKeptCard(r.WithStepPhase(catalog.Battle))
	r.BeforeStep("traitors-owed", drawOwedTraitors)

	r = r.IfFactionSeated(catalog.Moritani)
	r.RegisterAbilities(takeVidalAbility, keepCardAbility)
	r.WithStepPhase(catalog.Setup).RegisterSteps(engine.StepsByName{"moritani-placement": placeMoritaniForces{}})
	r.BeforeStep("moritani-placement", func(g *engine.Game, _ phase.Setup) { g.QueueSteps(placeMoritaniForces{}) })
	r.RegisterAction[placeMoritaniForces](placeMoritaniAction)
	r.BeforeStep("claim-vidal", func(g *engine.Game, _ phase.MovementEnded) {
		switch takeVidal := (TakeVidal{By: catalog.Moritani, ThisTurn: true, Rule: rule.MOR20}); {
		case !canMoritaniTakeVidal(g):
		case g.HolderOf(catalog.DukePradVidal) == catalog.Moritani:
			g.QueueSteps(takeVidal)
		default:
			g.QueueSteps(takeVidalAbility.NewUse(takeVidal, engine.EventParams{}))
		}
	})
	registerTerror(r)
	registerTerrorEffects(r)
	r.WithOption(catalog.Advanced).BeforeStep("assassinate", queueDefeatAbilities)
	registerAssassination(r.WithAdvancedPart(catalog.AssassinationPart).WithStepPhase(catalog.Battle))
	registerMoritaniKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart).WithStepPhase(catalog.Battle))
}

// placeMoritaniForces is the setup decision that places the six starting forces (MOR-1).
type placeMoritaniForces struct{ engine.NoOpStep }

// InputRequest skips the decision if a setting replaces it, or has left no territory empty (HOUSE-40).
func (placeMoritaniForces) InputRequest(g *engine.Game) engine.InputRequest {
	emptyTerritories := board.TerritoriesOf(board.PrintedLocations())
	for player := range g.AllPlayers() {
		emptyTerritories &^= player.Territories
	}
	if g.HasCustomPlacement(catalog.Moritani) || emptyTerritories == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Moritani.Set()}
}

func (placeMoritaniForces) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.MOR1, Text: "Place your 6 starting forces in an empty territory"}
}

var placeMoritaniAction = engine.Action{
	Verb: verb.Place, Label: "Place your forces", Rule: rule.MOR1,
	Params: []engine.Param{
		engine.NumberParam(engine.ArgForces, func(*engine.Game, *engine.Move) (int8, int8) { return 6, 6 }).
			WithForceLabel("Forces").WithRefusal(rule.MOR1, "You start with exactly 6 forces on the board."),
		engine.OneOfParam(engine.ArgTo, func(*engine.Game, *engine.Move) board.Locations { return board.PrintedLocations() }).WithPreposition("To").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(g.FactionsPresent(m.To.Territory()) == 0, rule.MOR1, "You start in a territory that holds no forces.")
			}),
	},
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(engine.PlaceForces(m.Arrival(engine.ArrivalByPlacement)))
	},
}

// canMoritaniTakeVidal reports whether Duke Vidal is available, and Moritani have battles in two strongholds without Ecaz forces
// (MOR-20).
func canMoritaniTakeVidal(g *engine.Game) bool {
	battleStrongholds := battle.ContestedTerritories(g, catalog.Moritani) & board.Stronghold.Territories()
	if g.Seated.Has(catalog.Ecaz) {
		battleStrongholds &^= g.Player(catalog.Ecaz).Territories
	}
	return battleStrongholds.Len() >= 2 && !g.DeadLeaderSet.Has(catalog.DukePradVidal) && !isVidalHeldByEcazThisTurn(g) && findVidalKeeper(g) == 0
}

// drawOwedTraitors replaces the Traitor cards lost in this turn (MOR-25, NEXUS-27).
func drawOwedTraitors(g *engine.Game, _ phase.MentatPause) {
	for f := range g.StormOrder().All() {
		for player := g.Player(f); player.TraitorsOwed > 0; player.TraitorsOwed-- {
			if drawn := g.DrawTraitor(f); drawn != 0 {
				player.Traitors = player.Traitors.With(drawn)
				g.EmitEvent(event.TraitorDrawn, rule.MOR25, "{by} draw a new Traitor card", engine.EventParams{By: f})
				g.EmitPrivateEvent(f.Set(), event.TraitorKept, rule.MOR25, "Your new traitor is {leader}", engine.EventParams{By: f, Leader: drawn})
			}
		}
	}
}
