package dunetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
)

// TypoSite is a key or string value in a JSON document that a test can misspell.
type TypoSite struct {
	FieldPattern       string // the field path without indexes, such as moves[].to
	IsKey              bool
	Line               int
	closingQuoteOffset int // offset of the closing quote
}

func (t TypoSite) String() string {
	return fmt.Sprintf("line %d, %s (key: %v)", t.Line, t.FieldPattern, t.IsKey)
}

// Misspell returns document with an extra letter at the site.
func (t TypoSite) Misspell(document []byte) []byte {
	return slices.Concat(document[:t.closingQuoteOffset], []byte("x"), document[t.closingQuoteOffset:])
}

var indexPattern = regexp.MustCompile(`\[\d+\]`)

// FieldPattern returns the path field without its indexes.
func FieldPattern(field string) string { return indexPattern.ReplaceAllString(field, "[]") }

// FindTypoSites returns the first key and the first string value for each field pattern in a valid document.
func FindTypoSites(document []byte) (typos []TypoSite) {
	decoder := json.NewDecoder(bytes.NewReader(document))
	addSite := func(shape string, key bool) {
		if !slices.ContainsFunc(typos, func(t TypoSite) bool { return t.FieldPattern == shape[1:] && t.IsKey == key }) {
			end := int(decoder.InputOffset()) - 1
			typos = append(typos, TypoSite{shape[1:], key, 1 + bytes.Count(document[:end], []byte("\n")), end})
		}
	}
	var read func(shape string)
	read = func(shape string) {
		token, _ := decoder.Token()
		if _, text := token.(string); text {
			addSite(shape, false)
		}
		if _, opens := token.(json.Delim); !opens {
			return
		}
		for decoder.More() {
			inner := shape + "[]"
			if token == json.Delim('{') {
				key, _ := decoder.Token()
				inner = fmt.Sprint(shape, ".", key)
				addSite(inner, true)
			}
			read(inner)
		}
		_, _ = decoder.Token() // the closing bracket
	}
	read("")
	return typos
}
