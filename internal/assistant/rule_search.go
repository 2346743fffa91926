package assistant

import (
	"cmp"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"arrakis/docs/rules"
)

const maxRuleCount = 5

// ruleStartPattern matches the start of a rule, which is a list item or a table row, or of a heading, which ends one.
var ruleStartPattern = regexp.MustCompile(`(?m)^(?:[-|] \*\*([A-Z]+-\d+)\*\*|#)`)

type ruleText struct{ id, text, lowerCaseText string }

var listRules = sync.OnceValue(func() (texts []ruleText) {
	names, _ := fs.Glob(rules.Pages, "*.md") // the pattern is valid
	for _, name := range names {
		content, _ := rules.Pages.ReadFile(name) // it is embedded
		page := string(content) + "\n#"
		starts := ruleStartPattern.FindAllStringSubmatchIndex(page, -1)
		for i, start := range starts {
			if start[2] >= 0 {
				text := strings.TrimSpace(page[start[0]:starts[i+1][0]])
				texts = append(texts, ruleText{page[start[2]:start[3]], text, strings.ToLower(text)})
			}
		}
	}
	return texts
})

var stopWords = strings.Fields("a an and are can do does how i in is it my of on the to what when where who why you")

// scoreWord is higher the earlier word appears, since a rule begins with its subject, and if it names a piece.
func (r ruleText) scoreWord(word string) float64 {
	const halfScoreOffset = 100
	score := halfScoreOffset / float64(halfScoreOffset+strings.Index(r.lowerCaseText, word))
	if strings.Contains(r.lowerCaseText, "`"+word) {
		score++
	}
	return score
}

// findRules returns the rule whose ID is query, or else those that match its words best. A rarer word counts for more.
func findRules(query string) (found []string) {
	all := listRules()
	words := strings.FieldsFunc(strings.ToLower(query), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if index := slices.IndexFunc(all, func(rule ruleText) bool { return strings.EqualFold(rule.id, strings.Join(words, "-")) }); index >= 0 {
		return []string{all[index].text}
	}
	scores := map[string]float64{}
	for _, word := range words[:min(len(words), 20)] {
		if slices.Contains(stopWords, word) {
			continue
		}
		matches := slices.DeleteFunc(slices.Clone(all), func(rule ruleText) bool { return !strings.Contains(rule.lowerCaseText, word) })
		for _, rule := range matches {
			scores[rule.id] += math.Log(float64(len(all))/float64(len(matches))) * rule.scoreWord(word)
		}
	}
	for _, rule := range slices.SortedStableFunc(slices.Values(all), func(a, b ruleText) int { return cmp.Compare(scores[b.id], scores[a.id]) })[:maxRuleCount] {
		if scores[rule.id] > 0 {
			found = append(found, rule.text)
		}
	}
	return found
}
