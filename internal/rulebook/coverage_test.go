// Package rulebook_test checks the pages in docs/rules against the rest of the repository.
package rulebook_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("../..")

	ruleDefinitionPattern = regexp.MustCompile(`\*\*([A-Z]+-\d+)\*\*`)
	testFilePattern       = regexp.MustCompile(`_test\.go$|\.(test|spec)\.tsx?$`)
	// testNamePattern matches a test name or a comment that starts with a rule ID. An ID that is
	// only the expected rule of a refusal does not match.
	testNamePattern = regexp.MustCompile(`(["']|// )[A-Z]+-\d+([ ,:][^"\n]*|\n)`)
	ruleIDPattern   = regexp.MustCompile(`[A-Z]+-\d+`)
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func listPages(t *testing.T) []string {
	t.Helper()
	pages, err := fs.Glob(repository, "docs/rules/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("docs/rules has %d pages, error %v", len(pages), err)
	}
	return pages
}

// findTestedRules returns the set of rule IDs that occur in the name of a Go or client test.
func findTestedRules(t *testing.T) map[string]bool {
	t.Helper()
	testedRules := map[string]bool{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if slices.Contains([]string{".git", "node_modules"}, path.Base(name)) && entry.IsDir() {
			return fs.SkipDir
		}
		if err == nil && testFilePattern.MatchString(name) {
			testNames := testNamePattern.FindAllString(readFile(t, name), -1)
			for _, id := range ruleIDPattern.FindAllString(strings.Join(testNames, " "), -1) {
				testedRules[id] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return testedRules
}

func TestEveryRuleHasATest(t *testing.T) {
	testedRules := findTestedRules(t)
	for _, page := range listPages(t) {
		for _, match := range ruleDefinitionPattern.FindAllStringSubmatch(readFile(t, page), -1) {
			if !testedRules[match[1]] {
				t.Errorf("%s: no test name starts with %s", page, match[1])
			}
		}
	}
}
