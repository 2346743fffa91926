package catalog

import (
	"arrakis/dune/board"
	"arrakis/dune/enum"
)

// Faction identifies a faction, and so the seat that plays it.
type Faction uint8

// Factions is a set of factions.
type Factions = enum.Set[Faction]

// The factions.
const (
	Atreides Faction = iota + 1
	BeneGesserit
	Emperor
	Fremen
	Guild
	Harkonnen
	Ixians
	Tleilaxu
	CHOAM
	Richese
	Ecaz
	Moritani
	NumFactions
)

// The printed sets of pieces that are identified by a faction. A new faction is not added to them.
const (
	NexusDeck        Factions = 1<<Moritani - 1
	AmbassadorTokens          = NexusDeck &^ (1 << (Moritani - 1))
)

// ForcesPerFaction is the number of force tokens that every faction owns.
const ForcesPerFaction = 20

// Sheet holds the structural traits on a faction's sheet, which all editions share. Its numbers are in Edition, and its
// abilities in package faction.
type Sheet struct {
	ID, Name      string
	Homeworld     board.Territory
	EliteCount    int8 // the number of its starred forces
	EliteName     string
	ElitePart     AdvancedPart // the part that gives it elite forces, of which one can be revived a turn
	HasBasicElite bool         // its elite exist in Basic too and revive like any force

	// EliteHomeworld is a second homeworld, which holds its elite reserves in the Advanced game (HOME-2).
	EliteHomeworld board.Territory
	// HomeworldTracksElite gives it elite forces in a Basic game that uses homeworlds (HOME-41).
	HomeworldTracksElite bool
	// SharesTerritories lets it and its ally occupy the same territories, where they count as one faction (ECAZ-37, ECAZ-38).
	SharesTerritories bool

	// The components that only some factions have.
	HasAdvisors, HasMobileStronghold, HasCache, HasNoFields, HasAmbassadors, HasTerrorTokens bool
	// UsesDukeVidal puts Duke Prad Vidal in the game.
	UsesDukeVidal bool

	// The advantages that decide who knows which leader was captured or executed.
	CapturesLeaders     bool // SECRET-17
	RevivesGholas       bool // TLE-27
	SeesFaceDownLeaders bool // in the Tanks (TLE-19)
}

var sheets = [NumFactions]Sheet{
	Atreides: {
		ID: "atreides", Name: "Atreides", Homeworld: board.Caladan,
	},
	BeneGesserit: {
		ID: "bene-gesserit", Name: "Bene Gesserit", Homeworld: board.WallachIx,
		HasAdvisors: true,
	},
	Emperor: {
		ID: "emperor", Name: "Emperor", Homeworld: board.Kaitain,
		EliteCount: 5, EliteName: "Sardaukar", ElitePart: SardaukarPart, EliteHomeworld: board.SalusaSecundus,
	},
	Fremen: {
		ID: "fremen", Name: "Fremen", Homeworld: board.SouthernHemisphere,
		EliteCount: 3, EliteName: "Fedaykin", ElitePart: FedaykinPart, HomeworldTracksElite: true,
	},
	Guild: {
		ID: "guild", Name: "Spacing Guild", Homeworld: board.Junction,
	},
	Harkonnen: {
		ID: "harkonnen", Name: "Harkonnen", Homeworld: board.GiediPrime,
		CapturesLeaders: true,
	},
	Ixians: {
		ID: "ixians", Name: "Ixians", Homeworld: board.Ix,
		EliteCount: 7, EliteName: "Cyborg", HasBasicElite: true,
		HasMobileStronghold: true,
	},
	Tleilaxu: {
		ID: "tleilaxu", Name: "Tleilaxu", Homeworld: board.Tleilax,
		RevivesGholas: true, SeesFaceDownLeaders: true,
	},
	CHOAM: {
		ID: "choam", Name: "CHOAM", Homeworld: board.Tupile,
	},
	Richese: {
		ID: "richese", Name: "Richese", Homeworld: board.RicheseWorld,
		HasCache: true, HasNoFields: true,
	},
	Ecaz: {
		ID: "ecaz", Name: "Ecaz", Homeworld: board.EcazWorld,
		SharesTerritories: true, HasAmbassadors: true, UsesDukeVidal: true,
	},
	Moritani: {
		ID: "moritani", Name: "Moritani", Homeworld: board.Grumman,
		HasTerrorTokens: true, UsesDukeVidal: true,
	},
}

// SheetNumbers holds the numbers on a faction's sheet in one edition.
type SheetNumbers struct {
	StartSpice, FreeRevivals, HandLimit int
	StartTerritory                      board.Territory // where StartForces begin, unless the faction chooses
	StartForces, StartElite             int8
}

var firstEditionSheetNumbers = [NumFactions]SheetNumbers{
	Atreides:     {StartSpice: 10, FreeRevivals: 2, HandLimit: 4, StartTerritory: board.Arrakeen, StartForces: 10},
	BeneGesserit: {StartSpice: 5, FreeRevivals: 1, HandLimit: 4, StartTerritory: board.PolarSink, StartForces: 1},
	Emperor:      {StartSpice: 10, FreeRevivals: 1, HandLimit: 4},
	Fremen:       {StartSpice: 3, FreeRevivals: 3, HandLimit: 4},
	Guild:        {StartSpice: 5, FreeRevivals: 1, HandLimit: 4, StartTerritory: board.TueksSietch, StartForces: 5},
	Harkonnen:    {StartSpice: 10, FreeRevivals: 2, HandLimit: 8, StartTerritory: board.Carthag, StartForces: 10},
	Ixians:       {StartSpice: 10, FreeRevivals: 1, HandLimit: 4, StartTerritory: board.HiddenMobileStronghold, StartForces: 3, StartElite: 3},
	Tleilaxu:     {StartSpice: 5, FreeRevivals: 2, HandLimit: 4},
	CHOAM:        {StartSpice: 2, FreeRevivals: 0, HandLimit: 5},
	Richese:      {StartSpice: 5, FreeRevivals: 2, HandLimit: 4},
	Ecaz:         {StartSpice: 12, FreeRevivals: 2, HandLimit: 4, StartTerritory: board.ImperialBasin, StartForces: 6},
	Moritani:     {StartSpice: 12, FreeRevivals: 2, HandLimit: 4},
}

var factionNames = enum.NamesFromRows[Faction]("faction", sheets[:], func(s Sheet) string { return s.ID })

// Sheet returns the faction's sheet.
func (f Faction) Sheet() *Sheet { return &sheets[f] }

// Set returns the set of f alone, which is empty if f is 0.
func (f Faction) Set() Factions { return Factions(0).With(f) }

func (f Faction) String() string { return factionNames.NameOf(f) }

// MarshalText writes the name used in the notation.
func (f Faction) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name used in the notation.
func (f *Faction) UnmarshalText(name []byte) error { return factionNames.Parse(f, name) }
