package board

// The printed territories, then those that expansions add.
const (
	Arrakeen Territory = iota + 1
	Arsunt
	Basin
	BightOfTheCliff
	BrokenLand
	Carthag
	CielagoDepression
	CielagoEast
	CielagoNorth
	CielagoSouth
	CielagoWest
	FalseWallEast
	FalseWallSouth
	FalseWallWest
	FuneralPlain
	GaraKulon
	HabbanyaErg
	HabbanyaRidgeFlat
	HabbanyaSietch
	HaggaBasin
	HargPass
	HoleInTheRock
	ImperialBasin
	Meridian
	OldGap
	PastyMesa
	PlasticBasin
	PolarSink
	RedChasm
	RimWallWest
	RockOutcroppings
	ShieldWall
	SietchTabr
	SihayaRidge
	SouthMesa
	TheGreatFlat
	TheGreaterFlat
	TheMinorErg
	Tsimpo
	TueksSietch
	WindPass
	WindPassNorth
	HiddenMobileStronghold
	Cistern
	EcologicalTestingStation
	JacurutuSietch
	Shrine
	OrgizProcessingStation
	Caladan
	WallachIx
	Kaitain
	SalusaSecundus
	SouthernHemisphere
	Junction
	GiediPrime
	Ix
	Tleilax
	Tupile
	RicheseWorld
	EcazWorld
	Grumman
	NumTerritories
)

var territories = [NumTerritories]territoryInfo{
	Arrakeen:                 {"arrakeen", "Arrakeen", Stronghold},
	Arsunt:                   {"arsunt", "Arsunt", Sand},
	Basin:                    {"basin", "Basin", Sand},
	BightOfTheCliff:          {"bight-of-the-cliff", "Bight of the Cliff", Sand},
	BrokenLand:               {"broken-land", "Broken Land", Sand},
	Carthag:                  {"carthag", "Carthag", Stronghold},
	CielagoDepression:        {"cielago-depression", "Cielago Depression", Sand},
	CielagoEast:              {"cielago-east", "Cielago East", Sand},
	CielagoNorth:             {"cielago-north", "Cielago North", Sand},
	CielagoSouth:             {"cielago-south", "Cielago South", Sand},
	CielagoWest:              {"cielago-west", "Cielago West", Sand},
	FalseWallEast:            {"false-wall-east", "False Wall East", Rock},
	FalseWallSouth:           {"false-wall-south", "False Wall South", Rock},
	FalseWallWest:            {"false-wall-west", "False Wall West", Rock},
	FuneralPlain:             {"funeral-plain", "Funeral Plain", Sand},
	GaraKulon:                {"gara-kulon", "Gara Kulon", Sand},
	HabbanyaErg:              {"habbanya-erg", "Habbanya Erg", Sand},
	HabbanyaRidgeFlat:        {"habbanya-ridge-flat", "Habbanya Ridge Flat", Sand},
	HabbanyaSietch:           {"habbanya-sietch", "Habbanya Sietch", Stronghold},
	HaggaBasin:               {"hagga-basin", "Hagga Basin", Sand},
	HargPass:                 {"harg-pass", "Harg Pass", Sand},
	HoleInTheRock:            {"hole-in-the-rock", "Hole in the Rock", Sand},
	ImperialBasin:            {"imperial-basin", "Imperial Basin", Sand},
	Meridian:                 {"meridian", "Meridian", Sand},
	OldGap:                   {"old-gap", "Old Gap", Sand},
	PastyMesa:                {"pasty-mesa", "Pasty Mesa", Rock},
	PlasticBasin:             {"plastic-basin", "Plastic Basin", Rock},
	PolarSink:                {"polar-sink", "Polar Sink", PolarSinkTerrain},
	RedChasm:                 {"red-chasm", "Red Chasm", Sand},
	RimWallWest:              {"rim-wall-west", "Rim Wall West", Rock},
	RockOutcroppings:         {"rock-outcroppings", "Rock Outcroppings", Sand},
	ShieldWall:               {"shield-wall", "Shield Wall", Rock},
	SietchTabr:               {"sietch-tabr", "Sietch Tabr", Stronghold},
	SihayaRidge:              {"sihaya-ridge", "Sihaya Ridge", Sand},
	SouthMesa:                {"south-mesa", "South Mesa", Sand},
	TheGreatFlat:             {"the-great-flat", "The Great Flat", Sand},
	TheGreaterFlat:           {"the-greater-flat", "The Greater Flat", Sand},
	TheMinorErg:              {"the-minor-erg", "The Minor Erg", Sand},
	Tsimpo:                   {"tsimpo", "Tsimpo", Sand},
	TueksSietch:              {"tueks-sietch", "Tuek's Sietch", Stronghold},
	WindPass:                 {"wind-pass", "Wind Pass", Sand},
	WindPassNorth:            {"wind-pass-north", "Wind Pass North", Sand},
	HiddenMobileStronghold:   {"hidden-mobile-stronghold", "Hidden Mobile Stronghold", Stronghold},
	Cistern:                  {"cistern", "Cistern", DiscoverySite},
	EcologicalTestingStation: {"ecological-testing-station", "Ecological Testing Station", DiscoverySite},
	JacurutuSietch:           {"jacurutu-sietch", "Jacurutu Sietch", Stronghold},
	Shrine:                   {"shrine", "Shrine", DiscoverySite},
	OrgizProcessingStation:   {"orgiz-processing-station", "Orgiz Processing Station", DiscoverySite},
	Caladan:                  {"caladan", "Caladan", Homeworld},
	WallachIx:                {"wallach-ix", "Wallach IX", Homeworld},
	Kaitain:                  {"kaitain", "Kaitain", Homeworld},
	SalusaSecundus:           {"salusa-secundus", "Salusa Secundus", Homeworld},
	SouthernHemisphere:       {"southern-hemisphere", "Southern Hemisphere", Homeworld},
	Junction:                 {"junction", "Junction", Homeworld},
	GiediPrime:               {"giedi-prime", "Giedi Prime", Homeworld},
	Ix:                       {"ix", "Ix", Homeworld},
	Tleilax:                  {"tleilax", "Tleilax", Homeworld},
	Tupile:                   {"tupile", "Tupile", Homeworld},
	RicheseWorld:             {"richese", "Richese", Homeworld},
	EcazWorld:                {"ecaz", "Ecaz", Homeworld},
	Grumman:                  {"grumman", "Grumman", Homeworld},
}

