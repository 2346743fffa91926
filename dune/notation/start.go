package notation

import (
	"cmp"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// Start returns a game that waits at the start of the position's phase. Pieces that the position
// omits are put in reserves, with their own faction, at the bottom of their deck, or in the supply.
func (p *Position) Start(rules *engine.Rules) (*engine.Game, error) {
	var s state.State
	if err := p.fillState(&s); err != nil {
		return nil, err
	}
	if err := s.CheckSettings(); err != nil {
		return nil, err
	}
	if s.Phase != catalog.Setup {
		s.Turn = cmp.Or(s.Turn, 1)
		s.StormSector = cmp.Or(s.StormSector, 1)
		if s.StormDialers == 0 && s.StormCard == 0 {
			s.StormDialers = s.Players[0].Faction.Set().With(s.Players[s.SeatCount-1].Faction)
		}
	}
	for player := range s.AllPlayers() {
		addUnlistedForces(&s, player)
		addUnlistedTokens(&s, player)
	}
	s.InitDerivedFields()
	addUnlistedLeaders(&s)
	if err := p.restoreRevivableLeaders(&s); err != nil {
		return nil, err
	}
	addUnlistedCards(&s)
	s.InitPublicKnowledge()
	g := engine.NewFromState(rules, &s)
	if err := g.CheckPosition(); err != nil {
		return nil, err
	}
	if err := g.RestoreLastingState(p.Marks, p.Promises); err != nil {
		return nil, err
	}
	if !g.Over() {
		g.QueueSteps(phase.Start{})
	}
	g.RunUntilDecision(engine.NoChance{})
	return g, nil
}

func addUnlistedForces(s *state.State, player *state.Player) {
	total := s.OwnedForces(player.Faction)
	forces, elite := int(total.Forces), int(total.Elite)
	for _, troops := range player.Forces {
		forces -= max(0, int(troops.Forces))
		elite -= max(0, int(troops.Elite))
	}
	listed := player.Forces[board.Reserves]
	player.Forces[board.Reserves] = state.Troops{}
	home, eliteHome := s.ReserveLocations(player.Faction)
	player.Forces[home].Forces += listed.Forces + int8(max(0, forces))
	player.Forces[eliteHome].Elite += listed.Elite + int8(max(0, elite))
}

func addUnlistedTokens(s *state.State, player *state.Player) {
	supply := state.TokenPosition{OffBoard: state.TokenInSupply}
	for token := range catalog.AmbassadorTokens.All() {
		defaultPosition := supply
		if s.Phase == catalog.Setup && token != player.Faction {
			defaultPosition.OffBoard = state.TokenInPool
		}
		if state.HasAmbassador(player.Faction, token) {
			player.AmbassadorPositions[token] = cmp.Or(player.AmbassadorPositions[token], defaultPosition)
		}
	}
	if player.Faction == catalog.Moritani {
		defaultToSupply(player.TerrorPositions[1:])
	}
}

func defaultToSupply(positions []state.TokenPosition) {
	for i := range positions {
		positions[i] = cmp.Or(positions[i], state.TokenPosition{OffBoard: state.TokenInSupply})
	}
}

func addUnlistedLeaders(s *state.State) {
	for _, leader := range s.CountLeaders().Missing() {
		if leader == catalog.DukePradVidal {
			s.DukeVidalStatus = cmp.Or(s.DukeVidalStatus, state.VidalSetAside)
		} else {
			s.AssignLeader(leader, leader.Faction())
		}
	}
	for leader := range s.DeadLeaderSet.All() {
		s.DeathCounts[leader] = max(1, s.DeathCounts[leader])
	}
}

func addUnlistedCards(s *state.State) {
	treachery := catalog.CardsOf(s.CountTreacheryCards().Missing()...)
	if s.Seated.Has(catalog.Richese) && s.Player(catalog.Richese).Cache.IsEmpty() {
		s.Player(catalog.Richese).Cache = treachery.And(catalog.RicheseCache())
		treachery = treachery.Minus(catalog.RicheseCache())
	}
	addToBottom(&s.Deck, treachery.List())
	addToBottom(&s.SpiceDeck, s.CountSpiceCards().Missing())
	s.TraitorDeck = s.TraitorDeck.Or(enum.WideSetOf(s.CountTraitorCards().Missing()...))
	s.SkillDeck |= enum.SetOf(s.CountSkillCards().Missing()...)
	s.NexusDeck |= enum.SetOf(s.CountNexusCards().Missing()...)
	if s.UsesOption(catalog.Discoveries) {
		defaultToSupply(s.DiscoveryPositions[1:])
	}
}

// addToBottom stops when pile is full. A full pile has surplus copies of some card, so validation rejects it.
func addToBottom[T enum.ID](pile *enum.Pile[T], pieces []T) {
	for _, piece := range pieces[:min(len(pieces), enum.MaxPileSize-pile.Len())] {
		pile.PushBottom(piece)
	}
}
