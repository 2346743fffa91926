package faction

import (
	"fmt"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

var (
	sharedIncomeAbility = &engine.Ability{Owner: catalog.Ecaz, Name: "shared-income", Rule: rule.ECAZ48, PromptTemplate: "{by} take full income beside {target}"}
	// undividedSpiceCounter counts, on a location, the spice that Ecaz and their ally collect there and have yet to split.
	undividedSpiceCounter = engine.Counter{Name: counter.Undivided, Scope: engine.ScopePhase}
)

func registerSharedSpice(r engine.Registrar) {
	r.RegisterAbilities(sharedIncomeAbility)
	r.RegisterSteps(engine.StepsByName{"divide-spice": proposeSpiceSplit{}, "division": AnswerSpiceSplit{}, "forgo-income": cancelSharedIncome{}})
	r.BeforeStep("divide-spice", deferSharedCollection)
	r.BeforeStep("divide-spice", func(g *engine.Game, _ phase.PayStrongholdIncome) { g.QueueSteps(proposeSpiceSplit{}) })
	r.RegisterAction[proposeSpiceSplit](proposeSplitAction)
	r.RegisterAction[AnswerSpiceSplit](answerSplitAction)
	r.BeforeStep("shared-income", func(g *engine.Game, s phase.PayStrongholdIncome) {
		if slices.ContainsFunc(s.Shares, newSharedIncomePredicate(g)) {
			g.QueueSteps(sharedIncomeAbility.NewUse(nil, engine.EventParams{Target: g.Ally(catalog.Ecaz)}).WithCancelStep(cancelSharedIncome{}))
		}
	})
}

// deferSharedCollection removes the shares of Ecaz and their ally from a collection, and adds them to undividedSpiceCounter.
func deferSharedCollection(g *engine.Game, s phase.CollectSpicePile) {
	ally := g.Ally(catalog.Ecaz)
	if ally == 0 || phase.CollectionCapacityAt(g, catalog.Ecaz, s.Location) == 0 || phase.CollectionCapacityAt(g, ally, s.Location) == 0 {
		return
	}
	var others []phase.SpiceShare
	for _, share := range s.Shares {
		if share.Faction == catalog.Ecaz || share.Faction == ally {
			g.IncrementCounter(undividedSpiceCounter.WithSubject(s.Location), catalog.Ecaz, share.Amount)
		} else {
			others = append(others, share)
		}
	}
	g.AmendStep(func(pending *phase.CollectSpicePile) { pending.Shares = others })
}

// GetUndividedSpice returns the spice that Ecaz and their ally have yet to split at a location.
func GetUndividedSpice(g *engine.Game, location board.Location) int {
	return g.CounterValue(undividedSpiceCounter.WithSubject(location), catalog.Ecaz)
}

func findUndividedLocations(g *engine.Game) (locations board.Locations) {
	for location := range g.Player(catalog.Ecaz).Locations.All() {
		if g.Spice[location] > 0 && GetUndividedSpice(g, location) > 0 {
			locations = locations.With(location)
		}
	}
	return locations
}

// splitSpice pays ecazShare of the undivided spice at location to Ecaz, and the rest to their ally.
func splitSpice(g *engine.Game, location board.Location, ecazShare int) {
	total := min(GetUndividedSpice(g, location), int(g.Spice[location]))
	ecazShare = min(ecazShare, total)
	g.SetCounter(undividedSpiceCounter.WithSubject(location), catalog.Ecaz, 0)
	phase.CollectSpicePile{Location: location, Shares: []phase.SpiceShare{
		{Faction: catalog.Ecaz, Territory: location.Territory(), Amount: ecazShare},
		{Faction: g.Ally(catalog.Ecaz), Territory: location.Territory(), Amount: total - ecazShare},
	}}.Run(g)
}

// proposeSpiceSplit lets Ecaz propose a split of the spice at each location where both allies collect (ECAZ-44).
type proposeSpiceSplit struct{}

// InputRequest stays open while any spice is undivided.
func (proposeSpiceSplit) InputRequest(g *engine.Game) engine.InputRequest {
	first := findUndividedLocations(g).First()
	if first == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Ecaz.Set()}
}

