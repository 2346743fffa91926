package card

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// RegisterIxCards registers the cards of the Ixians and Tleilaxu expansion.
func RegisterIxCards(r engine.Registrar) {
	registerPoisonTooth(r.WithStepPhase(catalog.Battle))
	registerArtilleryStrike(r)
	registerSandtrout(r.WithOption(catalog.SandtroutCard))
	registerAmal(r.IfCardInGame(catalog.Amal))
	registerThumper(r.IfCardInGame(catalog.Thumper).WithStepPhase(catalog.SpiceBlow))
	registerHarvester(r.IfCardInGame(catalog.Harvester).WithStepPhase(catalog.SpiceBlow))
}

func registerAmal(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"amal": halveSpice{}})
	r.RegisterReaction[phase.OpeningWindow](amalAction)
}

func registerThumper(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"thumper": thumperWindow{}})
	r.BeforeStep("thumper", func(g *engine.Game, _ phase.BlowsStarted) {
		if g.Turn > 1 {
			g.QueueSteps(thumperWindow{})
		}
	})
	r.RegisterReaction[thumperWindow](thumperAction)
}

func registerHarvester(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"harvester": harvesterWindow{}})
	r.BeforeStep("harvester", func(g *engine.Game, s phase.SpicePlaced) {
		g.QueueSteps(harvesterWindow{At: s.Location, Amount: s.Amount})
	})
	r.RegisterReaction[harvesterWindow](harvesterAction)
	r.BeforeStep("blow-devoured", func(g *engine.Game, s engine.DestroyForces) {
		if blow, ok := g.Pending[harvesterWindow](); ok && s.Cause == engine.LossByWorm && s.Locations.Has(blow.At) {
			g.CloseDecision[harvesterWindow]()
		}
	})
}

var amalAction = engine.NewCardAction(catalog.Amal, engine.Action{
	Label: "Amal: everyone loses half their spice", Rule: rule.IXCARD17, KeepsDecisionOpen: true,
	Preview: func(g *engine.Game, m *engine.Move) engine.Preview {
		return engine.Preview{Cost: computeAmalLoss(g.Player(m.By))}
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.ReopenDecision[phase.OpeningWindow](g.Seated)
		g.QueueSteps(discardPlayedCard(m), halveSpice{})
	},
})

func computeAmalLoss(player *state.Player) int { return (player.Spice + 1) / 2 }

type halveSpice struct{}

// Run emits each amount only to its payer, because it reveals how much spice remains.
func (halveSpice) Run(g *engine.Game) {
	g.EmitEvent(event.Amal, rule.IXCARD17, "Everyone loses half their spice", engine.EventParams{})
	for player := range g.AllPlayers() {
		lost := computeAmalLoss(player)
		g.SpendSpice(player.Faction, lost)
		g.EmitPrivateEvent(player.Faction.Set(), event.AmalPaid, rule.IXCARD17, "You lose {amount} spice",
			engine.EventParams{By: player.Faction, Amount: lost})
	}
}

// thumperWindow opens before the first Spice card of the phase is turned (IXCARD-18).
type thumperWindow struct{ engine.NoOpStep }

func (thumperWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (thumperWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IXCARD18, Text: "The first Spice card is about to be turned"}
}

var thumperAction = engine.NewCardAction(catalog.Thumper, engine.Action{
	Label: "Thumper: call a worm", Rule: rule.IXCARD18,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.CloseDecision[thumperWindow]()
		g.QueueSteps(discardPlayedCard(m), phase.Worm{})
	},
})

// harvesterWindow opens after a spice blow at At (IXCARD-19). Amount includes any earlier doubling.
type harvesterWindow struct {
	engine.NoOpStep
	At     board.Location `json:"at"`
	Amount int            `json:"amount"`
}

func (harvesterWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (s harvesterWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IXCARD19, Text: "{amount} spice has blown in {to}", To: s.At, Amount: s.Amount}
}

func (s harvesterWindow) ValidateFields(*engine.Game) error {
	if s.At.Territory().Terrain() != board.Sand || s.Amount < 1 {
		return fmt.Errorf("at is %q and amount is %d, expected a sand location and a positive amount", s.At, s.Amount)
	}
	return nil
}

var harvesterAction = engine.NewCardAction(catalog.Harvester, engine.Action{
	Label: "Harvester: double this blow", Rule: rule.IXCARD19, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories {
			return g.MustPending[harvesterWindow]().At.Territory().Set()
		}).
			WithLabel("Where").WithRefusal(rule.IXCARD19, "Harvester doubles the blow that has just been placed."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		blow := g.MustPending[harvesterWindow]()
		g.EmitEvent(event.Harvester, rule.IXCARD19, "{by} double the blow in {territory}", engine.EventParams{By: m.By, Territory: m.Territory})
		phase.PlaceSpice(g, blow.At, blow.Amount)
		g.AmendStep(func(s *harvesterWindow) { s.Amount *= 2 })
		g.ReopenDecision[harvesterWindow](g.Seated)
		g.QueueSteps(discardPlayedCard(m))
	},
})