// borders lists each printed location with the locations that share a border with it.
var borders = [numPrintedLocations]struct {
	territory  Territory
	sector     int
	neighbours string
}{
	{Arrakeen, 10, "imperial-basin:10 old-gap:10 rim-wall-west:9"},
	{Arsunt, 11, "arsunt:12 carthag:11 hagga-basin:12 imperial-basin:10 imperial-basin:11 polar-sink"},
	{Arsunt, 12, "arsunt:11 hagga-basin:12 hagga-basin:13 polar-sink"},
	{Basin, 9, "hole-in-the-rock:9 old-gap:9 rim-wall-west:9 sihaya-ridge:9"},
	{BightOfTheCliff, 14, "bight-of-the-cliff:15 plastic-basin:14 rock-outcroppings:14 sietch-tabr:14"},
	{BightOfTheCliff, 15, "bight-of-the-cliff:14 funeral-plain:15"},
	{BrokenLand, 11, "broken-land:12 old-gap:11 tsimpo:11"},
	{BrokenLand, 12, "broken-land:11 plastic-basin:12 rock-outcroppings:13 tsimpo:12"},
	{Carthag, 11, "arsunt:11 hagga-basin:12 imperial-basin:11 tsimpo:11 tsimpo:12"},
	{CielagoDepression, 1, "cielago-depression:2 cielago-north:1 cielago-west:1 meridian:1"},
	{CielagoDepression, 2, "cielago-depression:1 cielago-depression:3 cielago-north:2 cielago-south:2 meridian:2"},
	{CielagoDepression, 3, "cielago-depression:2 cielago-east:3 cielago-north:3 cielago-south:3"},
	{CielagoEast, 3, "cielago-depression:3 cielago-east:4 cielago-north:3 cielago-south:3 false-wall-south:4"},
	{CielagoEast, 4, "cielago-east:3 false-wall-south:4 south-mesa:4"},
	{CielagoNorth, 1, "cielago-depression:1 cielago-north:2 cielago-west:1 cielago-west:18 polar-sink wind-pass-north:18"},
	{CielagoNorth, 2, "cielago-depression:2 cielago-north:1 cielago-north:3 polar-sink"},
	{CielagoNorth, 3, "cielago-depression:3 cielago-east:3 cielago-north:2 false-wall-south:4 harg-pass:4 polar-sink"},
	{CielagoSouth, 2, "cielago-depression:2 cielago-south:3 meridian:2"},
	{CielagoSouth, 3, "cielago-depression:3 cielago-east:3 cielago-south:2"},
	{CielagoWest, 1, "cielago-depression:1 cielago-north:1 cielago-west:18 meridian:1"},
	{CielagoWest, 18, "cielago-north:1 cielago-west:1 false-wall-west:18 habbanya-ridge-flat:18 wind-pass:17 wind-pass-north:18"},
	{FalseWallEast, 5, "false-wall-east:6 harg-pass:4 harg-pass:5 polar-sink the-minor-erg:5"},
	{FalseWallEast, 6, "false-wall-east:5 false-wall-east:7 polar-sink the-minor-erg:6"},
	{FalseWallEast, 7, "false-wall-east:6 false-wall-east:8 polar-sink the-minor-erg:7"},
	{FalseWallEast, 8, "false-wall-east:7 false-wall-east:9 polar-sink shield-wall:8 the-minor-erg:8"},
	{FalseWallEast, 9, "false-wall-east:8 imperial-basin:9 polar-sink shield-wall:9"},
	{FalseWallSouth, 4, "cielago-east:3 cielago-east:4 cielago-north:3 false-wall-south:5 harg-pass:4 south-mesa:4"},
	{FalseWallSouth, 5, "false-wall-south:4 harg-pass:5 pasty-mesa:5 south-mesa:5 the-minor-erg:5 tueks-sietch:5"},
	{FalseWallWest, 16, "false-wall-west:17 the-greater-flat:16 wind-pass:16"},
	{FalseWallWest, 17, "false-wall-west:16 false-wall-west:18 habbanya-erg:17 habbanya-ridge-flat:17 wind-pass:17"},
	{FalseWallWest, 18, "cielago-west:18 false-wall-west:17 habbanya-ridge-flat:18"},
	{FuneralPlain, 15, "bight-of-the-cliff:15 plastic-basin:14 the-great-flat:15"},
	{GaraKulon, 8, "pasty-mesa:8 shield-wall:8 sihaya-ridge:9"},
	{HabbanyaErg, 16, "habbanya-erg:17 habbanya-ridge-flat:17 the-greater-flat:16"},
	{HabbanyaErg, 17, "false-wall-west:17 habbanya-erg:16 habbanya-ridge-flat:17"},
	{HabbanyaRidgeFlat, 17, "false-wall-west:17 habbanya-erg:16 habbanya-erg:17 habbanya-ridge-flat:18 habbanya-sietch:17"},
	{HabbanyaRidgeFlat, 18, "cielago-west:18 false-wall-west:18 habbanya-ridge-flat:17 habbanya-sietch:17 meridian:1"},
	{HabbanyaSietch, 17, "habbanya-ridge-flat:17 habbanya-ridge-flat:18"},
	{HaggaBasin, 12, "arsunt:11 arsunt:12 carthag:11 hagga-basin:13 tsimpo:12"},
	{HaggaBasin, 13, "arsunt:12 hagga-basin:12 plastic-basin:13 plastic-basin:14 polar-sink tsimpo:13 wind-pass:14"},
	{HargPass, 4, "cielago-north:3 false-wall-east:5 false-wall-south:4 harg-pass:5 polar-sink"},
	{HargPass, 5, "false-wall-east:5 false-wall-south:5 harg-pass:4 the-minor-erg:5"},
	{HoleInTheRock, 9, "basin:9 imperial-basin:9 rim-wall-west:9 shield-wall:9 sihaya-ridge:9"},
	{ImperialBasin, 9, "false-wall-east:9 hole-in-the-rock:9 imperial-basin:10 polar-sink rim-wall-west:9 shield-wall:9"},
	{ImperialBasin, 10, "arrakeen:10 arsunt:11 imperial-basin:9 imperial-basin:11 old-gap:10 polar-sink rim-wall-west:9"},
	{ImperialBasin, 11, "arsunt:11 carthag:11 imperial-basin:10 tsimpo:11"},
	{Meridian, 1, "cielago-depression:1 cielago-west:1 habbanya-ridge-flat:18 meridian:2"},
	{Meridian, 2, "cielago-depression:2 cielago-south:2 meridian:1"},
	{OldGap, 9, "basin:9 old-gap:10 rim-wall-west:9"},
	{OldGap, 10, "arrakeen:10 imperial-basin:10 old-gap:9 old-gap:11"},
	{OldGap, 11, "broken-land:11 old-gap:10 tsimpo:11"},
	{PastyMesa, 5, "false-wall-south:5 pasty-mesa:6 south-mesa:5 the-minor-erg:5 tueks-sietch:5"},
	{PastyMesa, 6, "pasty-mesa:5 pasty-mesa:7 south-mesa:6 the-minor-erg:6"},
	{PastyMesa, 7, "pasty-mesa:6 pasty-mesa:8 red-chasm:7 the-minor-erg:7"},
	{PastyMesa, 8, "gara-kulon:8 pasty-mesa:7 shield-wall:8 the-minor-erg:8"},
	{PlasticBasin, 12, "broken-land:12 plastic-basin:13 tsimpo:12"},
	{PlasticBasin, 13, "hagga-basin:13 plastic-basin:12 plastic-basin:14 rock-outcroppings:13 tsimpo:13"},
	{PlasticBasin, 14, "bight-of-the-cliff:14 funeral-plain:15 hagga-basin:13 plastic-basin:13 rock-outcroppings:14 sietch-tabr:14 the-great-flat:15 wind-pass:14"},
	{PolarSink, 0, "arsunt:11 arsunt:12 cielago-north:1 cielago-north:2 cielago-north:3 false-wall-east:5 false-wall-east:6 false-wall-east:7 false-wall-east:8 false-wall-east:9 hagga-basin:13 harg-pass:4 imperial-basin:9 imperial-basin:10 wind-pass:14 wind-pass:15 wind-pass:16 wind-pass-north:17 wind-pass-north:18"},
	{RedChasm, 7, "pasty-mesa:7 south-mesa:6"},
	{RimWallWest, 9, "arrakeen:10 basin:9 hole-in-the-rock:9 imperial-basin:9 imperial-basin:10 old-gap:9"},
	{RockOutcroppings, 13, "broken-land:12 plastic-basin:13 rock-outcroppings:14"},
	{RockOutcroppings, 14, "bight-of-the-cliff:14 plastic-basin:14 rock-outcroppings:13 sietch-tabr:14"},
	{ShieldWall, 8, "false-wall-east:8 gara-kulon:8 pasty-mesa:8 shield-wall:9 the-minor-erg:8"},
	{ShieldWall, 9, "false-wall-east:9 hole-in-the-rock:9 imperial-basin:9 shield-wall:8 sihaya-ridge:9"},
	{SietchTabr, 14, "bight-of-the-cliff:14 plastic-basin:14 rock-outcroppings:14"},
	{SihayaRidge, 9, "basin:9 gara-kulon:8 hole-in-the-rock:9 shield-wall:9"},
	{SouthMesa, 4, "cielago-east:4 false-wall-south:4 south-mesa:5"},
	{SouthMesa, 5, "false-wall-south:5 pasty-mesa:5 south-mesa:4 south-mesa:6 tueks-sietch:5"},
	{SouthMesa, 6, "pasty-mesa:6 red-chasm:7 south-mesa:5"},
	{TheGreatFlat, 15, "funeral-plain:15 plastic-basin:14 the-greater-flat:16 wind-pass:15"},
	{TheGreaterFlat, 16, "false-wall-west:16 habbanya-erg:16 the-great-flat:15 wind-pass:16"},
	{TheMinorErg, 5, "false-wall-east:5 false-wall-south:5 harg-pass:5 pasty-mesa:5 the-minor-erg:6"},
	{TheMinorErg, 6, "false-wall-east:6 pasty-mesa:6 the-minor-erg:5 the-minor-erg:7"},
	{TheMinorErg, 7, "false-wall-east:7 pasty-mesa:7 the-minor-erg:6 the-minor-erg:8"},
	{TheMinorErg, 8, "false-wall-east:8 pasty-mesa:8 shield-wall:8 the-minor-erg:7"},
	{Tsimpo, 11, "broken-land:11 carthag:11 imperial-basin:11 old-gap:11 tsimpo:12"},
	{Tsimpo, 12, "broken-land:12 carthag:11 hagga-basin:12 plastic-basin:12 tsimpo:11 tsimpo:13"},
	{Tsimpo, 13, "hagga-basin:13 plastic-basin:13 tsimpo:12"},
	{TueksSietch, 5, "false-wall-south:5 pasty-mesa:5 south-mesa:5"},
	{WindPass, 14, "hagga-basin:13 plastic-basin:14 polar-sink wind-pass:15"},
	{WindPass, 15, "polar-sink the-great-flat:15 wind-pass:14 wind-pass:16"},
	{WindPass, 16, "false-wall-west:16 polar-sink the-greater-flat:16 wind-pass:15 wind-pass:17 wind-pass-north:17"},
	{WindPass, 17, "cielago-west:18 false-wall-west:17 wind-pass:16 wind-pass-north:17"},
	{WindPassNorth, 17, "polar-sink wind-pass:16 wind-pass:17 wind-pass-north:18"},
	{WindPassNorth, 18, "cielago-north:1 cielago-west:18 polar-sink wind-pass-north:17"},
}
