package bot

import (
	"iter"
	"maps"
	"slices"
	"testing"

	"arrakis/dune"
)

func TestPoliciesNameRegisteredSteps(t *testing.T) {
	for _, stepNames := range []iter.Seq[string]{maps.Keys(searchedSteps), maps.Keys(maxNoiseByStep)} {
		for stepName := range stepNames {
			if !slices.Contains(dune.Rules().StepNames(), stepName) {
				t.Errorf("a policy lists unknown step %q", stepName)
			}
		}
	}
}
