package phase

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// PreviewArrival returns the expected results of the forces of m arriving at m.To, with warnings about likely mistakes.
func PreviewArrival(g *engine.Game, m *engine.Move) (p engine.Preview) {
	if m.TokenCount() > 0 && m.As != engine.AsAdvisors && g.HasForces(m.By, &m.ForceSelection) {
		after := g.Clone()
		engine.PlaceForces{Faction: m.By, Selection: m.ForceSelection, To: m.To}.Run(after)
		addArrivalResults(&p, after, m)
		addStandingChanges(&p, StandingOf(g, m.By), StandingOf(after, m.By))
		for world := range (g.HighThresholdWorlds() &^ after.HighThresholdWorlds() & g.Player(m.By).Homeworlds).All() {
			p.AddWarning(rule.HOME4, "This leaves {territory} with a low population.", engine.EventParams{Territory: world})
		}
	}
	addLocationWarnings(&p, g, m)
	addTokenWarnings(&p, g, m)
	return g.EvaluateQuery(ArrivalPreviewQuery{m, p}).Preview
}

// ArrivalPreviewQuery lets rules add remarks to the preview of Move, which brings forces to a location.
type ArrivalPreviewQuery struct {
	Move    *engine.Move
	Preview engine.Preview
}

func (ArrivalPreviewQuery) QueryID() query.ID { return query.ArrivalPreview }

func addArrivalResults(p *engine.Preview, after *engine.Game, m *engine.Move) {
	t := m.To.Territory()
	if enemies := after.Occupants(t) &^ after.Alliance(m.By); enemies != 0 && t != board.PolarSink && after.Occupies(m.By, t) {
		p.AddResult(rule.BATTLE1, "Expect a battle with {factions}.", engine.EventParams{Factions: enemies})
	}
	if amount := min(int(after.Spice[m.To]), CollectionCapacityAt(after, m.By, m.To)); amount > 0 && m.NoField == 0 {
		p.AddResult(rule.COLLECT1, "You stand to collect {amount} spice there.", engine.EventParams{Amount: amount})
	}
}

func addStandingChanges(p *engine.Preview, before, after Standing) {
	for t := range (after.Strongholds &^ before.Strongholds).All() {
		p.AddResult(rule.WIN1, "{territory} will be your side's stronghold number {amount}.", engine.EventParams{Territory: t, Amount: after.Count})
	}
	for t := range (before.Strongholds &^ after.Strongholds).All() {
		p.AddWarning(rule.WIN1, "You give up {territory}.", engine.EventParams{Territory: t})
	}
}

// isAllyWaived reports whether the forces of m may stay at m.To although their ally is there.
func isAllyWaived(g *engine.Game, m *engine.Move) bool {
	mode := engine.ArrivalByMove
	if m.Verb == verb.SendAdvisor {
		mode = engine.ArrivalAsAdvisor
	}
	return m.Verb != verb.Ship && g.EvaluateQuery(engine.DestinationCheckQuery{Faction: m.By, From: m.From, To: m.To, Mode: mode}).IgnoresAlly
}

// collectsFrom reports whether the forces of m, once at m.To, add to the spice that their faction collects at location.
func collectsFrom(g *engine.Game, m *engine.Move, location board.Location) bool {
	if !g.HasForces(m.By, &m.ForceSelection) || !g.Player(m.By).Locations.Has(location) {
		return false
	}
	after := g.Clone()
	engine.PlaceForces{Faction: m.By, Selection: m.ForceSelection, To: m.To}.Run(after)
	return CollectionCapacityAt(after, m.By, location) > CollectionCapacityAt(g, m.By, location)
}

func addLocationWarnings(p *engine.Preview, g *engine.Game, m *engine.Move) {
	f, to := m.By, m.To
	for location := range to.Territory().Locations().All() {
		if g.Spice[location] > 0 && g.Spice[to] == 0 && !collectsFrom(g, m, location) {
			p.AddWarning(rule.COLLECT1, "The spice lies in another sector, {to}, so these forces will collect none.", engine.EventParams{To: location})
			break
		}
	}
	if g.AllyBlockedTerritories(f).Has(to.Territory()) && !isAllyWaived(g, m) {
		p.AddWarning(rule.ALLY7, "Your ally has forces here. Any of yours still here when your turn ends will die.", engine.EventParams{})
	}
	threatened, text := MoveStorm{Distance: 6}.AffectedLocations(g), "The next storm can reach this sector, and there is no shelter."
	if g.StormCard != 0 && g.PublicKnowledge.StormCardSeenBy.Has(f) {
		threatened = LocationsHitByStormCard(g)
		text = "The next storm card reaches this sector, and there is no shelter."
	}
	if g.Turn < g.FinalTurn() && threatened.Has(to) {
		p.AddWarning(rule.STORM8, text, engine.EventParams{})
	}
}

// addTokenWarnings warns about the enemy tokens that the forces of m could trigger by entering m.To.
func addTokenWarnings(p *engine.Preview, g *engine.Game, m *engine.Move) {
	t := m.To.Territory()
	if t == 0 || t == m.From.Territory() {
		return
	}
	position := state.TokenPosition{Territory: t}
	for f := range g.Enemies(m.By).All() {
		owner := g.Player(f)
		if slices.Contains(owner.TerrorPositions[:], position) {
			p.AddWarning(rule.MOR6, "{by} may set off their Terror token here.", engine.EventParams{By: f})
		}
		if token := slices.Index(owner.AmbassadorPositions[:], position); token >= 0 && token != int(m.By) && m.As != engine.AsAdvisors {
			p.AddWarning(rule.ECAZ7, "{by} may trigger their Ambassador here.", engine.EventParams{By: f})
		}
	}
}

// PreviewStorm returns the sector in which the storm would stop after moving distance sectors, and the losses that it would
// cause.
func PreviewStorm(g *engine.Game, distance int) (p engine.Preview) {
	p.AddResult(rule.STORM7, "The storm will stop in sector {amount}.", engine.EventParams{Amount: board.SectorAfter(g.StormSector, distance)})
	p.Remarks = append(p.Remarks, g.PreviewLosses(rule.STORM8, MoveStorm{Distance: distance}.AffectedLocations(g), g.Seated).Remarks...)
	return p
}
