// Package enum provides names, sets and piles for small integer identifiers.
// The zero value of every identifier means "none" and is never a member of a set.
package enum

import (
	"fmt"
	"strings"
)

// ID is an identifier that fits in a byte.
type ID interface{ ~uint8 }

// WideID is an identifier that may be too large for a set.
type WideID interface{ ~uint8 | ~uint16 }

// Names converts the identifiers of one type to and from their names.
type Names[T WideID] struct {
	noun      string
	names     []string
	idsByName map[string]T
}

// NamesFromRows builds the table from rows, which is indexed by identifier. Error messages call an identifier noun.
func NamesFromRows[T WideID, Row any](noun string, rows []Row, nameOf func(Row) string) Names[T] {
	table := Names[T]{noun: noun, idsByName: map[string]T{"": 0, "none": 0}}
	for id, row := range rows {
		table.names = append(table.names, nameOf(row))
		table.idsByName[nameOf(row)] = T(id)
	}
	return table
}

// NamesFromList builds the table for identifiers numbered from 1 in the order of names.
func NamesFromList[T ID](noun string, names ...string) Names[T] {
	return NamesFromRows[T](noun, append([]string{""}, names...), func(name string) string { return name })
}

// NamesFromStringer builds the table for the identifiers below count, from their String method.
func NamesFromStringer[T interface {
	WideID
	fmt.Stringer
}](noun string, count int) Names[T] {
	ids := make([]T, count)
	for i := range ids {
		ids[i] = T(i)
	}
	return NamesFromRows[T](noun, ids, T.String)
}

// NameOf returns the name of id, or the noun of the table if id is out of range.
func (n *Names[T]) NameOf(id T) string {
	if int(id) >= len(n.names) {
		return n.noun
	}
	return n.names[id]
}

// Parse sets *id from name, ignoring letter case and surrounding space.
func (n *Names[T]) Parse(id *T, name []byte) error {
	found, ok := n.idsByName[string(name)]
	if !ok {
		found, ok = n.idsByName[NormalizeName(string(name))]
	}
	if !ok {
		return fmt.Errorf("unknown %s %.40q", n.noun, name)
	}
	*id = found
	return nil
}

// NormalizeName converts name to lower case and trims surrounding space.
func NormalizeName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
