package sim_test

import (
	"reflect"
	"slices"
	"testing"

	"arrakis/bot"
	"arrakis/bot/sim"
)

func TestAuditRanksStepsAndDoesNotDependOnTheWorkerCount(t *testing.T) {
	runAudit := func(workerCount int) []sim.StepLoss {
		losses, err := sim.Batch{RuleSetName: "basic", PlayerCount: 3, Seed: 3, GameCount: 3, WorkerCount: workerCount}.RunAudit(t.Context(), bot.Easy, 2)
		if err != nil {
			t.Fatal(err)
		}
		return losses
	}
	losses := runAudit(1)
	if !slices.ContainsFunc(losses, func(loss sim.StepLoss) bool {
		return loss.StepName == "turn" && loss.SampleCount == 3 && loss.ChoicesPerGame > 1
	}) {
		t.Errorf("the step turn is not sampled once in each game: %+v", losses)
	}
	if losses[0].LossPerGame <= losses[len(losses)-1].LossPerGame {
		t.Errorf("the losses are not in descending order: %+v", losses)
	}
	if actual := runAudit(3); !reflect.DeepEqual(actual, losses) {
		t.Errorf("three workers give %+v, and one gives %+v", actual, losses)
	}
}
