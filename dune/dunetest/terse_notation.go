package dunetest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

// orderedObject is a JSON object that remembers the order of its keys.
type orderedObject struct {
	keys   []string
	values map[string]any
}

func (o *orderedObject) set(key string, value any) {
	if o.values == nil {
		o.values = map[string]any{}
	}
	if _, ok := o.values[key]; !ok {
		o.keys = append(o.keys, key)
	}
	o.values[key] = value
}

func (o *orderedObject) setDefault(key string, value any) {
	if _, ok := o.values[key]; !ok {
		o.set(key, value)
	}
}

// getOrAddChild returns the object under a key, adding one if there is none.
func (o *orderedObject) getOrAddChild(key string) *orderedObject {
	child, ok := o.values[key].(*orderedObject)
	if !ok {
		child = &orderedObject{}
		o.set(key, child)
	}
	return child
}

func (o *orderedObject) MarshalJSON() ([]byte, error) {
	if o.values == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(o.values)
}

var tokenPattern = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[{}\[\]=]|[^\s,{}\[\]="]+`)

// parser parses the terse form of JSON. It panics on a syntax error, which fails the test.
type parser struct{ tokens []string }

func (p *parser) consume(expected string) bool {
	if len(p.tokens) == 0 || p.tokens[0] != expected {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) nextToken() string {
	if len(p.tokens) == 0 {
		panic("a bracket is not closed, or a value is missing")
	}
	next := p.tokens[0]
	p.tokens = p.tokens[1:]
	return next
}

// parseFields reads key=value pairs into o. A key alone is true, and a.b=1 is a={b=1}.
func (p *parser) parseFields(o *orderedObject, nested bool) *orderedObject {
	for nested && !p.consume("}") || !nested && len(p.tokens) > 0 {
		path := strings.Split(p.nextToken(), ".")
		parent := o
		for _, key := range path[:len(path)-1] {
			parent = parent.getOrAddChild(key)
		}
		key := path[len(path)-1]
		switch {
		case !p.consume("="):
			parent.set(key, true)
		case p.consume("{"):
			p.parseFields(parent.getOrAddChild(key), true)
		default:
			parent.set(key, p.parseValue())
		}
	}
	return o
}

func (p *parser) parseValue() any {
	switch word := p.nextToken(); word {
	case "{":
		return p.parseFields(&orderedObject{}, true)
	case "[":
		list := []any{}
		for !p.consume("]") {
			list = append(list, p.parseValue())
		}
		return list
	case "}", "]", "=":
		panic(fmt.Sprintf("found %s, expected a value", word))
	default:
		var literal any
		if json.Unmarshal([]byte(word), &literal) == nil {
			return literal
		}
		return word
	}
}

func parseTerse(text string) *orderedObject {
	p := parser{tokenPattern.FindAllString(text, -1)}
	return p.parseFields(&orderedObject{}, false)
}

// parseGame is parse for a position or a view. It moves top-level faction keys under "factions".
func parseGame(text string) *orderedObject {
	flat := parseTerse(text)
	result := &orderedObject{}
	for _, key := range flat.keys {
		if new(catalog.Faction).UnmarshalText([]byte(key)) != nil {
			result.set(key, flat.values[key])
		} else {
			result.getOrAddChild("factions").set(key, flat.getOrAddChild(key))
		}
	}
	return result
}

// ParseMove reads a move in the terse form: its seat, its verb, then its arguments.
func ParseMove(text string) (m engine.Move, err error) {
	p := parser{tokenPattern.FindAllString(text, -1)}
	if p.consume(verb.Close.String()) {
		return *dune.Close(), nil
	}
	move := &orderedObject{}
	move.set("by", p.nextToken())
	move.set("do", p.nextToken())
	err = json.Unmarshal(mustMarshal(p.parseFields(move, false)), &m)
	return m, err
}

func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// toGenericJSON returns value after a round trip through JSON into maps, slices and scalars.
func toGenericJSON(value any) (read any) {
	if err := json.Unmarshal(mustMarshal(value), &read); err != nil {
		panic(err)
	}
	return read
}

// FormatJSON returns a value's JSON, for comparing and for messages.
func FormatJSON(value any) string { return string(mustMarshal(value)) }
