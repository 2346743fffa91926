package catalog

import (
	"arrakis/dune/board"
	"arrakis/dune/enum"
)

// SpiceCard identifies a card of the Spice deck.
type SpiceCard uint8

// The Spice cards.
const (
	BrokenLandBlow SpiceCard = iota + 1
	CielagoNorthBlow
	CielagoSouthBlow
	FuneralPlainBlow
	HabbanyaErgBlow
	HabbanyaRidgeFlatBlow
	HaggaBasinBlow
	OldGapBlow
	RedChasmBlow
	RockOutcroppingsBlow
	SihayaRidgeBlow
	SouthMesaBlow
	TheGreatFlatBlow
	TheMinorErgBlow
	WindPassNorthBlow
	ShaiHulud
	Sandtrout
	GreatMaker
	FuneralPlainDiscovery
	HaggaBasinDiscovery
	OldGapDiscovery
	RockOutcroppingsDiscovery
	SihayaRidgeDiscovery
	WindPassNorthDiscovery
	LittleMaker
	BrokenLandCielagoNorthBlow
	FuneralPlainSihayaRidgeBlow
	HabbanyaErgTheMinorErgBlow
	HaggaBasinCielagoDepressionBlow
	OldGapHabbanyaRidgeFlatBlow
	RockOutcroppingsSouthMesaBlow
	TheGreatFlatCielagoSouthBlow
	TheGreaterFlatRedChasmBlow
	WindPassNorthCielagoEastBlow
	NumSpiceCards
)

// SpiceCardInfo is what a Spice card shows.
type SpiceCardInfo struct {
	ID              string
	Copies          int
	RequiredOptions Options        // the options that put it in the deck of an edition that has it
	Location        board.Location // 0 for a worm or Sandtrout
	Amount          int
	SecondLocation  board.Location // of a blow card of the Second Edition
	SecondAmount    int
	TokenLocation   board.Location // where a Discovery card places its token
	IsHiereg        bool           // from the Hiereg stack, not the Smuggler one
}

