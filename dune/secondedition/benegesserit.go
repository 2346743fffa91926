package secondedition

import (
	"cmp"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerBeneGesserit(r engine.Registrar) {
	r.ModifyQuery("weapons-and-defenses", func(_ *engine.Game, q battle.VoiceOptionsQuery) battle.VoiceOptionsQuery {
		q.Kinds = engine.Choices[string]{ // SE-54
			battle.ProjectileWeapon, battle.PoisonWeapon, battle.SpecialWeapon, battle.ProjectileDefense, battle.PoisonDefense, battle.SpecialDefense,
		}
		return q
	})

	r.DisableHooks[engine.ForcesMovedNotice]("lone-advisors") // SE-59
	r.DisableHooks[engine.PlaceForces]("advisors-stay")
	r.DisableHooks[engine.ForcesEntered]("arrive-as-fighters")
	r.ModifyQuery("advisors-stay", func(*engine.Game, faction.AdvisorMoveQuery) faction.AdvisorMoveQuery {
		return faction.AdvisorMoveQuery{}
	})
	r.ModifyQuery("no-joining-flip", refuseMixedKinds)
	r.ModifyQuery("fighters-choose", offerArrivalChoice)
	r.BeforeStep("kind-on-arrival", setKindOnArrival)

	r.DisableActions[engine.FreeMoment](verb.Flip)
	r.DisableActions[faction.FlipBeforeShipments](verb.Flip)
	r.RegisterAction[engine.FreeMoment](newFlipAction(func(g *engine.Game) bool { return g.Phase < catalog.Movement }))
	r.RegisterAction[faction.FlipBeforeShipments](newFlipAction(func(*engine.Game) bool { return true }))
}

func hasAdvisorsIn(g *engine.Game, territory board.Territory) bool {
	return g.Player(catalog.BeneGesserit).AdvisorTerritories.Has(territory)
}

// mayArriveAsEitherKind reports whether Bene Gesserit forces that move or ride from origin to destination choose their kind (SE-56).
func mayArriveAsEitherKind(g *engine.Game, origin, destination board.Territory) bool {
	present := g.FactionsPresent(destination)
	return destination != board.PolarSink && !hasAdvisorsIn(g, origin) && present != 0 && present&g.Alliance(catalog.BeneGesserit) == 0
}

// getKindAfterMove returns the kind of Bene Gesserit forces after a legal move or ride, by the table of SE-56. chosenKind
// counts only where they have the choice.
func getKindAfterMove(g *engine.Game, origin, destination board.Territory, chosenKind string) string {
	switch {
	case destination == board.PolarSink || g.Occupies(catalog.BeneGesserit, destination):
		return engine.AsFighters
	case hasAdvisorsIn(g, origin) || g.AllyBlockedTerritories(catalog.BeneGesserit).Has(destination):
		return engine.AsAdvisors
	case mayArriveAsEitherKind(g, origin, destination):
		return cmp.Or(chosenKind, engine.AsFighters)
	}
	return engine.AsFighters
}

// arrivesAsAdvisors reports whether the forces in q are advisors on arrival, whatever their owner chooses.
func arrivesAsAdvisors(g *engine.Game, q *engine.DestinationCheckQuery) bool {
	if q.Faction != catalog.BeneGesserit || q.Mode.IsShipment() {
		return q.Mode == engine.ArrivalAsAdvisor
	}
	return getKindAfterMove(g, q.From.Territory(), q.To.Territory(), "") == engine.AsAdvisors
}

var (
	advisorShipmentRefusal = engine.Refuse(rule.SE56, "You ship only fighters, never advisors.")
	joinAdvisorsRefusal    = engine.Refuse(rule.SE56, "Fighters cannot join your advisors.")
	joinFightersRefusal    = engine.Refuse(rule.SE56, "Advisors cannot join your fighters.")
)

// refuseMixedKinds refuses the arrivals that the table of SE-56 calls illegal because of the faction's own forces.
func refuseMixedKinds(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
	if q.Faction != catalog.BeneGesserit || q.Mode == engine.ArrivalAsAdvisor {
		return q
	}
	destination, areAdvisors := q.To.Territory(), hasAdvisorsIn(g, q.From.Territory())
	switch {
	case areAdvisors && q.Mode.IsShipment():
		q.Refusal = advisorShipmentRefusal
	case areAdvisors && destination != board.PolarSink && g.Occupies(q.Faction, destination):
		q.Refusal = joinFightersRefusal
	case !areAdvisors && hasAdvisorsIn(g, destination):
		q.Refusal = joinAdvisorsRefusal
	}
	return q
}

// offerArrivalChoice asks for the kind where SE-56 gives a choice. A move may also state the kind that it cannot choose.
func offerArrivalChoice(g *engine.Game, q faction.ArrivalChoiceQuery) faction.ArrivalChoiceQuery {
	m := q.Move
	q.HasChoice = m.As == getKindAfterMove(g, m.From.Territory(), m.To.Territory(), "")
	for origin := range g.SelectionOrigins(m.By, &m.ForceSelection).All() {
		q.HasChoice = q.HasChoice || mayArriveAsEitherKind(g, origin.Territory(), m.To.Territory())
	}
	return q
}

// checkRidersArriveAsOneKind refuses a ride that would bring both advisors and fighters to one territory (SE-56).
func checkRidersArriveAsOneKind(g *engine.Game, m *engine.Move) *engine.Refusal {
	if m.By != catalog.BeneGesserit {
		return nil
	}
	firstKind := getKindAfterMove(g, m.From.Territory(), m.To.Territory(), m.As)
	for origin := range g.SelectionOrigins(m.By, &m.ForceSelection).All() {
		if getKindAfterMove(g, origin.Territory(), m.To.Territory(), m.As) != firstKind {
			return engine.Refuse(rule.SE56, "Advisors and fighters cannot arrive together.")
		}
	}
	return nil
}

func setKindOnArrival(g *engine.Game, s engine.PlaceForces) {
	destination := s.To.Territory()
	switch {
	case s.Faction != catalog.BeneGesserit || s.Mode.IsShipment():
	case s.Mode != engine.ArrivalByPlacement:
		s.As = getKindAfterMove(g, s.Selection.From.Territory(), destination, s.As)
	case destination == board.PolarSink || g.FactionsPresent(destination) == 0: // the starting force (BG-10)
		s.As = engine.AsFighters
	}
	g.ReplaceStep(s)
}

func findFlippableAdvisors(g *engine.Game, _ *engine.Move) board.Territories {
	return g.Player(catalog.BeneGesserit).AdvisorTerritories &^ g.AllyBlockedTerritories(catalog.BeneGesserit)
}

// newFlipAction returns the action that turns advisors into fighters while isAllowed reports true (SE-58).
func newFlipAction(isAllowed func(*engine.Game) bool) engine.Action {
	return engine.Action{
		Verb: verb.Flip, Label: "Turn advisors into fighters", Rule: rule.SE58, KeepsDecisionOpen: true,
		EligibleSeats: engine.OnlyFactionIf(catalog.BeneGesserit, func(g *engine.Game) bool { return isAllowed(g) && findFlippableAdvisors(g, nil) != 0 }),
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTerritory, findFlippableAdvisors).WithLabel("Where").
				WithRefusal(rule.SE58, "Name a territory where you have advisors and your ally has no forces."),
			engine.WordParam(engine.ArgAs, engine.AsFighters).WithLabel("As"),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(faction.FlipForces{Territory: m.Territory, As: engine.AsFighters})
		},
	}
}
