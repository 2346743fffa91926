package secondedition

import (
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerStorm(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"reveal-storm-card": revealStormCard{}})
	r.BeforeStep("edition-storm", queueStormSteps)
	r.DisableHooks[phase.StormEnded]("storm-card")
	r.BeforeStep("next-storm-card", prepareNextStormCard)
	registerStormActions(r)
}

// queueStormSteps replaces the first edition's way of finding the distance (SE-15, SE-16).
func queueStormSteps(g *engine.Game, _ phase.Storm) {
	g.DropStep[phase.Storm]()
	if g.Turn == 1 {
		queueStormDials(g)
		return
	}
	drawStormCardIfMissing(g) // a position may leave it out
	queueStormActionWindows(g, false)
	g.QueueSteps(revealStormCard{}, phase.MoveStorm{}, phase.StormEnded{})
}

func drawStormCardIfMissing(g *engine.Game) {
	if g.StormCard == 0 {
		phase.DrawStormCard(g)
	}
}

// revealStormCard shows and discards the top storm card, and finds the distance (SE-16). The MoveStorm below it is
// only for Weather Control, which skips this step (SE-19).
type revealStormCard struct{}

func (revealStormCard) Run(g *engine.Game) {
	if g.HasCounter(card.WeatherControlFlag, 0) {
		return
	}
	g.DropStep[phase.MoveStorm]()
	g.DropStep[phase.StormEnded]()
	revealed := g.StormCard
	g.StormDiscards |= catalog.StormCardsOf(revealed)
	g.StormCard, g.PublicKnowledge.StormCardSeenBy = 0, 0
	g.EmitEvent(event.StormCardShown, rule.SE16, "The storm card is turned up: "+describeStormCard(revealed), getStormCardParams(revealed))
	switch revealed {
	case catalog.DialStormCard:
		queueStormDials(g)
	case catalog.NextMarkerStormCard:
		phase.AnnounceStorm(g, rule.SE18, phase.MoveStorm{Distance: g.DistanceToFirstPlayer(), IsJump: true})
	default:
		phase.AnnounceStorm(g, rule.SE10, phase.MoveStorm{Distance: revealed.Distance()})
	}
}

// describeStormCard returns the effect of stormCard as a template over getStormCardParams.
func describeStormCard(stormCard catalog.StormCard) string {
	switch stormCard {
	case catalog.ZeroStormCard:
		return "the storm stays where it is"
	case catalog.DialStormCard:
		return "two players dial the distance"
	case catalog.NextMarkerStormCard:
		return "the storm jumps to the first player's marker"
	}
	return "the number {amount}"
}

func getStormCardParams(stormCard catalog.StormCard) engine.EventParams {
	return engine.EventParams{Word: stormCard.String(), Amount: stormCard.Distance()}
}

// queueStormDials asks g.StormDialers or, after a turn without a battle, the nearest marker on each side of the storm (SE-17).
func queueStormDials(g *engine.Game) {
	if g.StormDialers == 0 {
		order := g.StormOrder()
		lastIndex := g.SeatCount - 1
		if g.SeatCount > 2 && g.Player(order[lastIndex]).Seat == g.StormSector {
			lastIndex--
		}
		g.StormDialers = order[0].Set().With(order[lastIndex])
	}
	g.QueueSteps(phase.DialStorm{})
}

// prepareNextStormCard performs steps 5 and 6 of SE-16.
func prepareNextStormCard(g *engine.Game, _ phase.StormEnded) {
	g.StormDialers = 0
	if g.StormDiscards&g.Edition().ReshufflingStormCards != 0 {
		g.StormDiscards = 0
		g.EmitEvent(event.StormReshuffled, rule.SE16, "The storm discards are shuffled back into the deck", engine.EventParams{})
	}
	drawStormCardIfMissing(g)
	g.PublicKnowledge.StormCardSeenBy |= catalog.Fremen.Set() & g.Seated
	g.EmitPrivateEvent(catalog.Fremen.Set(), event.StormCardSeen, rule.SE16, "The next storm card: "+describeStormCard(g.StormCard), getStormCardParams(g.StormCard))
}
