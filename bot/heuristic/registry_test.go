package heuristic

import (
	"slices"
	"testing"

	"arrakis/dune"
)

func TestHandlerTablesNameRegisteredSteps(t *testing.T) {
	for stepName := range groupHandlersByStep() {
		if !slices.Contains(dune.Rules().StepNames(), stepName) {
			t.Errorf("a handler is listed for unknown step %q", stepName)
		}
	}
}
