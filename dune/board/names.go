package board

import (
	"strconv"

	"arrakis/dune/enum"
)

var (
	territoryNames = enum.NamesFromRows[Territory]("territory", territories[:], func(t territoryInfo) string { return t.id })
	locationNames  = enum.NamesFromRows[Location]("location", locations[:], func(l locationInfo) string { return l.id })
)

func formatLocationID(t Territory, sector int) string {
	if sector == 0 {
		return t.String()
	}
	return t.String() + ":" + strconv.Itoa(sector)
}

// Name returns the printed name.
func (t Territory) Name() string { return territories[t].name }

func (t Territory) String() string { return territoryNames.NameOf(t) }

// MarshalText writes the name used in the notation.
func (t Territory) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the name used in the notation.
func (t *Territory) UnmarshalText(name []byte) error { return territoryNames.Parse(t, name) }

func (l Location) String() string { return locationNames.NameOf(l) }

// MarshalText writes the name used in the notation.
func (l Location) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the name used in the notation.
func (l *Location) UnmarshalText(name []byte) error { return locationNames.Parse(l, name) }
