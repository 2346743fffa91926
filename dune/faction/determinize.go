package faction

import (
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
)

// This file resamples the hidden values in the factions' steps and counters for package determinize.

func listHand(r *determinize.Determinizer, f catalog.Faction) []catalog.Card {
	return r.Player(f).Hand.List()
}

func (chooseStartingCard) RevealPieces(f catalog.Faction, visible *determinize.VisiblePiecesQuery) {
	visible.IsDeckVisible = f == catalog.Ixians
}

func (s chooseLotToReturn) RevealPieces(f catalog.Faction, visible *determinize.VisiblePiecesQuery) {
	visible.AreLotsVisible = f == s.By
}

func (s swapLot) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Card, catalog.Ixians.Set(), listHand(r, catalog.Ixians))
	return s
}

func (s offerCardReplacement) Determinize(r *determinize.Determinizer) engine.Step {
	s.Card = r.Game.MustPending[phase.CardDelivered]().Card
	return s
}

// Determinize copies the resampled card from the pending purchase.
func (s ReplacePurchasedCard) Determinize(r *determinize.Determinizer) engine.Step {
	s.Card = r.Game.MustPending[phase.CardDelivered]().Card
	return s
}

func (s keepOrKillCaptive) Determinize(r *determinize.Determinizer) engine.Step {
	var taken []catalog.Leader
	for leader := range r.Player(catalog.Harkonnen).Leaders.And(r.UnknownMissingLeaders(r.Viewer)).All() {
		if r.CapturedFrom[leader] == r.Battle.Loser() {
			taken = append(taken, leader)
		}
	}
	if taken != nil {
		r.ResampleValue(&s.Leader, 0, taken)
	}
	return s
}

func (s cashInCards) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleCards(&s.Cards, catalog.CHOAM.Set(), r.Player(catalog.CHOAM).Hand)
	return s
}

func (s answerTradeOffer) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Offered, r.Alliance(catalog.CHOAM), listHand(r, catalog.CHOAM))
	return s
}

func (s completeTrade) resampleCards(r *determinize.Determinizer) completeTrade {
	if ally := r.Ally(catalog.CHOAM); ally != 0 {
		r.ResampleValue(&s.Offered, r.Alliance(catalog.CHOAM), listHand(r, catalog.CHOAM))
		r.ResampleValue(&s.Returned, r.Alliance(catalog.CHOAM), listHand(r, ally))
	}
	return s
}

func (s completeTrade) Determinize(r *determinize.Determinizer) engine.Step {
	return s.resampleCards(r)
}

func (s confirmTrade) Determinize(r *determinize.Determinizer) engine.Step {
	return confirmTrade(completeTrade(s).resampleCards(r))
}

func (s giveRicheseCard) Determinize(r *determinize.Determinizer) engine.Step {
	held := r.Player(catalog.Richese).Hand.And(richeseCards)
	if held.IsEmpty() {
		held = richeseCards // the gift then lapses
	}
	r.ResampleValue(&s.Card, catalog.Richese.Set(), held.List())
	return s
}

func (s buyFromCache) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Card, catalog.Richese.Set(), r.Player(catalog.Richese).Cache.List())
	return s
}

// resampleNoFields resamples the No-Field tokens that the viewer does not know. An ally knows whether the face-down token is the one
// on offer.
func resampleNoFields(g *engine.Game, r *determinize.Determinizer) {
	if r.Viewer == catalog.Richese {
		return
	}
	r.ClearHiddenCounter(giftCancelledFlag)
	r.ClearHiddenCounter(lentNoFieldCounter)
	player := g.Player(catalog.Richese)
	viewerSide := g.Battle.Side(r.Viewer)
	shown := viewerSide.Faction == r.Viewer && viewerSide.ForceOwner == catalog.Richese && hasNoFieldOnSide(g, viewerSide) // ECAZ-42
	if offered := catalog.NoField(g.CounterValue(lentNoFieldCounter, player.Ally)); player.NoFieldAt != 0 && player.NoField != offered && !shown {
		r.ResampleValue(&player.NoField, 0, enum.SetBelow(catalog.NumNoFields).Without(offered).List())
	}
	updateToken := func(selection *engine.ForceSelection) {
		if selection.NoField != 0 {
			selection.NoField = player.NoField
		}
	}
	g.AmendStep(func(s *phase.MoveForces) { updateToken(&s.Arrival.Selection) })
	g.AmendStep(func(s *engine.ForcesEntered) { updateToken(&s.Selection) })
	g.AmendStep(func(s *phase.Ship) {
		switch f, selection := s.Arrival.Faction, &s.Arrival.Selection; {
		case !g.ShipsNewNoField(f, selection):
			updateToken(selection)
		case f == catalog.Richese:
			s.SecondNoField = 0
			r.ResampleValue(&selection.NoField, 0, FindShippableNoFields(g).List())
		case f != r.Viewer:
			r.ResampleValue(&selection.NoField, 0, FindShippableNoFields(g).List())
			selection.Troops = g.TroopsAt(f, selection.From).TakeOrdinaryFirst(selection.NoField.Value())
		}
	})
}

func (s exchangeFaceDancer) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Leader, catalog.Tleilaxu.Set(), getUnrevealedFaceDancers(r.Game, nil).List())
	return s
}

// pinRequestedLeaders excludes from resampling each executed leader that is the subject of an open request, so that the request
// stays valid.
func pinRequestedLeaders(g *engine.Game, q determinize.VisiblePiecesQuery) determinize.VisiblePiecesQuery {
	for f := range findLeaderRequesters(g, nil).All() {
		q.CapturedLeaders = q.CapturedLeaders.With(GetLeaderDeal(g, f).Leader)
	}
	return q
}

// resampleLeaderRequests resamples which dead leader each other faction has requested (TLE-19).
func resampleLeaderRequests(g *engine.Game, r *determinize.Determinizer) {
	if r.Viewer == catalog.Tleilaxu || g.Phase != catalog.Revival {
		return
	}
	r.ClearHiddenCounter(earlyRevivalCancelledFlag)
	for f := range g.Seated.Without(r.Viewer).All() {
		dead := g.DeadLeaders(f).List()
		leader := GetLeaderDeal(g, f).Leader
		if len(dead) == 0 {
			continue
		}
		hasRequest := leader != 0
		g.SetCounter(requestedLeaderFlag.WithSubject(leader), f, 0)
		r.ResampleValue(&leader, 0, dead)
		g.SetFlagTo(hasRequest, requestedLeaderFlag.WithSubject(leader), f)
		g.AmendStep(func(s *phase.RevivalRequest) {
			if s.Faction == f && s.Leader.Faction() == f {
				s.Leader = leader
			}
		})
	}
}

func (s cancelEarlyRevival) Determinize(r *determinize.Determinizer) engine.Step {
	s.Leader = r.Game.MustPending[phase.RevivalRequest]().Leader
	return s
}

func (s PlaceTerror) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Token, catalog.Moritani.Set(), (findUnrevealedTerror(r.Game) &^ FindTerrorIn(r.Game, s.Territory)).List())
	return s
}
