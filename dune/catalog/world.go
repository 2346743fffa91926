package catalog

import "arrakis/dune/board"

// HomeworldCard holds the numbers on a homeworld's card.
type HomeworldCard struct {
	Native                          Faction
	HighThreshold                   int
	HighBattleBonus, LowBattleBonus int // added to the native's battle strength at each threshold
	OccupierSpice                   int
	CountsEliteOnly                 bool // ordinary forces do not count toward its threshold (HOME-46)
}

var homeworldCards = [board.NumTerritories]HomeworldCard{
	board.Caladan:            {Native: Atreides, HighThreshold: 6, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.WallachIx:          {Native: BeneGesserit, HighThreshold: 11, HighBattleBonus: 3, LowBattleBonus: 2, OccupierSpice: 1},
	board.Kaitain:            {Native: Emperor, HighThreshold: 5, HighBattleBonus: 2, LowBattleBonus: 3, OccupierSpice: 2},
	board.SalusaSecundus:     {Native: Emperor, HighThreshold: 2, HighBattleBonus: 3, LowBattleBonus: 2, OccupierSpice: 0, CountsEliteOnly: true},
	board.SouthernHemisphere: {Native: Fremen, HighThreshold: 3, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 0},
	board.Junction:           {Native: Guild, HighThreshold: 5, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.GiediPrime:         {Native: Harkonnen, HighThreshold: 7, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.Ix:                 {Native: Ixians, HighThreshold: 5, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.Tleilax:            {Native: Tleilaxu, HighThreshold: 9, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.Tupile:             {Native: CHOAM, HighThreshold: 11, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.RicheseWorld:       {Native: Richese, HighThreshold: 10, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 1},
	board.EcazWorld:          {Native: Ecaz, HighThreshold: 7, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
	board.Grumman:            {Native: Moritani, HighThreshold: 8, HighBattleBonus: 2, LowBattleBonus: 2, OccupierSpice: 2},
}

// HomeworldCardOf returns the card of a homeworld, and zero for any other territory.
func HomeworldCardOf(t board.Territory) *HomeworldCard { return &homeworldCards[t] }
