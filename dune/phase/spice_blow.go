package phase

import (
	"cmp"
	"fmt"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerSpiceBlow(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"spice-blow": SpiceBlow{}, "blows-begin": BlowsStarted{}, "turn-card": DrawSpiceCard{}, "turned": ResolveSpiceCard{}, "blown": SpicePlaced{},
		"worm": Worm{}, "blow": FinishBlow{}, "worm-leaves": WormLeaves{}, "blows-end": FinishAllBlows{}, "blows-over": BlowsEnded{},
	})
}

// SpiceBlow is the Spice Blow and Nexus phase.
type SpiceBlow struct{}

// Run queues one spice blow, or two in the Advanced game (BLOW-1, BLOW-2).
func (SpiceBlow) Run(g *engine.Game) {
	g.QueueSteps(BlowsStarted{}, DrawSpiceCard{}, FinishBlow{})
	if g.UsesAdvancedPart(catalog.SpiceFlowPart) {
		g.QueueSteps(DrawSpiceCard{}, FinishBlow{UsesPileB: true})
	}
	g.QueueSteps(FinishAllBlows{}, BlowsEnded{})
}

// BlowsStarted is the hook point before the first Spice card of the phase is drawn.
type BlowsStarted struct{ engine.NoOpStep }

// FinishBlow ends one spice blow. It stays on the stack below the steps that draw the blow's cards, which record their worms
// in Worms.
type FinishBlow struct {
	UsesPileB bool   `json:"second"` // the blow uses discard pile B
	Worms     []Worm `json:"worms"`
}

// DiscardPile returns the blow's discard pile, and the state field that holds the pile's last territory from before a
// reshuffle.
func (s FinishBlow) DiscardPile(g *engine.Game) (*state.SpicePile, *board.Territory) {
	if s.UsesPileB {
		return &g.SpiceDiscardB, &g.LastBlowB
	}
	return &g.SpiceDiscardA, &g.LastBlowA
}

// LastTerritory returns the territory in which the pile's next worm appears, or 0 if the pile has no territory card (BLOW-5,
// BLOW-7).
func (s FinishBlow) LastTerritory(g *engine.Game) board.Territory {
	pile, _ := s.DiscardPile(g)
	for _, card := range pile.List() {
		if at := card.Info().Location; at != 0 {
			return at.Territory()
		}
	}
	return 0
}

// WormTargetsQuery computes the territories that a worm would strike if it were the next Spice card.
type WormTargetsQuery struct{ Territories board.Territories }

func (WormTargetsQuery) QueryID() query.ID { return query.WormTargets }

// FindWormTargets returns the territories that a worm would strike if it were the next Spice card.
func FindWormTargets(g *engine.Game) board.Territories {
	return g.EvaluateQuery(WormTargetsQuery{FinishBlow{}.LastTerritory(g).Set().Without(0)}).Territories
}

// Run queues the Nexus caused by Worms. Worms summoned so far share the Nexus of pile B (FRE-19).
func (s FinishBlow) Run(g *engine.Game) {
	if s.UsesPileB && len(s.Worms) > 0 {
		g.AmendStep(func(end *FinishAllBlows) {
			s.Worms = slices.Concat(s.Worms, end.SummonedWorms)
			end.SummonedWorms = nil
		})
	}
	queueNexusAndRides(g, s.Worms)
}

func queueNexusAndRides(g *engine.Game, worms []Worm) {
	if len(worms) > 0 {
		g.QueueSteps(Nexus{Worms: worms})
	}
	for _, worm := range worms {
		g.QueueSteps(WormLeaves(worm))
	}
}

// DrawSpiceCard draws the top card of the Spice deck.
type DrawSpiceCard struct{}

// SpiceReshuffleNotice is sent just before both Spice discard piles are shuffled into a new deck.
type SpiceReshuffleNotice struct{}

func (SpiceReshuffleNotice) QueryID() query.ID { return query.SpiceReshuffleNotice }

// Run puts the card on the blow's discard pile. In turn 1, it sets aside every card that is not a territory card (BLOW-4).
func (DrawSpiceCard) Run(g *engine.Game) {
	card := TakeTopSpiceCard(g)
	pile, lastTerritory := g.MustPending[FinishBlow]().DiscardPile(g)
	switch {
	case card.Info().Location != 0:
		*lastTerritory = 0
	case g.Turn == 1:
		SetSpiceCardAside(g, card)
		g.QueueSteps(DrawSpiceCard{})
		return
	}
	pile.Push(card)
	g.QueueSteps(ResolveSpiceCard{card, card.Info().Amount})
}

// TakeTopSpiceCard removes the top card of the Spice deck and returns it. An empty deck is reshuffled first (BLOW-7).
func TakeTopSpiceCard(g *engine.Game) catalog.SpiceCard {
	if g.SpiceDeck.Len() == 0 {
		reshuffleSpice(g)
	}
	g.PublicKnowledge.SpiceCardSeenBy = 0
	return g.SpiceDeck.Pop()
}

// SetSpiceCardAside keeps card out of play until FinishAllBlows shuffles it back (BLOW-4).
func SetSpiceCardAside(g *engine.Game, card catalog.SpiceCard) {
	g.SetAsideSpiceCards.Push(card)
	g.EmitEvent(event.WormIgnored, rule.BLOW4, "{word} is set aside in the first turn", engine.EventParams{Word: card.String()})
}