func (proposeSpiceSplit) PromptText(g *engine.Game) engine.PromptText {
	first := findUndividedLocations(g).First()
	return engine.PromptText{
		Rule: rule.ECAZ44, Amount: GetUndividedSpice(g, first), Territory: first.Territory(), Text: "You and your ally collect {amount} spice in {territory}. Propose your share, or take half, rounded down",
		DeclineLabel: "Take half",
	}
}

// Run splits all undivided spice evenly.
func (proposeSpiceSplit) Run(g *engine.Game) {
	for location := range findUndividedLocations(g).All() {
		splitSpice(g, location, GetUndividedSpice(g, location)/2)
	}
}

func getSpiceSplitLocation(g *engine.Game, m *engine.Move) board.Location {
	return findUndividedLocations(g).And(m.Territory.Locations()).First()
}

var proposeSplitAction = engine.Action{
	Verb: verb.DivideSpice, Label: "Propose a split", Rule: rule.ECAZ44, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories {
			return board.TerritoriesOf(findUndividedLocations(g))
		}).
			WithLabel("Where").WithRefusal(rule.ECAZ44, "You and your ally have no spice to split there."),
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) {
			return 0, GetUndividedSpice(g, getSpiceSplitLocation(g, m))
		}).
			WithLabel("Your share").WithRefusal(rule.ECAZ44, "Your share cannot be more than the two of you collect."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.SplitProposed, rule.ECAZ44, "{by} propose to take {amount} of the spice in {territory}",
			engine.EventParams{By: m.By, Amount: m.Amount, Territory: m.Territory})
		g.ReopenDecision[proposeSpiceSplit](0)
		g.QueueSteps(AnswerSpiceSplit{At: getSpiceSplitLocation(g, m), EcazShare: m.Amount})
	},
}

// AnswerSpiceSplit lets the ally accept or refuse the share that Ecaz propose for themselves at the location At.
type AnswerSpiceSplit struct {
	At        board.Location `json:"at"`
	EcazShare int            `json:"own"`
}

func (AnswerSpiceSplit) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.Ally(catalog.Ecaz).Set()}
}

func (s AnswerSpiceSplit) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.ECAZ44, Text: "{by} offer you {amount} of the spice in {territory}. Accept, or split it evenly?",
		By: catalog.Ecaz, Amount: GetUndividedSpice(g, s.At) - s.EcazShare, Territory: s.At.Territory(),
	}
}

// Run splits the spice evenly, since the ally has not accepted.
func (s AnswerSpiceSplit) Run(g *engine.Game) { splitSpice(g, s.At, GetUndividedSpice(g, s.At)/2) }

func (s AnswerSpiceSplit) ValidateFields(g *engine.Game) error {
	if s.EcazShare < 0 || s.EcazShare > GetUndividedSpice(g, s.At) || g.Ally(catalog.Ecaz) == 0 {
		return fmt.Errorf("own is %d, expected an ally and 0 to %d, the shared spice at %q", s.EcazShare, GetUndividedSpice(g, s.At), s.At)
	}
	return nil
}

var answerSplitAction = engine.Action{
	Verb: verb.Answer, Label: "Answer", Rule: rule.ECAZ44, Params: []engine.Param{engine.WordParam(engine.ArgAnswer, "yes", "no").WithLabel("Accept")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.SplitAnswered, rule.ECAZ44, "{by} answer {word}", engine.EventParams{By: m.By, Word: m.Answer})
		if s := g.MustPending[AnswerSpiceSplit](); m.Answer == "yes" {
			g.DropStep[AnswerSpiceSplit]()
			splitSpice(g, s.At, s.EcazShare)
		}
	},
}

// newSharedIncomePredicate returns a predicate for the Ecaz income from a stronghold that they share with their ally.
func newSharedIncomePredicate(g *engine.Game) func(phase.SpiceShare) bool {
	shared := findSharedTerritories(g) & board.Stronghold.Territories()
	return func(s phase.SpiceShare) bool { return s.Faction == catalog.Ecaz && shared.Has(s.Territory) }
}

type cancelSharedIncome struct{}

func (cancelSharedIncome) Run(g *engine.Game) {
	g.AmendStep(func(s *phase.PayStrongholdIncome) {
		s.Shares = slices.DeleteFunc(slices.Clone(s.Shares), newSharedIncomePredicate(g))
	})
}
