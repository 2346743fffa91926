package systemtest

import (
	"slices"
	"testing"

	"arrakis/internal/profile"
	"arrakis/internal/record"
	"arrakis/internal/store"
)

// createProfiles returns the tokens of count new profiles.
func (c *retryingClient) createProfiles(count int) (tokens []string) {
	for range count {
		token := store.NewToken()
		mustSucceed(c.sendWithRetry(apiRequest{token: token, path: "/api/profile", body: map[string]string{"name": "Player"}}, nil))
		tokens = append(tokens, token)
	}
	return tokens
}

// startRatedGame starts a rated game between the profiles of tokens.
func (c *retryingClient) startRatedGame(tokens []string) *remoteGame {
	settings := newFastSettings(len(tokens))
	settings.IsRated = true
	return c.startGameWithTokens(tokens, settings)
}

// verifyResults checks that games, which are all the finished ones, count once in the statistics, and that those between
// the profiles of ratedTokens count once in the record and the rating of each.
func (c *retryingClient) verifyResults(t *testing.T, ratedTokens []string, games []*remoteGame) {
	t.Helper()
	ratedCount := len(slices.DeleteFunc(slices.Clone(games), func(g *remoteGame) bool { return !slices.Equal(g.tokens, ratedTokens) }))
	for mix, expected := range map[string]int{"people": ratedCount, "mixed": len(games) - ratedCount} {
		var statistics record.Statistics
		mustSucceed(c.sendWithRetry(apiRequest{path: "/api/statistics?players=" + mix}, &statistics))
		if statistics.GameCount != expected {
			t.Errorf("the statistics of %s count %d games, expected %d", mix, statistics.GameCount, expected)
		}
	}
	for _, token := range ratedTokens {
		var own struct{ Profile profile.Profile }
		mustSucceed(c.sendWithRetry(apiRequest{token: token, path: "/api/profile"}, &own))
		var actual record.Record
		mustSucceed(c.sendWithRetry(apiRequest{token: token, path: "/api/records/" + string(own.Profile.ID)}, &actual))
		if ratedCount == 0 || actual.GameCount != ratedCount || actual.Rating.GameCount != ratedCount {
			t.Errorf("a record has %d games and its rating %d, expected %d", actual.GameCount, actual.Rating.GameCount, ratedCount)
		}
	}
}
