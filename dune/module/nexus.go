package module

import (
	"errors"

	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// RegisterNexusCards registers the draw of the twelve Nexus cards, and their 36 modes.
func RegisterNexusCards(r engine.Registrar) {
	r = r.WithOption(catalog.NexusCards)
	r.RegisterSteps(engine.StepsByName{"nexus-window": nexusWindow{}, "nexus-veto": betrayalWindow{}})
	r.WithStepPhase(catalog.SpiceBlow).RegisterSteps(engine.StepsByName{"draw-nexus": DrawNexusCard{}})
	r.BeforeStep("draw-nexus", func(g *engine.Game, _ phase.BlowsEnded) {
		if g.HasCounter(phase.NexusHeldFlag, 0) && g.Unallied() != g.Seated && g.Unallied() != 0 {
			g.QueueSteps(DrawNexusCard{Remaining: g.Unallied()})
		}
	})
	r.RegisterAction[DrawNexusCard](drawNexusCardAction)
	r.BeforeStep("nexus-discards", func(g *engine.Game, s engine.AllianceChanged) {
		for f := range s.Factions.All() {
			if g.Ally(f) != 0 {
				discardNexusCard(g, f, rule.NEXUS6)
			}
		}
	})

	r.OnNotice("nexus-readied", func(_ *engine.Game, r *determinize.Determinizer) { r.ClearHiddenCounter(nexusReadiedFlag) })
	registerBattleNexus(r)
	registerAuctionNexus(r)
	registerRevivalNexus(r)
	registerWormNexus(r)
	registerShippingNexus(r)
	registerAnyTimeNexus(r)
}

// DrawNexusCard lets each faction in Remaining draw a card, in storm order (NEXUS-3). After a draw it is queued again with
// Drawn set, whatever the card, although only a faction's own card may be exchanged (NEXUS-4).
type DrawNexusCard struct {
	Remaining catalog.Factions `json:"left"`
	Drawn     bool             `json:"drawn"`
}

// InputRequest offers the draw to the first remaining faction.
func (s DrawNexusCard) InputRequest(g *engine.Game) engine.InputRequest {
	request := engine.InputRequest{Kind: engine.Optional, Seats: g.QueueOrder().First(s.Remaining).Set()}
	if !s.Drawn {
		request.Queue = engine.SeatQueue{Remaining: s.Remaining, HasAnyAnswer: s.Remaining != g.Unallied()}
	}
	return request
}

func (s DrawNexusCard) PromptText(g *engine.Game) engine.PromptText {
	switch {
	case s.Drawn:
		return engine.PromptText{Rule: rule.NEXUS4, Text: "Keep your Nexus card. If it is your own faction's, you may draw another instead"}
	case g.Player(g.QueueOrder().First(s.Remaining)).NexusCard != 0:
		return engine.PromptText{Rule: rule.NEXUS3, Text: "Discard your Nexus card and draw another?"}
	}
	return engine.PromptText{Rule: rule.NEXUS3, Text: "With no ally, you may have a secret Nexus card. Draw one?"}
}

// Run queues the draw for the other remaining factions.
func (s DrawNexusCard) Run(g *engine.Game) {
	if remaining := s.Remaining.Without(g.QueueOrder().First(s.Remaining)); remaining != 0 {
		g.QueueSteps(DrawNexusCard{Remaining: remaining})
	}
}

// ValidateFields requires that Remaining is not empty.
func (s DrawNexusCard) ValidateFields(*engine.Game) error {
	if s.Remaining == 0 {
		return errors.New("left contains no faction")
	}
	return nil
}

var drawNexusCardAction = engine.Action{
	Verb: verb.DrawNexus, Label: "Draw a Nexus card", Rule: rule.NEXUS3,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		again := g.MustPending[DrawNexusCard]().Drawn
		return engine.Require(!again || g.Player(m.By).NexusCard == m.By, rule.NEXUS4, "You may draw again only after drawing your own faction's card.")
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		discardNexusCard(g, m.By, rule.NEXUS3)
		if g.NexusDeck == 0 {
			g.NexusDeck, g.NexusDiscard = g.NexusDiscard, 0
			g.EmitEvent(event.NexusReshuffled, rule.NEXUS5, "The Nexus discards are shuffled into a new deck", engine.EventParams{})
		}
		card := g.PickRandom(engine.DrawKind{Name: engine.NexusDraw}, g.NexusDeck.List())
		g.Player(m.By).NexusCard, g.NexusDeck = card, g.NexusDeck.Without(card)
		g.EmitEvent(event.NexusDrawn, rule.NEXUS3, "{by} draw a Nexus card", engine.EventParams{By: m.By})
		g.EmitPrivateEvent(m.By.Set(), event.NexusNamed, rule.NEXUS5, "You draw the Nexus card of {word}", engine.EventParams{By: m.By, Word: card.String()})
		g.QueueSteps(DrawNexusCard{Remaining: m.By.Set(), Drawn: true})
	},
}

// moveNexusCardToDiscard moves the Nexus card of f to the discard pile without an event, and returns it. It returns 0 if f
// has none.
func moveNexusCardToDiscard(g *engine.Game, f catalog.Faction) catalog.Faction {
	p := g.Player(f)
	card := p.NexusCard
	p.NexusCard, g.NexusDiscard = 0, g.NexusDiscard.With(card)
	return card
}

func discardNexusCard(g *engine.Game, f catalog.Faction, ruleID rule.ID) {
	if card := moveNexusCardToDiscard(g, f); card != 0 {
		g.EmitEvent(event.NexusDiscarded, ruleID, "{by} discard the Nexus card of {word}", engine.EventParams{By: f, Word: card.String()})
	}
}
