package determinize

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// anySighting matches every value of PlayerKnowledge.TraitorSightings.
const anySighting = catalog.NumFactions

// resampleTraitors redistributes the hidden Traitor cards. A faction first gets the cards that the viewer last saw it
// hold, then cards that the viewer has not seen, then any others.
func (r *Determinizer) resampleTraitors() {
	var slotCounts [state.MaxSeats][2]int
	unassigned := r.TraitorDeck
	for p := range r.otherPlayers {
		revealed := p.RevealedTraitors.Or(p.RevealedFaceDancers).Or(p.Assassinated)
		for i, held := range [...]*catalog.Leaders{&p.Traitors, &p.FaceDancers} {
			hidden := held.Minus(revealed)
			*held = held.Minus(hidden)
			unassigned = unassigned.Or(hidden)
			slotCounts[r.SeatIndex(p.Faction)][i] = hidden.Len()
		}
	}
	var sightings [catalog.NumLeaders]catalog.Faction
	if r.Viewer != 0 {
		sightings = r.Player(r.Viewer).Knowledge.TraitorSightings
	}
	list := shuffle(r, unassigned.List())
	for p := range r.otherPlayers {
		for i, held := range [...]*catalog.Leaders{&p.Traitors, &p.FaceDancers} {
			remaining := slotCounts[r.SeatIndex(p.Faction)][i]
			for _, sighting := range [...]catalog.Faction{p.Faction, 0, anySighting} {
				for _, leader := range list {
					if remaining > 0 && unassigned.Has(leader) && (sighting == anySighting || sighting == sightings[leader]) {
						*held = held.With(leader)
						unassigned = unassigned.Without(leader)
						remaining--
					}
				}
			}
		}
	}
	r.TraitorDeck = unassigned
}

// resampleCaptives resamples which leaders were captured or executed, for those in unseen (SECRET-17).
func (r *Determinizer) resampleCaptives(unseen catalog.Leaders) {
	if unseen.IsEmpty() {
		return
	}
	var inPlans catalog.Leaders
	for _, side := range r.Battle.Sides {
		if r.Battle.ArePlansRevealed || side.PlanSeenBy.With(side.Faction).Has(r.Viewer) {
			inPlans = inPlans.With(side.Plan.Leader)
		}
		if side.PrescienceViewers.With(side.Faction).Has(r.Viewer) {
			inPlans = inPlans.With(side.PrescienceAnswers.Leader)
		}
	}
	for p := range r.otherPlayers {
		var captors []catalog.Faction // 0 for an execution
		candidates := p.Leaders.Minus(r.PublicKnowledge.SecretlyCapturedLeaders).Minus(inPlans)
		for leader := range unseen.And(r.PublicKnowledge.SecretlyCapturedLeaders).Minus(inPlans).All() {
			if r.LastKnownHolder(leader) == p.Faction {
				captors = append(captors, r.HolderOf(leader))
				candidates = candidates.With(leader)
			}
		}
		if captors != nil {
			r.resampleCapturesFrom(p.Faction, candidates, captors)
			r.RevivableLeaders = r.RevivableLeaders.Minus(candidates)
		}
	}
	r.UpdateRevivableLeaders()
}

// resampleCapturesFrom returns candidates to holder, then takes a random one of them for each of captors.
func (r *Determinizer) resampleCapturesFrom(holder catalog.Faction, candidates catalog.Leaders, captors []catalog.Faction) {
	list := slices.DeleteFunc(candidates.List(), func(leader catalog.Leader) bool {
		return (r.SkillByLeader[leader] != 0 || leader == catalog.DukePradVidal) && !r.PublicKnowledge.SecretlyCapturedLeaders.Has(leader) // their capture is public
	})
	for _, leader := range shuffle(r, list) {
		r.AssignLeader(leader, holder)
		r.DeadLeaderSet = r.DeadLeaderSet.Without(leader)
		r.DeathCounts[leader] = 0
	}
	slices.Sort(captors)
	for _, captor := range captors {
		// The viewer would know if one of its own leaders had been executed as a ghola (TLE-27).
		index := slices.IndexFunc(list, func(leader catalog.Leader) bool { return captor != 0 || leader.Faction() != r.Viewer })
		leader := list[index]
		list = slices.Delete(list, index, index+1)
		r.AssignLeader(leader, captor)
		r.PublicKnowledge.SecretlyCapturedLeaders = r.PublicKnowledge.SecretlyCapturedLeaders.With(leader)
		if captor != 0 {
			r.CapturedFrom[leader] = holder
			continue
		}
		r.DeadLeaderSet = r.DeadLeaderSet.With(leader)
		r.DeathCounts[leader] = 2
		if leader.Faction() != holder {
			r.PublicKnowledge.ExecutedGholas = r.PublicKnowledge.ExecutedGholas.With(leader)
		}
	}
}
