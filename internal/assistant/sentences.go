package assistant

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"arrakis/dune/engine"
)

// quoteUserText marks text that a player may have written. The JSON string escapes line breaks and angle brackets, so the text
// can neither end the mark nor start a line.
func quoteUserText(text string) string {
	encoded, _ := json.Marshal(text) // a string cannot fail
	return "<quoted>" + string(encoded) + "</quoted>"
}

var placeholderPattern = regexp.MustCompile(`\{\w+\}`)

// fillTemplate returns the sentence of an event or a prompt. Pieces keep the names that moves use.
func fillTemplate(template string, params engine.EventParams) string {
	values := toFields(params)
	return placeholderPattern.ReplaceAllStringFunc(template, func(placeholder string) string {
		switch name := strings.Trim(placeholder, "{}"); name {
		case "quote":
			return quoteUserText(params.Quote)
		case "amount", "dial":
			return cmp.Or(formatValue(values[name]), "0")
		case "troops":
			return formatTroops(params.Troops, params.NoField)
		case "from", "to":
			return cmp.Or(formatValue(values[name]), "reserves")
		default:
			return cmp.Or(formatValue(values[name]), "none")
		}
	})
}

// toFields returns the JSON fields of value, without those named in omitted.
func toFields(value any, omitted ...string) (fields map[string]any) {
	encoded, _ := json.Marshal(value) // it was decoded from JSON
	_ = json.Unmarshal(encoded, &fields)
	for _, name := range omitted {
		delete(fields, name)
	}
	return fields
}

// formatValue writes a decoded JSON value without quotation marks. It must hold no player's text.
func formatValue(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		for _, element := range value {
			parts = append(parts, formatNested(element))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if text := formatNested(value[name]); text != "" {
				parts = append(parts, strings.TrimSuffix(strings.ReplaceAll(name, "_", " ")+" "+text, " true"))
			}
		}
	default:
		return fmt.Sprint(value)
	}
	return strings.Join(parts, ", ")
}

func formatNested(value any) string {
	text := formatValue(value)
	if strings.Contains(text, " ") {
		return "(" + text + ")"
	}
	return text
}

func formatJSON(value any) string {
	encoded, _ := json.Marshal(value) // it was decoded from JSON
	return string(encoded)
}
