package phase

import (
	"cmp"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerSetup(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"setup": Setup{}, "keep-traitor": KeepTraitor{}, "deal-cards": DealCards{}})
	r.BeforeStep("shuffle", shuffleDecks)
	r.BeforeStep("deal-traitors", dealTraitors)
	r.BeforeStep("starting-pieces", placeStartingPieces)
	r.BeforeStep("starting-cards", func(g *engine.Game, _ Setup) {
		if !g.HasCounter(cardsDealtFlag, 0) {
			g.QueueSteps(DealCards{})
		}
	})
	r.RegisterAction[KeepTraitor](keepTraitorAction)
}

// Setup is the step whose hooks set up the game, in the order of SETUP-3.
type Setup struct{ engine.NoOpStep }

// InitialDealQuery computes the Traitor and Treachery cards that Faction is dealt in setup.
type InitialDealQuery struct {
	Faction          catalog.Faction
	TraitorCount     int
	KeepsAllTraitors bool // instead of choosing one
	CardCount        int
}

func (InitialDealQuery) QueryID() query.ID { return query.InitialDeal }

func initialDealOf(g *engine.Game, f catalog.Faction) InitialDealQuery {
	return g.EvaluateQuery(InitialDealQuery{Faction: f, TraitorCount: 4, CardCount: 1})
}

func shuffleDecks(g *engine.Game, _ Setup) {
	g.SpiceDeck = enum.PileOf(g.Shuffle(engine.SpiceShuffle, g.SpiceDeck.List())...)
	g.Deck = enum.PileOf(g.Shuffle(engine.TreacheryShuffle, g.Deck.List())...)
	g.StormSector = 1
	g.StormDialers = g.Players[0].Faction.Set().With(g.Players[g.SeatCount-1].Faction)
}

func dealTraitors(g *engine.Game, _ Setup) {
	var choosers catalog.Factions
	for p := range g.AllPlayers() {
		deal := initialDealOf(g, p.Faction)
		if deal.TraitorCount == 0 {
			continue
		}
		DealTraitorsTo(g, p.Faction, deal.TraitorCount)
		if !deal.KeepsAllTraitors {
			choosers = choosers.With(p.Faction)
		}
	}
	g.QueueSteps(KeepTraitor{Factions: choosers})
}

// DealTraitorsTo deals count Traitor cards to f, in secret.
func DealTraitorsTo(g *engine.Game, f catalog.Faction, count int) {
	var dealt catalog.Leaders
	for range count {
		dealt = dealt.With(g.DrawTraitor(f))
	}
	g.Player(f).Traitors = g.Player(f).Traitors.Or(dealt)
	g.EmitPrivateEvent(f.Set(), event.TraitorsDealt, rule.SETUP4, "You are dealt the traitors {leaders}", engine.EventParams{By: f, Leaders: dealt})
}

// KeepTraitor has each player choose one of the traitors dealt.
type KeepTraitor struct {
	engine.NoOpStep
	Factions catalog.Factions `json:"who"`
}

// InputRequest asks all of them at once.
func (s KeepTraitor) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.Factions}
}

func (KeepTraitor) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SETUP4, Text: "Keep one traitor. If that leader ever fights you, you win the battle"}
}

var keepTraitorAction = engine.Action{
	Verb: verb.KeepTraitor, Label: "Keep a traitor", Rule: rule.SETUP4,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders { return g.Player(m.By).Traitors }).
			WithLabel("Traitor").WithRefusal(rule.SETUP4, "You were not dealt that Traitor card."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.ReturnTraitors(m.By, g.Player(m.By).Traitors.Without(m.Leader))
		g.EmitPrivateEvent(m.By.Set(), event.TraitorKept, rule.SETUP4, "You keep {leader} as your traitor", engine.EventParams{By: m.By, Leader: m.Leader})
	},
}

func placeStartingPieces(g *engine.Game, _ Setup) {
	for p := range g.AllPlayers() {
		sheet := g.SheetNumbers(p.Faction)
		p.Spice += *cmp.Or(g.StartingPieces[p.Faction].Spice, &sheet.StartSpice)
		start := g.EvaluateQuery(StartingForcesQuery{Faction: p.Faction, Location: sheet.StartTerritory.Location(), Troops: state.Troops{Forces: sheet.StartForces, Elite: sheet.StartElite}})
		switch {
		case start.IsDeferred:
		case g.HasCustomPlacement(p.Faction):
			PlaceCustomForces(g, p.Faction)
		case start.Location != 0:
			g.TransferForces(p.Faction, board.Reserves, start.Location, start.Troops)
		}
	}
}

// PlaceCustomForces places the starting forces that the settings give f (HOUSE-40).
func PlaceCustomForces(g *engine.Game, f catalog.Faction) {
	start := g.StartingPieces[f]
	for location := range g.ValidLocations().All() {
		if troops := (state.Troops{Forces: int8(start.Forces[location]), Elite: int8(start.Elite[location])}); troops.Count() > 0 {
			g.TransferForces(f, board.Reserves, location, troops)
		}
	}
}

// StartingForcesQuery computes the forces that Faction starts with on the board without a choice. Location is 0 if there are none.
type StartingForcesQuery struct {
	Faction    catalog.Faction
	Location   board.Location
	Troops     state.Troops
	IsDeferred bool // a later hook of Setup places the faction's forces
}

func (StartingForcesQuery) QueryID() query.ID { return query.StartingForces }

var cardsDealtFlag = engine.Counter{Name: counter.CardsDealt, Scope: engine.ScopePhase}

// DealCards fills each hand, in seat order, to its starting size (SETUP-7).
type DealCards struct{}

// Run deals the cards.
func (DealCards) Run(g *engine.Game) {
	g.SetFlag(cardsDealtFlag, 0)
	for p := range g.AllPlayers() {
		for range initialDealOf(g, p.Faction).CardCount - p.Hand.Len() {
			g.QueueSteps(engine.DrawCard{To: p.Faction})
		}
	}
}
