package dunetest

import (
	_ "embed"
	"strings"
	"sync"
	"testing"
)

//go:embed rare.txt
var rareCoverageText string

// RareCoverage maps each step, verb and event kind that bot games seldom reach, such as "step retreat", to the name of
// a test that reaches it. That test fails if it no longer does.
var RareCoverage = sync.OnceValue(func() map[string]string {
	rare := map[string]string{}
	for line := range strings.Lines(rareCoverageText) {
		if words := strings.Fields(line); len(words) == 3 {
			rare[words[0]+" "+words[1]] = words[2]
		}
	}
	return rare
})

// coverageByTest maps each running test to the set of steps, verbs and event kinds that its games have reached.
var coverageByTest sync.Map

// getCoverageSet returns the coverage set of t. The first call registers a cleanup that checks it against rare.txt.
func getCoverageSet(t testing.TB) map[string]bool {
	stored, isRegistered := coverageByTest.LoadOrStore(t, map[string]bool{})
	seen, _ := stored.(map[string]bool)
	if isRegistered {
		return seen
	}
	t.Cleanup(func() {
		coverageByTest.Delete(t)
		for item, test := range RareCoverage() {
			if test == t.Name() && !seen[item] {
				t.Errorf("dunetest/rare.txt says that this test reaches the %s, and it does not", item)
			}
		}
	})
	return seen
}
