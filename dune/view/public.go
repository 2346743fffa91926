package view

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/truth"
)

// Public is what a spectator sees of a game in progress. It is most of every view, so all views of one state share it.
type Public struct {
	board         Board
	pieces        [state.MaxSeats]PublicHoldings
	discs         [state.MaxSeats]LeaderDiscs
	secrets       [state.MaxSeats]Secrets
	piles         PublicDecks
	hiddenLeaders catalog.Leaders
}

// Board is the public state that belongs to no single faction.
type Board struct {
	Rules    catalog.Options  `json:"rules"`
	Settings state.Settings   `json:"settings,omitzero" doc:"The printed values that this game replaces."`
	Turn     int              `json:"turn" doc:"0 during setup."`
	LastTurn int              `json:"last_turn" doc:"The turn after which the game ends."`
	Phase    catalog.Phase    `json:"phase"`
	Winners  catalog.Factions `json:"winners,omitzero"`

	Storm               int              `json:"storm" doc:"Its sector."`
	StormDialers        catalog.Factions `json:"storm_dialers,omitzero"`
	ShieldWallDestroyed bool             `json:"shield_wall_destroyed,omitzero"`

	StormOrder []catalog.Faction `json:"storm_order"`
	Standings  []phase.Standing  `json:"standings"`

	VictoryTerritories board.Territories `json:"victory_strongholds" doc:"The territories that now count as strongholds for victory."`
	WormsSeen          int               `json:"worms_seen,omitzero" doc:"Up to 4, and only with shield-wall-stronghold."`

	Spice               map[board.Location]uint8            `json:"spice,omitzero"`
	HMS                 board.Location                      `json:"hms,omitzero" doc:"Where the Hidden Mobile Stronghold points."`
	AtomicsAftermath    board.Territory                     `json:"atomics_aftermath,omitzero"`
	Occupiers           map[board.Territory]catalog.Faction `json:"occupied,omitzero" doc:"Each occupied homeworld's occupier."`
	HighThresholdWorlds board.Territories                   `json:"high_worlds,omitzero" doc:"The homeworlds at their high threshold. The others in play are low."`
	DukeVidal           string                              `json:"duke_vidal,omitzero" enum:"set-aside,this-turn,dead"`

	Answers   []AnsweredQuestion `json:"truths,omitzero" doc:"Every question answered and promise made, oldest first."`
	YetToShip catalog.Factions   `json:"yet_to_ship,omitzero" doc:"Who can still be asked, or promise, about this turn's shipment."`
}

// PublicHoldings is what everyone sees of a faction.
type PublicHoldings struct {
	Seat int             `json:"seat" doc:"The sector of its marker."`
	Ally catalog.Faction `json:"ally,omitzero"`

	Forces    map[board.Location]state.Troops `json:"forces,omitzero" doc:"On Arrakis and on homeworlds."`
	Advisors  board.Territories               `json:"advisors,omitzero" doc:"Where its forces are advisors."`
	Reserves  state.Troops                    `json:"reserves" doc:"With homeworlds, the forces on its own."`
	Tanks     state.Troops                    `json:"tanks"`
	NoFieldAt board.Location                  `json:"no_field_at,omitzero"`

	PublicSpice *int `json:"spice,omitzero" doc:"Spice behind the shield, pledges included. Given only with public-spice."`
	Bribes      int  `json:"bribes,omitzero" doc:"Spice in front of the shield."`
	HandSize    int  `json:"hand_size"`
	HandLimit   int  `json:"hand_limit"`
	CacheSize   int  `json:"cache_size,omitzero"`

	TraitorCount        int             `json:"traitor_count,omitzero"`
	RevealedTraitors    catalog.Leaders `json:"revealed_traitors,omitzero"`
	FaceDancerCount     int             `json:"face_dancer_count,omitzero"`
	RevealedFaceDancers catalog.Leaders `json:"revealed_face_dancers,omitzero"`
	TraitorsOwed        int             `json:"traitors_owed,omitzero"`
	LoyalLeader         catalog.Leader  `json:"loyal_leader,omitzero"`
	Assassinated        catalog.Leaders `json:"assassinated,omitzero"`

	SpecialKaramaUsed bool                                    `json:"special_karama_used,omitzero"`
	EliteRevived      bool                                    `json:"elite_revived,omitzero"`
	HasLeaderRevival  bool                                    `json:"leader_revival,omitzero"`
	Traded            bool                                    `json:"traded,omitzero"`
	HasNexusCard      bool                                    `json:"has_nexus_card,omitzero"`
	Tech              enum.Set[catalog.TechToken]             `json:"tech,omitzero"`
	StrongholdCards   board.Territories                       `json:"stronghold_cards,omitzero"`
	Inflation         string                                  `json:"inflation,omitzero" enum:"double,cancel,double-flipped,cancel-flipped,spent"`
	Ambassadors       map[catalog.Faction]state.TokenPosition `json:"ambassadors,omitzero"`
}

