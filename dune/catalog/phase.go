package catalog

import "arrakis/dune/enum"

// Phase is a part of the turn, or the time before or after all turns.
type Phase uint8

// The phases.
const (
	Setup Phase = iota + 1
	Storm
	SpiceBlow
	Charity
	Bidding
	Revival
	Movement
	Battle
	Collection
	MentatPause
	GameOver
	NumPhases
)

var phaseNames = enum.NamesFromList[Phase]("phase",
	"setup", "storm", "spice-blow", "charity", "bidding", "revival",
	"movement", "battle", "collection", "mentat-pause", "game-over")

func (p Phase) String() string { return phaseNames.NameOf(p) }

// MarshalText writes the name used in the notation.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the name used in the notation.
func (p *Phase) UnmarshalText(name []byte) error { return phaseNames.Parse(p, name) }
