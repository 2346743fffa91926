package record

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"arrakis/dune/enum"
	"arrakis/internal/store"
)

const (
	// minRuleSetGameCount keeps a rare rule set, which could identify a private table, out of the statistics by rule set.
	minRuleSetGameCount = 5
	maxListedRuleSets   = 50
)

// StatisticsQuery selects the games that Statistics counts.
type StatisticsQuery struct {
	PlayerMix string `query:"players" maxLength:"64" doc:"people (no bots; the default), mixed, or solo (one person)."`
	RuleSet   string `query:"rules" maxLength:"2000" doc:"One of rule_sets. By default all games."`
}

// Statistics sums the finished games of a server. It identifies no table and no player.
type Statistics struct {
	GameCount       int            `json:"games"`
	AverageLastTurn float64        `json:"average_turn"`
	ByFaction       []Tally        `json:"by_faction"`
	ByWinReason     []Tally        `json:"by_reason" doc:"Each game has one kind of win, so wins equals games."`
	RuleSets        []RuleSetCount `json:"rule_sets" doc:"The 50 most played of those with at least five games."`
}

// RuleSetCount is the number of games with one rule set.
type RuleSetCount struct {
	RuleSet   string `json:"rules" doc:"The rule options, separated by commas, or basic."`
	GameCount int    `json:"games"`
}

// GetStatistics returns the statistics of the games that query selects. A rare rule set has those of no games.
func (s *Service) GetStatistics(ctx context.Context, query StatisticsQuery) (Statistics, error) {
	if err := normalizeKeyword("players", &query.PlayerMix, playerMixNames...); err != nil {
		return Statistics{}, err
	}
	mix := cmp.Or(store.PlayerMix(query.PlayerMix), store.PeopleOnly)
	ruleSet := cmp.Or(normalizeRuleSet(query.RuleSet), store.AllRuleSets)
	s.applyNewResults(ctx)
	totals, err := s.results.ListTotals(ctx, mix, ruleSet)
	if err != nil {
		return Statistics{}, err
	}
	statistics := sumTotals(totals)
	if ruleSet != store.AllRuleSets && statistics.GameCount < minRuleSetGameCount {
		statistics = sumTotals(nil)
	}
	ruleSets, err := s.results.ListRuleSets(ctx, mix, minRuleSetGameCount, maxListedRuleSets)
	for _, count := range ruleSets {
		statistics.RuleSets = append(statistics.RuleSets, RuleSetCount(count))
	}
	return statistics, err
}

// normalizeRuleSet returns the stored form of names that are separated by commas or spaces, in any order and case.
func normalizeRuleSet(text string) string {
	names := strings.Fields(strings.ReplaceAll(enum.NormalizeName(text), ",", " "))
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ",")
}

func sumTotals(totals []store.ResultTotal) Statistics {
	statistics := Statistics{RuleSets: []RuleSetCount{}}
	byFaction, byWinReason := tallySet{}, tallySet{}
	turnCount := 0
	for _, total := range totals {
		if total.Faction != "" {
			byFaction.addGames(total.Faction, total.GameCount, total.WinCount)
			continue
		}
		byWinReason.addGames(total.WinReason, total.GameCount, total.GameCount)
		statistics.GameCount += total.GameCount
		turnCount += total.TurnCount
	}
	statistics.AverageLastTurn = float64(turnCount) / float64(max(statistics.GameCount, 1))
	statistics.ByFaction, statistics.ByWinReason = byFaction.listByGameCount(), byWinReason.listByGameCount()
	return statistics
}
