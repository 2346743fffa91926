package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// Player is one seat's pieces.
type Player struct {
	Holdings
	Faction    catalog.Faction
	Homeworlds board.Territories // its own homeworlds; empty in a game without them
	Knowledge  PlayerKnowledge

	// Forces must be changed through AddForces, which keeps Locations and Territories up to date.
	Forces             [board.NumLocations]Troops
	Locations          board.Locations   // where it has a force or No-Field, excluding reserves and the Tanks
	Territories        board.Territories // the territories of Locations
	AdvisorTerritories board.Territories // where its forces are advisors

	Leaders             catalog.Leaders // alive and held, captives and gholas included
	AmbassadorPositions [catalog.NumFactions]TokenPosition
	TerrorPositions     [catalog.NumTerrors]TokenPosition
}

// Holdings is the part of a Player that positions and saves store unchanged.
type Holdings struct {
	Seat   int             `json:"seat"` // the sector of its marker
	Ally   catalog.Faction `json:"ally,omitzero"`
	Spice  int             `json:"spice,omitzero"`
	Pledge int             `json:"pledge,omitzero"` // the part of Spice set aside for the ally
	Bribes int             `json:"bribes,omitzero"`
	Hand   catalog.Cards   `json:"hand,omitzero"`

	Traitors            catalog.Leaders `json:"traitors,omitzero"`
	RevealedTraitors    catalog.Leaders `json:"revealed_traitors,omitzero"`
	FaceDancers         catalog.Leaders `json:"face_dancers,omitzero"`
	RevealedFaceDancers catalog.Leaders `json:"revealed_face_dancers,omitzero"`
	TraitorsOwed        int             `json:"traitors_owed,omitzero"`

	Prediction        Prediction `json:"prediction,omitzero"`
	BattleLosses      int        `json:"battle_losses,omitzero"`
	SpecialKaramaUsed bool       `json:"special_karama_used,omitzero"`
	EliteRevived      bool       `json:"elite_revived,omitzero"`
	HasLeaderRevival  bool       `json:"leader_revival,omitzero"` // SE-32
	Traded            bool       `json:"traded,omitzero"`

	NexusCard       catalog.Faction             `json:"nexus_card,omitzero"`
	NoField         catalog.NoField             `json:"no_field,omitzero"`
	NoFieldAt       board.Location              `json:"no_field_at,omitzero"`
	LoyalLeader     catalog.Leader              `json:"loyal_leader,omitzero"`
	Tech            enum.Set[catalog.TechToken] `json:"tech,omitzero"`
	StrongholdCards board.Territories           `json:"stronghold_cards,omitzero"`
	Inflation       string                      `json:"inflation,omitzero" enum:"double,cancel,double-flipped,cancel-flipped,spent"`
	Cache           catalog.Cards               `json:"cache,omitzero"`
	Assassinated    catalog.Leaders             `json:"assassinated,omitzero"`
}

// Prediction is the Bene Gesserit prediction of the winner and the turn of the win.
type Prediction struct {
	Faction catalog.Faction `json:"faction"`
	Turn    int             `json:"turn"`
}
