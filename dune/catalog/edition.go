package catalog

import (
	"cmp"
	"math/bits"

	"arrakis/dune/board"
	"arrakis/dune/enum"
)

// Edition holds the components that differ between the editions of the game. It must not be modified.
type Edition struct {
	Factions Factions
	// SpiceCards holds the cards that its Spice deck can have, and SpiceIcons the locations that they show.
	SpiceCards enum.Set[SpiceCard]
	SpiceIcons board.Locations
	// StormCards is the Storm deck. ReshufflingStormCards return the discard pile to it.
	StormCards, ReshufflingStormCards StormCards

	sheetNumbers    [NumFactions]SheetNumbers
	leaders         [NumFactions]Leaders
	leaderStrengths [NumLeaders]int
	// leadersByStrengthBit holds, for each bit, the leaders whose strength has that bit set.
	leadersByStrengthBit [3]Leaders
	// The names that it prints differently from the first edition.
	leaderNames    map[Leader]string
	territoryNames map[board.Territory]string
}

var firstEdition, secondEdition = newFirstEdition(), newSecondEdition()

// EditionOf returns the components of a game with rules.
func EditionOf(rules Options) *Edition {
	if rules.Has(SecondEdition) {
		return secondEdition
	}
	return firstEdition
}

// The components that only the Second Edition has.
var (
	secondEditionLeaders = enum.WideSetOf(LadyAnirulCorrino, BasharGaron, ColonelKolona, WensiciaCorrino,
		StarguideSerello, Ertun, Olar, Crozeed, Loyxo)
	secondEditionSpiceCards = enum.SetOf(LittleMaker,
		BrokenLandCielagoNorthBlow, FuneralPlainSihayaRidgeBlow, HabbanyaErgTheMinorErgBlow,
		HaggaBasinCielagoDepressionBlow, OldGapHabbanyaRidgeFlatBlow, RockOutcroppingsSouthMesaBlow,
		TheGreatFlatCielagoSouthBlow, TheGreaterFlatRedChasmBlow, WindPassNorthCielagoEastBlow)
)

func newFirstEdition() *Edition {
	edition := newEdition(enum.SetBelow(NumFactions), secondEditionLeaders, enum.SetBelow(NumSpiceCards)&^secondEditionSpiceCards, nil)
	edition.StormCards = StormCardsOf(1, 2, 3, 4, 5, 6)
	return edition
}

// newSecondEdition returns the components of SE-6 to SE-12.
func newSecondEdition() *Edition {
	edition := newEdition(
		enum.SetOf(Atreides, BeneGesserit, Emperor, Fremen, Guild, Harkonnen),
		enum.WideSetOf(Alia, Caid, Burseg, Bashar, StabanTuek, MasterBewt, EsmarTuek, SooSooSook, GuildRep),
		secondEditionSpiceCards.With(ShaiHulud),
		map[Leader]int{DuncanIdaho: 3},
	)
	edition.StormCards = StormCardsOf(1, 2, 3, 4, 5, 6, ZeroStormCard, DialStormCard, NextMarkerStormCard)
	edition.ReshufflingStormCards = StormCardsOf(3, 4, 5)
	edition.sheetNumbers[Fremen].StartSpice = 4
	edition.sheetNumbers[Guild] = SheetNumbers{StartSpice: 8, FreeRevivals: 1, HandLimit: 4}
	edition.leaderNames = map[Leader]string{CaptainIakinNefud: "Iakin Nefud"}
	edition.territoryNames = map[board.Territory]string{board.HabbanyaSietch: "Cave of Birds"}
	return edition
}

// newEdition returns an edition in which factions have all their ordinary leaders but omittedLeaders.
func newEdition(factions Factions, omittedLeaders Leaders, spiceCards enum.Set[SpiceCard], changedStrengths map[Leader]int) *Edition {
	edition := &Edition{Factions: factions, SpiceCards: spiceCards, sheetNumbers: firstEditionSheetNumbers}
	for f := range factions.All() {
		edition.leaders[f] = f.AllLeaders().Minus(specialLeaders).Minus(omittedLeaders)
	}
	for leader := Leader(1); leader < NumLeaders; leader++ {
		strength := cmp.Or(changedStrengths[leader], leaderInfos[leader].strength)
		edition.leaderStrengths[leader] = strength
		for rest := uint(strength); rest != 0; rest &= rest - 1 {
			withBit := &edition.leadersByStrengthBit[bits.TrailingZeros(rest)]
			*withBit = withBit.With(leader)
		}
	}
	for card := range spiceCards.All() {
		edition.SpiceIcons = edition.SpiceIcons.With(card.Info().Location).With(card.Info().SecondLocation)
	}
	return edition
}

// SheetNumbersOf returns the numbers on the sheet of f.
func (e *Edition) SheetNumbersOf(f Faction) *SheetNumbers { return &e.sheetNumbers[f] }

// LeadersOf returns the five ordinary leaders of f.
func (e *Edition) LeadersOf(f Faction) Leaders { return e.leaders[f] }

// StrengthOf returns the number on the disc of leader.
func (e *Edition) StrengthOf(leader Leader) int { return e.leaderStrengths[leader] }

// FindStrongest returns the first of leaders with the highest strength, or 0 if leaders is empty.
func (e *Edition) FindStrongest(leaders Leaders) Leader {
	for bit := len(e.leadersByStrengthBit) - 1; bit >= 0; bit-- {
		if withBit := leaders.And(e.leadersByStrengthBit[bit]); !withBit.IsEmpty() {
			leaders = withBit
		}
	}
	return leaders.First()
}

// LeaderName returns the printed name of leader.
func (e *Edition) LeaderName(leader Leader) string {
	return cmp.Or(e.leaderNames[leader], leader.Name())
}

// TerritoryName returns the printed name of territory.
func (e *Edition) TerritoryName(territory board.Territory) string {
	return cmp.Or(e.territoryNames[territory], territory.Name())
}
