package state

import "arrakis/dune/catalog"

// ReturnTraitors moves traitors from f to the Traitor deck, and records that f knows where they are.
func (s *State) ReturnTraitors(f catalog.Faction, traitors catalog.Leaders) {
	p := s.Player(f)
	p.Traitors = p.Traitors.Minus(traitors)
	p.RevealedTraitors = p.RevealedTraitors.Minus(traitors)
	p.FaceDancers = p.FaceDancers.Minus(traitors)
	p.RevealedFaceDancers = p.RevealedFaceDancers.Minus(traitors)
	s.TraitorDeck = s.TraitorDeck.Or(traitors)
	for leader := range traitors.All() {
		p.Knowledge.TraitorSightings[leader] = f
	}
}

// AllTraitors returns the Traitor cards of this game, wherever they are.
func (s *State) AllTraitors() catalog.Leaders {
	all := s.AllLeaders().Without(catalog.KwisatzHaderach).Without(catalog.DukePradVidal)
	if s.UsesOption(catalog.CheapHeroTraitor) {
		all = all.With(catalog.CheapHeroLeader)
	}
	return all
}
