// Package rule declares the ID of each rule in docs/rules. IDs are citations for players: no logic branches on one.
package rule

import "arrakis/dune/enum"

//go:generate go run -C ../.. ./internal/generate/ruleids

// ID identifies a rule. The numeric values are never stored.
type ID uint16

// Count is the number of values, including None.
const Count = len(citations)

var names = enum.NamesFromRows[ID]("rule", citations[:], func(citation string) string { return citation })

// String returns the citation, such as "SHIP-3".
func (id ID) String() string { return names.NameOf(id) }

// MarshalText returns the citation.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText parses a citation.
func (id *ID) UnmarshalText(citation []byte) error { return names.Parse(id, citation) }
