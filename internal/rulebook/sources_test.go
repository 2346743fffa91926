package rulebook_test

import (
	"regexp"
	"strings"
	"testing"
)

var otherProgramPattern = regexp.MustCompile(`(?i)treachery[. ]online|dune ?bot|dune ?zone|dune-bench|quintine`)

// Players read these pages in the game. Comparisons belong in docs/conformance.md.
func TestRulesNameNoOtherProgram(t *testing.T) {
	for _, page := range listPages(t) {
		for i, line := range strings.Split(readFile(t, page), "\n") {
			name := otherProgramPattern.FindString(line)
			if name != "" {
				t.Errorf("%s:%d names %s", page, i+1, name)
			}
		}
	}
}
