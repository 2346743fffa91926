package catalog

import (
	"arrakis/dune/board"
	"arrakis/dune/enum"
)

// TechToken identifies a Tech Token.
type TechToken uint8

// The Tech Tokens.
const (
	AxlotlTanks TechToken = iota + 1
	Heighliners
	SpiceProduction
	NumTechs
)

// TechTokenSetSize is the number of Tech Tokens that count as a stronghold.
const TechTokenSetSize = int(NumTechs) - 1

var techNames = enum.NamesFromList[TechToken]("Tech Token",
	"axlotl-tanks", "heighliners", "spice-production")

func (t TechToken) String() string { return techNames.NameOf(t) }

// MarshalText writes the name used in the notation.
func (t TechToken) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the name used in the notation.
func (t *TechToken) UnmarshalText(name []byte) error { return techNames.Parse(t, name) }

// Skill identifies a Leader Skill card.
type Skill uint8

// The skills.
const (
	Bureaucrat Skill = iota + 1
	Diplomat
	KillerMedic
	MasterOfAssassins
	Mentat
	Planetologist
	PranaBinduAdept
	RihaniDecipherer
	Sandmaster
	Smuggler
	SpiceBanker
	SukGraduate
	SwordmasterOfGinaz
	Warmaster
	NumSkills
)

var skillNames = enum.NamesFromList[Skill]("skill",
	"bureaucrat", "diplomat", "killer-medic", "master-of-assassins", "mentat", "planetologist",
	"prana-bindu-adept", "rihani-decipherer", "sandmaster", "smuggler", "spice-banker", "suk-graduate",
	"swordmaster-of-ginaz", "warmaster")

// Name returns the printed name.
func (s Skill) Name() string {
	return [NumSkills]string{
		"", "Bureaucrat", "Diplomat", "Killer Medic", "Master of Assassins", "Mentat", "Planetologist", "Prana Bindu Adept",
		"Rihani Decipherer", "Sandmaster", "Smuggler", "Spice Banker", "Suk Graduate", "Swordmaster of Ginaz", "Warmaster",
	}[s]
}

func (s Skill) String() string { return skillNames.NameOf(s) }

// MarshalText writes the name used in the notation.
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name used in the notation.
func (s *Skill) UnmarshalText(name []byte) error { return skillNames.Parse(s, name) }

// TerrorToken identifies a Terror token.
type TerrorToken uint8

// The Terror tokens.
const (
	Assassination TerrorToken = iota + 1
	Atomics
	Extortion
	Robbery
	Sabotage
	SneakAttack
	NumTerrors
)

var terrorNames = enum.NamesFromList[TerrorToken]("Terror token",
	"assassination", "atomics", "extortion", "robbery", "sabotage", "sneak-attack")

func (t TerrorToken) String() string { return terrorNames.NameOf(t) }

// MarshalText writes the name used in the notation.
func (t TerrorToken) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the name used in the notation.
func (t *TerrorToken) UnmarshalText(name []byte) error { return terrorNames.Parse(t, name) }

// NoField identifies a No-Field token.
type NoField uint8

// The No-Field tokens.
const (
	NoField0 NoField = iota + 1
	NoField3
	NoField5
	NumNoFields
)

var noFieldNames = enum.NamesFromList[NoField]("No-Field token",
	"no-field-0", "no-field-3", "no-field-5")

func (n NoField) String() string { return noFieldNames.NameOf(n) }

// MarshalText writes the name used in the notation.
func (n NoField) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads the name used in the notation.
func (n *NoField) UnmarshalText(name []byte) error { return noFieldNames.Parse(n, name) }

// Value returns how many forces the token stands for.
func (n NoField) Value() int { return [NumNoFields]int{NoField3: 3, NoField5: 5}[n] }

// Discovery identifies a Discovery token.
type Discovery uint8

// The Discovery tokens.
const (
	Cistern Discovery = iota + 1
	EcologicalTestingStation
	JacurutuSietch
	Shrine
	OrgizProcessingStation
	OrnithopterToken
	SpiceStash
	TreacheryCardStash
	NumDiscoveries
)

var discoveryNames = enum.NamesFromList[Discovery]("Discovery token",
	"cistern", "ecological-testing-station", "jacurutu-sietch", "shrine", "orgiz-processing-station", "ornithopter",
	"spice-stash", "treachery-card-stash")

func (d Discovery) String() string { return discoveryNames.NameOf(d) }

// MarshalText writes the name used in the notation.
func (d Discovery) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the name used in the notation.
func (d *Discovery) UnmarshalText(name []byte) error { return discoveryNames.Parse(d, name) }

// IsHiereg reports whether the token is of the Hiereg stack, not the Smuggler one.
func (d Discovery) IsHiereg() bool { return d <= Shrine }

// KnownTo returns the faction that may look at the token while it lies face down (DISC-11).
func (d Discovery) KnownTo() Faction {
	if d.IsHiereg() {
		return Fremen
	}
	return Guild
}

// Territory returns the territory that the token becomes when revealed, if any.
func (d Discovery) Territory() board.Territory {
	return [NumDiscoveries]board.Territory{
		Cistern:                  board.Cistern,
		EcologicalTestingStation: board.EcologicalTestingStation,
		JacurutuSietch:           board.JacurutuSietch,
		Shrine:                   board.Shrine,
		OrgizProcessingStation:   board.OrgizProcessingStation,
	}[d]
}
