package calibration_test

import (
	"testing"

	"arrakis/analysis/review"
	"arrakis/analysis/review/calibration"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/game"
)

// overconfidentModel forecasts 95% for every faction.
type overconfidentModel struct{ review.Model }

func (overconfidentModel) EstimateChances(*game.Game) (chances review.Chances, ok bool) {
	for faction := range chances {
		chances[faction] = 0.95
	}
	return chances, true
}

func TestTheEmbeddedModelIsCalibratedAndAnOverconfidentOneIsNot(t *testing.T) {
	measure := func(gameCount int, model review.Model) calibration.Report {
		report, err := calibration.Measure(t.Context(), sim.Batch{RuleSetName: "advanced", Seed: 7100, GameCount: gameCount}, bot.Medium, func() review.Model { return model })
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	if report := measure(150, bot.NewAnalyst()); report.MeanError > 0.05 || report.BrierScore >= report.BaselineBrierScore {
		t.Errorf("the embedded model has %+v, expected a mean error of at most 0.05 and a Brier score below the baseline", report)
	}
	if report := measure(5, overconfidentModel{}); report.MeanError < 0.5 || report.Bins[9].Count == 0 || report.Bins[0].Count != 0 {
		t.Errorf("the overconfident model has %+v, expected a mean error of at least 0.5, all in the last bin", report)
	}
}