func reshuffleSpice(g *engine.Game) {
	g.LastBlowA = cmp.Or(FinishBlow{}.LastTerritory(g), g.LastBlowA)
	g.LastBlowB = cmp.Or(FinishBlow{UsesPileB: true}.LastTerritory(g), g.LastBlowB)
	g.Notify(SpiceReshuffleNotice{})
	g.SpiceDeck = enum.PileOf(g.Shuffle(engine.SpiceShuffle, slices.Concat(g.SpiceDiscardA.List(), g.SpiceDiscardB.List()))...)
	g.SpiceDiscardA, g.SpiceDiscardB = state.SpicePile{}, state.SpicePile{}
	g.EmitEvent(event.SpiceReshuffled, rule.BLOW7, "The Spice discards are shuffled into a new deck", engine.EventParams{})
}

// ResolveSpiceCard resolves the card that DrawSpiceCard has drawn.
type ResolveSpiceCard struct {
	Card   catalog.SpiceCard `json:"card"`
	Amount int               `json:"amount"`
}

// Run places the spice of a territory card. After any other card, it queues another draw.
func (s ResolveSpiceCard) Run(g *engine.Game) {
	if at := s.Card.Info().Location; at != 0 {
		PlaceSpice(g, at, s.Amount)
		g.QueueSteps(SpicePlaced{Location: at, Amount: s.Amount})
		return
	}
	if s.Card.IsWorm() {
		g.QueueSteps(Worm{Card: s.Card})
	}
	g.QueueSteps(DrawSpiceCard{})
}

// ValidateFields requires a Card, and an Amount of at most 4 times the printed amount.
func (s ResolveSpiceCard) ValidateFields(*engine.Game) error {
	if s.Card == 0 || s.Amount < 0 || s.Amount > 4*s.Card.Info().Amount {
		return fmt.Errorf("card is missing, or amount %d is outside 0 to %d", s.Amount, 4*s.Card.Info().Amount)
	}
	return nil
}

// PlaceSpice adds amount spice to the location, unless its sector is in storm (BLOW-3).
func PlaceSpice(g *engine.Game, at board.Location, amount int) {
	if g.IsInStorm(at) {
		g.EmitEvent(event.BlowInStorm, rule.BLOW3, "The blow in {to} is lost in the storm", engine.EventParams{To: at})
		return
	}
	g.Spice[at] = uint8(min(255, int(g.Spice[at])+amount))
	g.EmitEvent(event.SpiceBlown, rule.BLOW3, "{amount} spice blows in {to}", engine.EventParams{To: at, Amount: amount})
}

// SpicePlaced is the hook point after the spice of a territory card is placed.
type SpicePlaced struct {
	engine.NoOpStep
	Location board.Location `json:"at"`
	Amount   int            `json:"amount"`
}

// Worm is the appearance of a worm. If Territory is already set when it runs, an effect has chosen that territory.
type Worm struct {
	Card          catalog.SpiceCard `json:"card"` // 0 if no Spice card caused the worm
	Territory     board.Territory   `json:"territory"`
	Summoned      bool              `json:"summoned"` // the worm belongs to neither discard pile
	FoundNoForces bool              `json:"deserted"` // set by Run if Territory holds no forces
}

// Run records the worm and destroys everything in its territory. An additional worm of the same blow destroys nothing unless
// Territory was set beforehand (BLOW-5, BLOW-6).
func (s Worm) Run(g *engine.Game) {
	devours := s.Territory != 0
	if !devours {
		blow := g.MustPending[FinishBlow]()
		s.Territory = blow.LastTerritory(g)
		devours = len(blow.Worms) == 0
	}
	s.FoundNoForces = s.Territory != 0 && g.FactionsPresent(s.Territory) == 0
	if s.Summoned {
		g.AmendStep(func(end *FinishAllBlows) { end.SummonedWorms = append(slices.Clip(end.SummonedWorms), s) })
	} else {
		g.AmendStep(func(blow *FinishBlow) { blow.Worms = append(slices.Clip(blow.Worms), s) })
	}
	if s.Territory == 0 {
		g.EmitEvent(event.Worm, rule.BLOW7, "A worm appears and devours nothing, since its pile shows no territory", engine.EventParams{Word: s.Card.String()})
		return
	}
	g.EmitEvent(event.Worm, rule.BLOW5, "A worm appears in {territory}", engine.EventParams{Territory: s.Territory, Word: s.Card.String()})
	if devours {
		g.QueueSteps(g.NewTotalDestruction(s.Territory.Locations(), engine.LossByWorm))
	}
}

// WormAppearedNotice reports a worm that has no Worm step.
type WormAppearedNotice struct{}

func (WormAppearedNotice) QueryID() query.ID { return query.WormAppearedNotice }

// WormLeaves is the hook point after a worm's Nexus, at which the worm can be ridden.
type WormLeaves Worm

// Run does nothing; the step exists for its hooks.
func (WormLeaves) Run(*engine.Game) {}

// FinishAllBlows follows the last blow. It records the worms that belong to neither discard pile.
type FinishAllBlows struct {
	SummonedWorms []Worm `json:"summoned"`
}

// Run queues the Nexus of the summoned worms, and shuffles the cards set aside in turn 1 back into the deck (BLOW-4).
func (s FinishAllBlows) Run(g *engine.Game) {
	queueNexusAndRides(g, s.SummonedWorms)
	if g.SetAsideSpiceCards.Len() > 0 {
		g.SpiceDeck = enum.PileOf(g.Shuffle(engine.SpiceShuffle, slices.Concat(g.SpiceDeck.List(), g.SetAsideSpiceCards.List()))...)
		g.SetAsideSpiceCards = state.SpicePile{}
	}
}

// BlowsEnded is the hook point after every Nexus and worm ride of the phase.
type BlowsEnded struct{ engine.NoOpStep }
