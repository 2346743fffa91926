package codec

import (
	"reflect"
	"slices"
)

// idCount is the number of values that a one-byte identifier can have.
const idCount = 256

// idNames caches the names of an identifier type, which make up most of a save.
type idNames struct {
	typ         reflect.Type
	quotedNames [idCount]string
	sortRanks   [idCount]int // the index of each name in alphabetical order
	idsByName   map[string]byte
}

func newIDNames(typ reflect.Type) *idNames {
	names := &idNames{typ: typ, idsByName: map[string]byte{}}
	value := reflect.New(typ).Elem()
	for id := range names.quotedNames {
		value.SetUint(uint64(id))
		name := addressAs[namedValue](value).String()
		names.quotedNames[id] = `"` + name + `"`
		if parsedID, err := names.parseID([]byte(name)); err == nil {
			names.idsByName[name] = parsedID
		}
	}
	sortedNames := slices.Sorted(slices.Values(names.quotedNames[:]))
	for id, name := range names.quotedNames {
		names.sortRanks[id], _ = slices.BinarySearch(sortedNames, name)
	}
	return names
}

// parseID returns the identifier with the given name. A name that is not cached goes to the type's UnmarshalText.
func (n *idNames) parseID(name []byte) (byte, error) {
	if id, ok := n.idsByName[string(name)]; ok {
		return id, nil
	}
	value := reflect.New(n.typ).Elem()
	err := addressAs[namedValue](value).UnmarshalText(name)
	return byte(value.Uint()), err
}
