package phase

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

func registerCollection(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"collection": Collection{}, "harvest": CollectSpicePile{}, "income": PayStrongholdIncome{}, "collected": CollectionEnded{}})
}

// Collection is the Spice Collection phase.
type Collection struct{}

// CollectionCapacityQuery computes how much spice the forces of Faction can collect at a location (COLLECT-1).
type CollectionCapacityQuery struct {
	Faction       catalog.Faction
	Location      board.Location
	SpicePerForce int // spice per force, before modifiers
	Spice         int
}

func (CollectionCapacityQuery) QueryID() query.ID { return query.CollectionCapacity }

// CollectionCapacityAt returns how much spice f can collect at the location.
func CollectionCapacityAt(g *engine.Game, f catalog.Faction, at board.Location) int {
	p, rate := g.Player(f), 2
	if !p.Locations.Has(at) || p.AdvisorTerritories.Has(at.Territory()) {
		return 0
	}
	if g.OccupiesCity(f) {
		rate = 3
	}
	return g.EvaluateQuery(CollectionCapacityQuery{f, at, rate, rate * p.TokenCountAt(at)}).Spice
}

// SpiceShare is the spice that Faction is about to collect in Territory.
type SpiceShare struct {
	Faction   catalog.Faction `json:"faction" game:"required"`
	Territory board.Territory `json:"territory"`
	Amount    int             `json:"amount"`
}

var strongholdIncome = [...]SpiceShare{{0, board.Arrakeen, 2}, {0, board.Carthag, 2}, {0, board.TueksSietch, 1}}

// Run queues the collection from each spice pile, shared out in storm order, and then the stronghold income.
func (Collection) Run(g *engine.Game) {
	order := g.StormOrder()
	for location, pile := range g.Spice {
		if pile == 0 {
			continue
		}
		collection := CollectSpicePile{Location: board.Location(location)}
		remaining := int(pile)
		for f := range order.All() {
			if amount := min(remaining, CollectionCapacityAt(g, f, collection.Location)); amount > 0 {
				collection.Shares = append(collection.Shares, SpiceShare{f, collection.Location.Territory(), amount})
				remaining -= amount
			}
		}
		if collection.Shares != nil {
			g.QueueSteps(collection)
		}
	}
	var income PayStrongholdIncome
	if PaysStrongholdIncome(g) {
		for _, share := range strongholdIncome {
			for f := range g.Occupants(share.Territory).All() {
				share.Faction = f
				income.Shares = append(income.Shares, share)
			}
		}
	}
	g.QueueSteps(income, CollectionEnded{})
}

// StrongholdIncomeQuery computes whether strongholds pay income to their occupants (COLLECT-2).
type StrongholdIncomeQuery struct{ IsPaid bool }

func (StrongholdIncomeQuery) QueryID() query.ID { return query.StrongholdIncome }

// PaysStrongholdIncome reports whether COLLECT-2 applies in g.
func PaysStrongholdIncome(g *engine.Game) bool {
	return g.EvaluateQuery(StrongholdIncomeQuery{g.UsesAdvancedPart(catalog.SpiceFlowPart)}).IsPaid
}

// SpiceCollectedNotice is sent when a faction collects spice in this phase.
type SpiceCollectedNotice struct {
	SpiceShare
	FromPile bool
}

func (SpiceCollectedNotice) QueryID() query.ID { return query.SpiceCollectedNotice }

// CollectSpicePile distributes the spice at one location.
type CollectSpicePile struct {
	Location board.Location `json:"at"`
	Shares   []SpiceShare   `json:"shares"`
}

// Run moves each share from the board to its faction.
func (s CollectSpicePile) Run(g *engine.Game) {
	for _, share := range s.Shares {
		g.Spice[s.Location] -= uint8(share.Amount)
		CollectSpice(g, SpiceCollectedNotice{share, true}, rule.COLLECT1)
	}
}

// ValidateFields requires that the shares total at most the spice at the location.
func (s CollectSpicePile) ValidateFields(g *engine.Game) error {
	remaining := int(g.Spice[s.Location])
	for _, share := range s.Shares {
		remaining -= share.Amount
		if remaining < 0 || share.Amount < 0 || share.Faction == 0 {
			return fmt.Errorf("each share needs a faction and a non-negative amount, and they may total at most %d spice", g.Spice[s.Location])
		}
	}
	return nil
}

// CollectSpice gives a faction the spice that notice describes, emits the event and sends notice.
func CollectSpice(g *engine.Game, notice SpiceCollectedNotice, ruleID rule.ID) {
	if notice.Amount > 0 {
		g.Player(notice.Faction).Spice += notice.Amount
		g.EmitEvent(event.Collected, ruleID, "{by} collect {amount} spice in {territory}", engine.EventParams{By: notice.Faction, Amount: notice.Amount, Territory: notice.Territory})
		g.Notify(notice)
	}
}

// PayStrongholdIncome pays the income of strongholds from the bank (COLLECT-2).
type PayStrongholdIncome struct {
	Shares []SpiceShare `json:"shares"`
}

// Run pays each share.
func (s PayStrongholdIncome) Run(g *engine.Game) {
	for _, share := range s.Shares {
		CollectSpice(g, SpiceCollectedNotice{SpiceShare: share}, rule.COLLECT2)
	}
}

// CollectionEnded is the hook point after the spice piles and the strongholds have paid.
type CollectionEnded struct{ engine.NoOpStep }
