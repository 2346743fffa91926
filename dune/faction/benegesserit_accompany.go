package faction

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// AccompanyAbility sends a spiritual advisor along with another faction's shipment.
var AccompanyAbility = &engine.Ability{
	Owner: catalog.BeneGesserit, Name: "accompany", Rule: rule.BG3, PromptTemplate: "{by} send a spiritual advisor to {to}", Recurring: true,
}

func registerSpiritualAdvisors(r engine.Registrar) {
	r.RegisterAbilities(AccompanyAbility)
	r.RegisterSteps(engine.StepsByName{"accompany": AccompanyShipment{}, "advisor-lands": placeSpiritualAdvisor{}})
	r.ModifyQuery("accompany", func(g *engine.Game, q engine.EntryReactionsQuery) engine.EntryReactionsQuery {
		if q.Mode == engine.ArrivalFromOffPlanet && q.Faction != catalog.BeneGesserit && g.PlanetLocations().Has(q.To) {
			q.DeferredSteps = append(q.DeferredSteps, AccompanyShipment{Territory: q.To.Territory()})
		}
		return q
	})
	r.RegisterAction[AccompanyShipment](sendAdvisorAction)
}

// AccompanyShipment lets the Bene Gesserit send a spiritual advisor after a shipment to Territory (BG-2, BG-3).
type AccompanyShipment struct {
	engine.NoOpStep
	Territory board.Territory `json:"territory"`
}

// InputRequest skips the decision if the reserves are empty or the ability is not usable.
func (AccompanyShipment) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Reserves(catalog.BeneGesserit).Count() == 0 || !g.IsAbilityUsable(AccompanyAbility) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.BeneGesserit.Set()}
}

func (s AccompanyShipment) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BG3, Text: "Send a spiritual advisor with the shipment to {territory}?", Territory: s.Territory}
}

// AdvisorCountQuery computes the maximum number of forces that may accompany a shipment to the location To.
type AdvisorCountQuery struct {
	To        board.Location
	MaxForces int8
}

func (AdvisorCountQuery) QueryID() query.ID { return query.AdvisorCount }

func getMaxAdvisors(g *engine.Game, m *engine.Move) int8 {
	return min(g.EvaluateQuery(AdvisorCountQuery{m.To, 1}).MaxForces, g.Reserves(catalog.BeneGesserit).Forces)
}

var sendAdvisorAction = engine.Action{
	Verb: verb.SendAdvisor, Label: "Send a spiritual advisor", Rule: rule.BG3,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, _ *engine.Move) board.Locations {
			if g.UsesAdvancedPart(catalog.AdvisorsPart) {
				return g.MustPending[AccompanyShipment]().Territory.Locations().With(board.PolarSink.Location())
			}
			return board.PolarSink.Locations()
		}).WithPreposition("To").WithRefusal(rule.BG3, "The advisor cannot go there.").WithCheck(checkAdvisorDestination),
		engine.NumberParam(engine.ArgForces, func(g *engine.Game, m *engine.Move) (int8, int8) { return 1, getMaxAdvisors(g, m) }).
			WithCondition(func(g *engine.Game, m *engine.Move) bool { return m.Forces != 0 || getMaxAdvisors(g, m) > 1 }).Optional().WithForceLabel("Forces"),
	},
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(AccompanyAbility.NewUse(placeSpiritualAdvisor{m.To, max(1, m.Forces)}, engine.EventParams{To: m.To}))
	},
}

func checkAdvisorDestination(g *engine.Game, m *engine.Move) *engine.Refusal {
	if territory := m.To.Territory(); territory != board.PolarSink && g.Occupies(catalog.BeneGesserit, territory) {
		return engine.Refuse(rule.BG14, "An advisor cannot join your fighters.")
	}
	return g.ValidateDestination(engine.DestinationCheckQuery{Faction: catalog.BeneGesserit, To: m.To, Mode: engine.ArrivalAsAdvisor})
}

// placeSpiritualAdvisor moves Forces from the reserves to To, as advisors except in the Polar Sink.
type placeSpiritualAdvisor struct {
	To     board.Location `json:"to"`
	Forces int8           `json:"forces"`
}

func (s placeSpiritualAdvisor) Run(g *engine.Game) {
	arrival := engine.Arrival{Faction: catalog.BeneGesserit, To: s.To, Mode: engine.ArrivalAsAdvisor}
	arrival.Selection.Forces = s.Forces
	if territory := s.To.Territory(); territory != board.PolarSink {
		arrival.As = engine.AsAdvisors
		g.SetFlag(stayAdvisorsFlag.WithSubject(territory), catalog.BeneGesserit)
	}
	g.QueueArrival(arrival)
}
