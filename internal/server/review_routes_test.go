package server_test

import (
	"testing"
	"time"

	"arrakis/internal/server"
)

func TestOnlyANewReviewCountsAgainstTheRateLimit(t *testing.T) {
	runWithFixture(t, server.Limits{Lookups: server.Rate{Interval: time.Hour, Burst: 1}}, func(f *fixture) {
		f.startGame(liveClock, `phase=collection harkonnen={forces={carthag:11=1 arrakeen:10=1 sietch-tabr:14=1 tueks-sietch:5=1}} emperor={} guild={}`)
		f.advanceClock(10 * time.Minute)
		f.assertResponse(f.sendRequest("", get, f.tablePath+"/review", nil), 200, `"status":"absent"`)
		f.sendRequest("", get, "/api/codes/FIXED", nil)
		f.assertResponse(f.sendRequest("", post, f.tablePath+"/request-review", nil), 429, "too many reviews")
		f.advanceClock(time.Hour)
		for range 2 {
			f.assertResponse(f.sendRequest("", post, f.tablePath+"/request-review", nil), 200, `"status":"queued"`)
		}
	})
}
