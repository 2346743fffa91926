package module

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// registerDiscoverySites registers the five Discovery locations: the free move into them, and the effect of each.
func registerDiscoverySites(r engine.Registrar) {
	r.WithStepPhase(catalog.Storm).RegisterSteps(engine.StepsByName{"move-in": enterDiscoveries{}})
	r.BeforeStep("enter-discoveries", func(g *engine.Game, _ phase.Storm) {
		if g.NewDiscoveries != 0 {
			g.QueueSteps(enterDiscoveries{})
		}
	})
	r.RegisterAction[enterDiscoveries](enterDiscoveryAction)

	r.BeforeStep("jacurutu-count", countUndialedForces)
	r.WhileCounterNonZero(jacurutuUndialedCounter).BeforeStep("jacurutu", func(g *engine.Game, _ battle.Resolve) {
		if winner := g.Battle.Winner; winner != 0 {
			g.EarnSpice(winner, g.CounterValue(jacurutuUndialedCounter, 0), rule.DISC21, "Jacurutu Sietch pays {by} {amount} spice")
		}
	})
	r.BeforeStep("cistern", func(g *engine.Game, _ phase.PayStrongholdIncome) {
		for f := range g.Occupants(board.Cistern).All() {
			g.AmendStep(func(s *phase.PayStrongholdIncome) {
				s.Shares = append(slices.Clip(s.Shares), phase.SpiceShare{Faction: f, Territory: board.Cistern, Amount: 2})
			})
		}
	})
	registerTestingStation(r.WithStepPhase(catalog.Storm))
	r.ModifyQuery("shrine", func(g *engine.Game, q engine.KaramaCardsQuery) engine.KaramaCardsQuery {
		if g.Occupies(q.Faction, board.Shrine) {
			q.Cards = q.Cards.Or(catalog.Truthtrance.Copies())
		}
		return q
	})
	r.ModifyQuery("shrine", func(g *engine.Game, q truth.TruthtranceCardsQuery) truth.TruthtranceCardsQuery {
		if g.Occupies(q.Faction, board.Shrine) {
			q.Cards = q.Cards.Or(g.EvaluateQueryFor(q.Faction, engine.KaramaCardsQuery{Faction: q.Faction, Cards: catalog.Karama.Copies()}).Cards)
		}
		return q
	})
	r.BeforeStep("orgiz", takeOrgizSpice)
}

// enterDiscoveries offers the free move into each newly revealed location to the factions in its territory, in storm order
// (DISC-16).
type enterDiscoveries struct{}

var enteredDiscoveryFlag = engine.Counter{Name: counter.MovedIn, Scope: engine.ScopePhase} // the subject is the location's territory

// nextFactionToEnter returns the faction whose turn it is to move into site, or 0.
func nextFactionToEnter(g *engine.Game, site board.Territory) catalog.Faction {
	hostOccupants := g.Occupants(g.ParentLocation(site).Territory()) &^ g.AnsweredSeats()
	for f := range g.QueueOrder().All() {
		entry := engine.DestinationCheckQuery{Faction: f, To: site.Location(), Mode: engine.ArrivalByMove, IgnoresStorm: true}
		if hostOccupants.Has(f) && !g.HasCounter(enteredDiscoveryFlag.WithSubject(site), f) && g.ValidateDestination(entry) == nil {
			return f
		}
	}
	return 0
}

func (enterDiscoveries) InputRequest(g *engine.Game) engine.InputRequest {
	request := engine.InputRequest{Kind: engine.Optional}
	for token := range g.NewDiscoveries.All() {
		request.Seats = request.Seats.With(nextFactionToEnter(g, token.Territory()))
		request.Queue = addToSeatQueue(g, request.Queue, g.Occupants(g.ParentLocation(token.Territory()).Territory()))
	}
	return request
}

func (enterDiscoveries) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.DISC16, Text: "Move forces into the new Discovery location, for free?"}
}

func (enterDiscoveries) Run(g *engine.Game) { g.NewDiscoveries = 0 }

// enterableSites returns the locations that f may enter now. If host is not 0, it returns only those inside host.
func enterableSites(g *engine.Game, f catalog.Faction, host board.Territory) (sites board.Locations) {
	for token := range g.NewDiscoveries.All() {
		if site := token.Territory(); nextFactionToEnter(g, site) == f && (host == 0 || g.ParentLocation(site).Territory() == host) {
			sites = sites.With(site.Location())
		}
	}
	return sites
}

var enterDiscoveryAction = engine.Action{
	Verb: verb.EnterDiscovery, Label: "Move in", Rule: rule.DISC16, KeepsDecisionOpen: true,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.DISC16, AllowsNoField: true,
		Origins: func(g *engine.Game, m *engine.Move) (hosts board.Locations) {
			for site := range enterableSites(g, m.By, 0).All() {
				hosts = hosts.Or(g.ParentLocation(site.Territory()).Territory().Locations())
			}
			return hosts.And(g.Player(m.By).Locations)
		},
	}.Params(),
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, m *engine.Move) board.Locations {
			return enterableSites(g, m.By, m.From.Territory())
		}).WithPreposition("To"),
	),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(enteredDiscoveryFlag.WithSubject(m.To.Territory()), m.By)
		g.QueueArrival(m.Arrival(engine.ArrivalByMove))
	},
}

var jacurutuUndialedCounter = engine.Counter{Name: counter.JacurutuDead, Scope: engine.ScopeBattle}

// countUndialedForces records the number of the loser's undialed forces, just before they are killed (DISC-21).
func countUndialedForces(g *engine.Game, _ battle.Resolve) {
	if battleState := &g.Battle; battleState.Territory == board.JacurutuSietch && battleState.Winner != 0 {
		g.SetCounter(jacurutuUndialedCounter, 0, battle.UndialedCount(g, battleState.Loser()))
	}
}

// takeOrgizSpice moves 1 spice from another faction's share to the occupant of Orgiz Processing Station (DISC-25, DISC-26).
func takeOrgizSpice(g *engine.Game, s phase.CollectSpicePile) {
	f := g.StormOrder().First(g.Occupants(board.OrgizProcessingStation))
	shareIndex := slices.IndexFunc(s.Shares, func(share phase.SpiceShare) bool { return share.Faction != f })
	if f == 0 || shareIndex < 0 {
		return
	}
	g.AmendStep(func(h *phase.CollectSpicePile) {
		h.Shares = slices.Clone(h.Shares)
		h.Shares[shareIndex].Amount--
	})
	g.Spice[s.Location]--
	g.EarnSpice(f, 1, rule.DISC25, "Orgiz Processing Station takes {amount} spice for {by}")
}
