package sim

import (
	"math/rand/v2"
	"testing"
)

func TestConfidenceIntervalHas95PercentCoverage(t *testing.T) {
	const share, trialCount = 0.7, 2000
	rng := rand.New(rand.NewPCG(1, 1))
	coveredCount := 0
	for range trialCount {
		scores := make([]seatCounts, 100)
		for i := range scores { // a whole alliance wins or loses together
			scores[i].total = float64(1 + rng.IntN(4))
			if rng.Float64() < share {
				scores[i].firstKind = scores[i].total
			}
		}
		if _, low, high := confidenceInterval(scores); low <= share && share <= high {
			coveredCount++
		}
	}
	if coveredCount < trialCount*93/100 || coveredCount > trialCount*97/100 {
		t.Errorf("the interval covered the true share in %d of %d trials, expected 93%% to 97%%", coveredCount, trialCount)
	}
}