// BuildPublic returns the public part of g. It keeps no reference to g.
func BuildPublic(g *engine.Game) *Public {
	spectator := viewer{Game: g}
	public := &Public{hiddenLeaders: spectator.findHiddenLeaders(), piles: buildPiles(g), board: Board{
		Rules: g.Rules, Settings: g.Settings, Turn: g.Turn, LastTurn: g.FinalTurn(), Phase: g.Phase, Winners: g.Winners,
		Storm: g.StormSector, StormDialers: g.StormDialers, ShieldWallDestroyed: g.ShieldWallDestroyed,
		StormOrder: slices.Collect(g.StormOrder().All()), Standings: phase.Standings(g),
		Spice: enum.ToSparseMap[board.Location](g.Spice[:]), HMS: g.ParentLocation(board.HiddenMobileStronghold), AtomicsAftermath: g.AtomicsAftermath,
		Occupiers: enum.ToSparseMap[board.Territory](g.HomeworldOccupiers[:]), HighThresholdWorlds: g.HighThresholdWorlds(), DukeVidal: g.DukeVidalStatus,
		YetToShip:          truth.PendingShippers(g),
		VictoryTerritories: phase.VictoryTerritories(g) & board.TerritoriesOf(g.PlanetLocations()), WormsSeen: g.WormsSeen,
	}}
	for i := range g.AnswerHistory {
		record := &g.AnswerHistory[i].AnswerRecord
		public.board.Answers = append(public.board.Answers, AnsweredQuestion{*record, truth.FormatQuestion(g.Edition(), &record.Question)})
	}
	for player := range g.AllPlayers() {
		seat := g.SeatIndex(player.Faction)
		public.pieces[seat] = buildPieces(g, player)
		public.discs[seat] = spectator.buildDiscs(player.Faction)
		public.secrets[seat] = spectator.buildSecrets(player)
	}
	return public
}

func buildPieces(g *engine.Game, player *state.Player) PublicHoldings {
	f := player.Faction
	pieces := PublicHoldings{
		Seat: player.Seat, Ally: player.Ally, Advisors: player.AdvisorTerritories, Reserves: g.Reserves(f), Tanks: g.Tanks(f), NoFieldAt: player.NoFieldAt,
		Bribes: player.Bribes, HandSize: player.Hand.Len(), HandLimit: g.HandLimit(f), CacheSize: player.Cache.Len(),
		TraitorCount: player.Traitors.Len(), RevealedTraitors: player.RevealedTraitors,
		FaceDancerCount: player.FaceDancers.Len(), RevealedFaceDancers: player.RevealedFaceDancers,
		TraitorsOwed: player.TraitorsOwed, LoyalLeader: player.LoyalLeader, Assassinated: player.Assassinated,
		SpecialKaramaUsed: player.SpecialKaramaUsed, EliteRevived: player.EliteRevived, Traded: player.Traded, HasNexusCard: player.NexusCard != 0,
		HasLeaderRevival: player.HasLeaderRevival,
		Tech:             player.Tech, StrongholdCards: player.StrongholdCards, Inflation: player.Inflation,
		Ambassadors: enum.ToSparseMap[catalog.Faction](player.AmbassadorPositions[:]),
	}
	if g.IsSpicePublic() {
		pieces.PublicSpice = new(player.Spice)
	}
	for location := range player.Locations.All() {
		enum.PutNonZero(&pieces.Forces, location, player.Forces[location])
	}
	return pieces
}