var spiceCardInfos = [NumSpiceCards]SpiceCardInfo{
	BrokenLandBlow:            {ID: "broken-land", Copies: 1, Location: board.BrokenLand.LocationInSector(12), Amount: 8},
	CielagoNorthBlow:          {ID: "cielago-north", Copies: 1, Location: board.CielagoNorth.LocationInSector(3), Amount: 8},
	CielagoSouthBlow:          {ID: "cielago-south", Copies: 1, Location: board.CielagoSouth.LocationInSector(2), Amount: 12},
	FuneralPlainBlow:          {ID: "funeral-plain", Copies: 1, Location: board.FuneralPlain.LocationInSector(15), Amount: 6},
	HabbanyaErgBlow:           {ID: "habbanya-erg", Copies: 1, Location: board.HabbanyaErg.LocationInSector(16), Amount: 8},
	HabbanyaRidgeFlatBlow:     {ID: "habbanya-ridge-flat", Copies: 1, Location: board.HabbanyaRidgeFlat.LocationInSector(18), Amount: 10},
	HaggaBasinBlow:            {ID: "hagga-basin", Copies: 1, Location: board.HaggaBasin.LocationInSector(13), Amount: 6},
	OldGapBlow:                {ID: "old-gap", Copies: 1, Location: board.OldGap.LocationInSector(10), Amount: 6},
	RedChasmBlow:              {ID: "red-chasm", Copies: 1, Location: board.RedChasm.LocationInSector(7), Amount: 8},
	RockOutcroppingsBlow:      {ID: "rock-outcroppings", Copies: 1, Location: board.RockOutcroppings.LocationInSector(14), Amount: 6},
	SihayaRidgeBlow:           {ID: "sihaya-ridge", Copies: 1, Location: board.SihayaRidge.LocationInSector(9), Amount: 6},
	SouthMesaBlow:             {ID: "south-mesa", Copies: 1, Location: board.SouthMesa.LocationInSector(5), Amount: 10},
	TheGreatFlatBlow:          {ID: "the-great-flat", Copies: 1, Location: board.TheGreatFlat.LocationInSector(15), Amount: 10},
	TheMinorErgBlow:           {ID: "the-minor-erg", Copies: 1, Location: board.TheMinorErg.LocationInSector(8), Amount: 8},
	WindPassNorthBlow:         {ID: "wind-pass-north", Copies: 1, Location: board.WindPassNorth.LocationInSector(17), Amount: 6},
	ShaiHulud:                 {ID: "shai-hulud", Copies: 6},
	Sandtrout:                 {ID: "sandtrout", Copies: 1, RequiredOptions: SandtroutCard.Set()},
	GreatMaker:                {ID: "great-maker", Copies: 1, RequiredOptions: Discoveries.Set()},
	FuneralPlainDiscovery:     {ID: "funeral-plain-discovery", Copies: 1, RequiredOptions: Discoveries.Set(), Location: board.FuneralPlain.LocationInSector(15), Amount: 6, TokenLocation: board.PastyMesa.LocationInSector(7)},
	HaggaBasinDiscovery:       {ID: "hagga-basin-discovery", Copies: 1, RequiredOptions: Discoveries.Set(), Location: board.HaggaBasin.LocationInSector(13), Amount: 6, TokenLocation: board.GaraKulon.LocationInSector(8), IsHiereg: true},
	OldGapDiscovery:           {ID: "old-gap-discovery", Copies: 1, RequiredOptions: Discoveries.Set(), Location: board.OldGap.LocationInSector(10), Amount: 6, TokenLocation: board.FalseWallWest.LocationInSector(17)},
	RockOutcroppingsDiscovery: {ID: "rock-outcroppings-discovery", Copies: 1, RequiredOptions: Discoveries.Set(), Location: board.RockOutcroppings.LocationInSector(14), Amount: 6, TokenLocation: board.Meridian.LocationInSector(1), IsHiereg: true},
	SihayaRidgeDiscovery:      {ID: "sihaya-ridge-discovery", Copies: 1, RequiredOptions: Discoveries.Set(), Location: board.SihayaRidge.LocationInSector(9), Amount: 6, TokenLocation: board.CielagoEast.LocationInSector(3), IsHiereg: true},
	WindPassNorthDiscovery:    {ID: "wind-pass-north-discovery", Copies: 1, RequiredOptions: Discoveries.Set(), Location: board.WindPassNorth.LocationInSector(17), Amount: 6, TokenLocation: board.PlasticBasin.LocationInSector(13)},

	LittleMaker:                     {ID: "little-maker", Copies: 1},
	BrokenLandCielagoNorthBlow:      newDoubleBlow("broken-land-cielago-north", board.BrokenLand.LocationInSector(12), 6, board.CielagoNorth.LocationInSector(3), 8),
	FuneralPlainSihayaRidgeBlow:     newDoubleBlow("funeral-plain-sihaya-ridge", board.FuneralPlain.LocationInSector(15), 6, board.SihayaRidge.LocationInSector(9), 6),
	HabbanyaErgTheMinorErgBlow:      newDoubleBlow("habbanya-erg-the-minor-erg", board.HabbanyaErg.LocationInSector(16), 8, board.TheMinorErg.LocationInSector(8), 8),
	HaggaBasinCielagoDepressionBlow: newDoubleBlow("hagga-basin-cielago-depression", board.HaggaBasin.LocationInSector(13), 6, board.CielagoDepression.LocationInSector(1), 8),
	OldGapHabbanyaRidgeFlatBlow:     newDoubleBlow("old-gap-habbanya-ridge-flat", board.OldGap.LocationInSector(10), 6, board.HabbanyaRidgeFlat.LocationInSector(18), 9),
	RockOutcroppingsSouthMesaBlow:   newDoubleBlow("rock-outcroppings-south-mesa", board.RockOutcroppings.LocationInSector(14), 6, board.SouthMesa.LocationInSector(5), 9),
	TheGreatFlatCielagoSouthBlow:    newDoubleBlow("the-great-flat-cielago-south", board.TheGreatFlat.LocationInSector(15), 6, board.CielagoSouth.LocationInSector(2), 12),
	TheGreaterFlatRedChasmBlow:      newDoubleBlow("the-greater-flat-red-chasm", board.TheGreaterFlat.LocationInSector(16), 7, board.RedChasm.LocationInSector(7), 8),
	WindPassNorthCielagoEastBlow:    newDoubleBlow("wind-pass-north-cielago-east", board.WindPassNorth.LocationInSector(17), 6, board.CielagoEast.LocationInSector(4), 8),
}

func newDoubleBlow(id string, location board.Location, amount int, secondLocation board.Location, secondAmount int) SpiceCardInfo {
	return SpiceCardInfo{ID: id, Copies: 1, Location: location, Amount: amount, SecondLocation: secondLocation, SecondAmount: secondAmount}
}

var spiceCardNames = enum.NamesFromRows[SpiceCard]("spice card", spiceCardInfos[:], func(b SpiceCardInfo) string { return b.ID })

// Info returns what the card shows.
func (s SpiceCard) Info() *SpiceCardInfo { return &spiceCardInfos[s] }

// IsWorm reports whether the card is Shai-Hulud or the Great Maker.
func (s SpiceCard) IsWorm() bool { return s == ShaiHulud || s == GreatMaker }

func (s SpiceCard) String() string { return spiceCardNames.NameOf(s) }

// MarshalText writes the name used in the notation.
func (s SpiceCard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name used in the notation.
func (s *SpiceCard) UnmarshalText(name []byte) error { return spiceCardNames.Parse(s, name) }
