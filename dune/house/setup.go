package house

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerSetupRules(r engine.Registrar) {
	registerHarkonnenTraitors(r.IfFactionSeated(catalog.Harkonnen))

	// HOUSE-9
	r.WithOption(catalog.IxiansSeeExtraCard).ModifyQuery("ixians-see-extra-card", func(_ *engine.Game, q faction.StartingDrawQuery) faction.StartingDrawQuery {
		if q.Faction == catalog.Harkonnen {
			q.CardCount++
		}
		return q
	})

	// HOUSE-10
	r = r.WithOption(catalog.EarlyDiscoveries)
	r.BeforeStep("early-discoveries", moveDiscoveriesToTopHalf)
	r.BeforeStep("early-discoveries", insertSetAsideCards)
}

const harkonnenTraitorCount = 4

// registerHarkonnenTraitors implements HOUSE-6 to HOUSE-8, under each of which Harkonnen are dealt apart from the others.
func registerHarkonnenTraitors(r engine.Registrar) {
	for _, option := range [...]catalog.Option{catalog.HarkonnenMulligan, catalog.HarkonnenFreeMulligan, catalog.HarkonnenTraitorsLast} {
		r.WithOption(option).ModifyQuery(option.String(), func(_ *engine.Game, q phase.InitialDealQuery) phase.InitialDealQuery {
			if q.Faction == catalog.Harkonnen {
				q.TraitorCount = 0
			}
			return q
		})
	}
	r.BeforeStep("harkonnen-traitors-first", func(g *engine.Game, _ phase.Setup) {
		if allowsMulligan(g) && !g.UsesOption(catalog.HarkonnenTraitorsLast) {
			dealHarkonnenTraitors(g)
		}
	})
	r.WithOption(catalog.HarkonnenTraitorsLast).BeforeStep("harkonnen-traitors-last", func(g *engine.Game, _ phase.Setup) { dealHarkonnenTraitors(g) })
	r.WithStepPhase(catalog.Setup).RegisterSteps(engine.StepsByName{"mulligan": offerMulligan{}})
	r.WithOption(catalog.HarkonnenMulligan).RegisterAction[offerMulligan](mulliganAction)
	r.WithOption(catalog.HarkonnenFreeMulligan).RegisterAction[offerMulligan](freeMulliganAction)
}

func allowsMulligan(g *engine.Game) bool {
	return g.UsesOption(catalog.HarkonnenMulligan) || g.UsesOption(catalog.HarkonnenFreeMulligan)
}

func dealHarkonnenTraitors(g *engine.Game) {
	phase.DealTraitorsTo(g, catalog.Harkonnen, harkonnenTraitorCount)
	if allowsMulligan(g) {
		g.QueueSteps(offerMulligan{})
	}
}

// offerMulligan lets Harkonnen replace their four traitors. It asks whatever they hold.
type offerMulligan struct{ engine.NoOpStep }

func (offerMulligan) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Harkonnen.Set()}
}

func (offerMulligan) PromptText(g *engine.Game) engine.PromptText {
	if g.UsesOption(catalog.HarkonnenFreeMulligan) {
		return engine.PromptText{Rule: rule.HOUSE7, Text: "Keep your four traitors, or replace them all, once", DeclineLabel: "Keep them"}
	}
	return engine.PromptText{Rule: rule.HOUSE6, Text: "Keep your four traitors. If two are your own leaders, you may replace them all", DeclineLabel: "Keep them"}
}

const mulliganText = "{by} replace their four traitors"

var mulliganAction = engine.Action{
	Verb: verb.Mulligan, Label: "Draw four new traitors", Rule: rule.HOUSE6, KeepsDecisionOpen: true,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(g.Player(m.By).Traitors.And(g.OrdinaryLeaders(m.By)).Len() >= 2, rule.HOUSE6, "A mulligan needs at least two of your own leaders among your traitors.")
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.Mulligan, rule.HOUSE6, mulliganText, engine.EventParams{By: m.By})
		g.ReturnTraitors(m.By, g.Player(m.By).Traitors)
		phase.DealTraitorsTo(g, m.By, harkonnenTraitorCount)
		g.ReopenDecision[offerMulligan](0)
	},
}

var freeMulliganAction = engine.Action{
	Verb: verb.Mulligan, Label: "Draw four new traitors", Rule: rule.HOUSE7,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.Mulligan, rule.HOUSE7, mulliganText, engine.EventParams{By: m.By})
		replaced := g.Player(m.By).Traitors
		phase.DealTraitorsTo(g, m.By, harkonnenTraitorCount)
		g.ReturnTraitors(m.By, replaced)
	},
}

func isDiscoveryCard(card catalog.SpiceCard) bool {
	return card == catalog.GreatMaker || card.Info().TokenLocation != 0
}

// moveDiscoveriesToTopHalf shuffles the Discovery cards and the Great Maker into the top half of the other Spice cards. A deck
// that already has them there is as likely as any other result, so it stays, which lets a scenario give the final deck.
func moveDiscoveriesToTopHalf(g *engine.Game, _ phase.Setup) {
	deck := g.SpiceDeck.List()
	ordinary := slices.DeleteFunc(slices.Clone(deck), isDiscoveryCard)
	half := len(ordinary) / 2
	bottom := ordinary[half:]
	if slices.Equal(deck[len(deck)-len(bottom):], bottom) {
		return
	}
	top := slices.DeleteFunc(deck, func(card catalog.SpiceCard) bool { return !isDiscoveryCard(card) })
	g.SpiceDeck = enum.PileOf(append(g.Shuffle(engine.SpiceShuffle, append(top, ordinary[:half]...)), bottom...)...)
}

// nextSpiceCard is a candidate for the next index of a merged Spice deck. It prints as its card, which a scenario names.
type nextSpiceCard struct {
	catalog.SpiceCard
	isSetAside bool
}

// insertSetAsideCards puts the cards set aside on turn 1 at random indexes of the deck, and keeps the order of the others.
func insertSetAsideCards(g *engine.Game, _ phase.FinishAllBlows) {
	var merged []catalog.SpiceCard
	for setAside := g.SetAsideSpiceCards.List(); len(setAside) > 0; {
		// The top card stands for every card of the deck, so that all merges are equally likely.
		candidates := slices.Repeat([]nextSpiceCard{{SpiceCard: g.SpiceDeck.Top()}}, g.SpiceDeck.Len())
		for _, card := range setAside {
			candidates = append(candidates, nextSpiceCard{card, true})
		}
		next := g.PickRandom(engine.DrawKind{Name: engine.SpiceShuffle}, candidates)
		merged = append(merged, next.SpiceCard)
		if next.isSetAside {
			index := slices.Index(setAside, next.SpiceCard)
			setAside = slices.Delete(setAside, index, index+1)
		} else {
			g.SpiceDeck.Pop()
		}
	}
	g.SpiceDeck, g.SetAsideSpiceCards = enum.PileOf(append(merged, g.SpiceDeck.List()...)...), state.SpicePile{}
}
