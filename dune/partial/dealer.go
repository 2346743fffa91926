package partial

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/notation"
	"arrakis/dune/state"
)

// A dealer gives Game, which has just started from listed, what reference was dealt and listed omits.
type dealer struct {
	*engine.Game
	listed    *notation.Position
	reference *engine.Game
	chance    engine.Chance
}

func (d *dealer) dealUnspecified() {
	d.Deck = shuffleBelow(d.chance, engine.TreacheryShuffle, d.Deck, d.listed.Deck.Len())
	d.SpiceDeck = shuffleBelow(d.chance, engine.SpiceShuffle, d.SpiceDeck, d.listed.SpiceDeck.Len())
	d.dealStormCard()
	d.dealSkills()
	hasTech := d.FactionsWhere(func(p *state.Player) bool { return p.Tech != 0 }) != 0
	for p := range d.AllPlayers() {
		dealt := d.reference.Player(p.Faction)
		if !hasTech {
			p.Tech = dealt.Tech
		}
		if len(d.listed.Factions[p.Faction].Ambassadors) == 0 {
			p.AmbassadorPositions = dealt.AmbassadorPositions
		}
		if p.LoyalLeader == 0 && dealt.LoyalLeader != 0 {
			p.LoyalLeader = d.drawTraitors(1, d.OrdinaryLeaders(p.Faction)).First()
		}
		if dealt.Prediction.Turn != 0 {
			d.completePrediction(p)
		}
	}
	for p := range d.AllPlayers() { // after every loyal leader has left the deck
		dealt := d.reference.Player(p.Faction)
		p.Traitors = p.Traitors.Or(d.drawTraitors(dealt.Traitors.Len()-p.Traitors.Len()-p.TraitorsOwed, d.TraitorDeck))
		p.FaceDancers = p.FaceDancers.Or(d.drawTraitors(dealt.FaceDancers.Len()-p.FaceDancers.Len(), d.TraitorDeck))
	}
}

// shuffleBelow returns pile with all but its top fixedCount pieces in random order.
func shuffleBelow[T enum.ID](chance engine.Chance, drawName string, pile enum.Pile[T], fixedCount int) enum.Pile[T] {
	pieces := pile.List()
	return enum.PileOf(slices.Concat(pieces[:fixedCount], engine.ShuffleWith(chance, drawName, pieces[fixedCount:]))...)
}

// drawTraitors removes up to count of candidates from the Traitor deck. Cards that are listed in the deck stay there.
func (d *dealer) drawTraitors(count int, candidates catalog.Leaders) catalog.Leaders {
	available := d.TraitorDeck.And(candidates).Minus(d.listed.TraitorDeck).List()
	drawn := enum.WideSetOf(engine.ShuffleWith(d.chance, engine.TraitorDraw, available)[:max(0, min(count, len(available)))]...)
	d.TraitorDeck = d.TraitorDeck.Minus(drawn)
	return drawn
}

func (d *dealer) dealStormCard() {
	if d.reference.StormCard == 0 {
		return
	}
	d.PublicKnowledge.StormCardSeenBy = d.reference.PublicKnowledge.StormCardSeenBy
	if deck := d.ListStormDeck(); d.StormCard == 0 && len(deck) > 0 {
		d.StormCard = engine.ShuffleWith(d.chance, engine.StormCardDraw, deck)[0]
		d.StormDialers = d.listed.StormDialers
	}
}

// dealSkills gives living leaders the skills that they have in d.reference, unless the position lists any skill.
func (d *dealer) dealSkills() {
	if len(d.listed.LeaderSkills) > 0 || d.listed.SkillDeck != 0 {
		return
	}
	for index, skill := range d.reference.SkillByLeader {
		if leader := catalog.Leader(index); skill != 0 && d.HolderOf(leader) == leader.Faction() {
			d.SkillByLeader[leader], d.SkillDeck = skill, d.SkillDeck.Without(skill)
		}
	}
}

func (d *dealer) completePrediction(p *state.Player) {
	if p.Prediction.Faction == 0 {
		p.Prediction.Faction = engine.ShuffleWith(d.chance, engine.TokenDraw, d.Seated.Without(p.Faction).List())[0]
	}
	if p.Prediction.Turn == 0 {
		turns := make([]int, d.FinalTurn())
		for i := range turns {
			turns[i] = i + 1
		}
		p.Prediction.Turn = engine.ShuffleWith(d.chance, engine.TokenDraw, turns)[0]
	}
}
