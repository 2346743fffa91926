package secondedition

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerSetup(r engine.Registrar) {
	r.BeforeStep("cards-before-traitors", func(g *engine.Game, _ phase.Setup) { g.QueueSteps(phase.DealCards{}) })

	harkonnen := r.IfFactionSeated(catalog.Harkonnen)
	harkonnen.RegisterSteps(engine.StepsByName{"redraw-traitors": offerTraitorRedraw{}})
	harkonnen.BeforeStep("redraw-traitors", func(g *engine.Game, _ phase.KeepTraitor) { g.QueueSteps(offerTraitorRedraw{}) })
	harkonnen.RegisterAction[offerTraitorRedraw](redrawTraitorsAction)

	guild := r.IfFactionSeated(catalog.Guild)
	guild.RegisterSteps(engine.StepsByName{"first-shipment": makeFirstShipment{}})
	guild.BeforeStep("first-shipment", func(g *engine.Game, _ phase.Setup) { g.QueueSteps(makeFirstShipment{}) })
	guild.RegisterAction[makeFirstShipment](newFirstShipmentAction())
	guild.DuringPhase(catalog.Setup).ModifyQuery("no-storm-yet", func(_ *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		q.IgnoresStorm = true
		return q
	})
}

// offerTraitorRedraw lets the Harkonnen replace the Traitor cards that name their own leaders (SE-13).
type offerTraitorRedraw struct{ engine.NoOpStep }

// InputRequest asks the Harkonnen, whatever they hold.
func (offerTraitorRedraw) InputRequest(*engine.Game) engine.InputRequest {
	return askOptionally(catalog.Harkonnen, true)
}

func (offerTraitorRedraw) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE13, Text: "You may show the traitors that are your own leaders, and draw as many new ones", DeclineLabel: "Keep them all"}
}

func listRedrawableTraitors(g *engine.Game, m *engine.Move) catalog.Leaders {
	return g.Player(m.By).Traitors.And(g.OrdinaryLeaders(m.By))
}

var redrawTraitorsAction = engine.Action{
	Verb: verb.RedrawTraitors, Label: "Redraw traitors", Rule: rule.SE13,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(!listRedrawableTraitors(g, m).IsEmpty(), rule.SE13, "None of your traitors is your own leader.")
	},
	Params: []engine.Param{
		engine.SubsetParam(engine.ArgLeaders, listRedrawableTraitors).WithLabel("Traitors to show").
			WithRefusal(rule.SE13, "You may redraw only Traitor cards in your hand that name your own leaders.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(m.Leaders.Len() <= g.TraitorDeck.Len(), rule.SE13, "There are not that many undealt Traitor cards.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.TraitorsRedrawn, rule.SE13, "{by} show {leaders}, and draw as many new traitors", engine.EventParams{By: m.By, Leaders: m.Leaders})
		phase.DealTraitorsTo(g, m.By, m.Leaders.Len())
		g.ReturnTraitors(m.By, m.Leaders)
		g.RecordTraitorsSeenInDeck(m.Leaders)
	},
}

// makeFirstShipment is the Guild's compulsory shipment at the end of setup (SE-14).
type makeFirstShipment struct{ engine.NoOpStep }

func (makeFirstShipment) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Guild.Set()}
}

func (makeFirstShipment) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE14, Text: "Ship your first forces, at half price. The storm blocks nothing yet", By: catalog.Guild}
}

func newFirstShipmentAction() engine.Action {
	action := phase.NewShipmentAction(engine.Action{
		Label: "Ship forces", Rule: rule.SE14,
		Params: engine.ForceParamBuilder{
			Rule: rule.SE14, Origins: func(*engine.Game, *engine.Move) board.Locations { return board.Reserves.Set() },
		}.Params(),
	})
	action.KeepsDecisionOpen = false
	return action
}
