package dunetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// publicListKeys are the view's fields that list every candidate card or leader, secret or not.
var publicListKeys = []string{"may_hold", "may_deck", "leaders"}

// findValue returns the path of each string or key equal to name in decoded JSON, except under skippedKeys.
func findValue(path string, value any, name string, skippedKeys []string) (paths []string) {
	switch value := value.(type) {
	case string:
		if value == name {
			return []string{path}
		}
	case []any:
		for i, element := range value {
			paths = append(paths, findValue(fmt.Sprintf("%s[%d]", path, i), element, name, skippedKeys)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			// The field "shield" holds a player's secrets, and does not name the card.
			if key == name && key != "shield" {
				paths = append(paths, path+"."+key)
			}
			if !slices.Contains(skippedKeys, key) {
				paths = append(paths, findValue(path+"."+key, value[key], name, skippedKeys)...)
			}
		}
	}
	return paths
}

const ellipsis = "..."

// validateFields returns fields as decoded JSON, after checking that they decode into target. Without that check, a misspelt
// key that is expected to be absent would always match.
func (g *Game) validateFields(fields *orderedObject, target any) any {
	g.t.Helper()
	text := strings.NewReplacer(`,"`+ellipsis+`"`, "", `"`+ellipsis+`"`, "").Replace(string(mustMarshal(fields)))
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	g.requireNoError("the expectation", decoder.Decode(target))
	return toGenericJSON(fields)
}

func isEmptyValue(value any) bool {
	list, isList := value.([]any)
	fields, isObject := value.(map[string]any)
	if isList || isObject {
		return len(list)+len(fields) == 0
	}
	return value == nil || value == false || value == 0.0 || value == "" || value == "none"
}

func findMismatches(path string, expected, actual any) (mismatches []string) {
	same := isEmptyValue(actual)
	if fields, ok := expected.(map[string]any); ok && len(fields) > 0 {
		others, _ := actual.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			mismatches = append(mismatches, findMismatches(path+"."+key, fields[key], others[key])...)
		}
		return mismatches
	} else if list, ok := expected.([]any); ok && len(list) > 0 {
		others, _ := actual.([]any)
		same = listsMatch(path, list, others)
	} else if !isEmptyValue(expected) {
		same = expected == actual
	}
	if same {
		return nil
	}
	return []string{fmt.Sprintf("%s: expected %s, actual %s", strings.TrimPrefix(path, "."), mustMarshal(expected), mustMarshal(actual))}
}

var orderedKeys = []string{"treachery_deck", "spice_deck", "spice_discard", "spice_discard_b", "storm_order", "order", "queue"}

func listsMatch(path string, expected, actual []any) bool {
	allowsMore := expected[len(expected)-1] == ellipsis
	if allowsMore {
		expected = expected[:len(expected)-1]
	}
	inOrder := slices.Contains(orderedKeys, path[strings.LastIndex(path, ".")+1:])
	actual = slices.Clone(actual)
	for _, member := range expected {
		index := slices.IndexFunc(actual, func(other any) bool { return findMismatches("", member, other) == nil })
		if index < 0 || inOrder && index > 0 {
			return false
		}
		actual = slices.Delete(actual, index, index+1)
	}
	return allowsMore || len(actual) == 0
}
