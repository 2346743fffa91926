package store

import (
	"context"
	"maps"
	"slices"

	"arrakis/internal/store/sqldb"
)

// AllRuleSets is the rule set of the totals that sum over every rule set.
const AllRuleSets = "*"

// A ResultTotal sums the results that have one player mix, rule set and kind of win.
type ResultTotal struct {
	ResultTotalKey
	GameCount int
	WinCount  int // of Faction
	TurnCount int // the sum of the last turns; 0 if Faction is set
}

// ResultTotalKey identifies a ResultTotal.
type ResultTotalKey struct {
	PlayerMix PlayerMix
	RuleSet   string
	Faction   string // only the games in which it had a seat; empty for all games
	WinReason string
}

const (
	totalKeyColumns = `players, rules, faction, reason`
	totalColumns    = totalKeyColumns + `, games, wins, turns`
)

func (t *ResultTotal) scanTargets() []any {
	return []any{&t.PlayerMix, &t.RuleSet, &t.Faction, &t.WinReason, &t.GameCount, &t.WinCount, &t.TurnCount}
}

// buildTotalInsertStatements returns the statements that insert totals into table, each ending in conflictClause.
// A statement has many rows, so that the totals of many rule sets fit in one transaction's timeout.
func buildTotalInsertStatements(table string, totals []ResultTotal, conflictClause string) (statements []sqldb.Statement) {
	const rowsPerStatement = 64
	for chunk := range slices.Chunk(totals, rowsPerStatement) {
		var values []any
		for _, t := range chunk {
			values = append(values, string(t.PlayerMix), t.RuleSet, t.Faction, t.WinReason, t.GameCount, t.WinCount, t.TurnCount)
		}
		rows := sqldb.RowPlaceholders(len(values), len(values)/len(chunk))
		statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO `+table+` (`+totalColumns+`) VALUES `+rows+` `+conflictClause, values...))
	}
	return statements
}

// buildContributionsSQL returns a query for the totalColumns that the results which match condition add to the totals.
func buildContributionsSQL(condition string) string {
	return `SELECT players, CASE WHEN is_for_all = 1 THEN '` + AllRuleSets + `' ELSE rules END AS rules, faction, reason, 1 AS games, wins, turns FROM (
			SELECT players, rules, faction, reason, CASE WHEN won THEN 1 ELSE 0 END AS wins, 0 AS turns FROM ` + buildResultJoinSQL(condition) + `
			UNION ALL SELECT players, rules, '', reason, 0, turn FROM results WHERE ` + condition + `
		) AS parts CROSS JOIN (SELECT 0 AS is_for_all UNION ALL SELECT 1) AS scopes`
}

// applyTotalChanges moves the queued changes into the totals. The transaction must hold result_lock.
func applyTotalChanges(ctx context.Context, tx sqldb.Querier) error {
	changes, err := sqldb.QueryAll(ctx, tx, (*ResultTotal).scanTargets, `DELETE FROM result_total_changes RETURNING `+totalColumns)
	if err != nil {
		return err
	}
	sums := map[ResultTotalKey]ResultTotal{}
	for _, change := range changes {
		sum := sums[change.ResultTotalKey]
		sums[change.ResultTotalKey] = ResultTotal{change.ResultTotalKey, sum.GameCount + change.GameCount, sum.WinCount + change.WinCount, sum.TurnCount + change.TurnCount}
	}
	return sqldb.ExecAll(ctx, tx, buildTotalInsertStatements(`result_totals`, slices.Collect(maps.Values(sums)), `ON CONFLICT (`+totalKeyColumns+`) DO UPDATE SET
		games = result_totals.games + excluded.games, wins = result_totals.wins + excluded.wins, turns = result_totals.turns + excluded.turns`))
}

// ListTotals returns the totals of one player mix and rule set.
func (r Results) ListTotals(ctx context.Context, mix PlayerMix, ruleSet string) ([]ResultTotal, error) {
	return sqldb.QueryAll(ctx, r.db, (*ResultTotal).scanTargets, `SELECT `+totalColumns+` FROM result_totals
		WHERE players = $1 AND rules = $2 AND games > 0`, sanitizeText(string(mix)), sanitizeText(ruleSet))
}

// A RuleSetCount is the number of games that were played with one rule set.
type RuleSetCount struct {
	RuleSet   string
	GameCount int
}

// ListRuleSets returns up to limit rule sets that have at least minGameCount games of one player mix, most played first.
func (r Results) ListRuleSets(ctx context.Context, mix PlayerMix, minGameCount, limit int) ([]RuleSetCount, error) {
	return sqldb.QueryAll(ctx, r.db, func(c *RuleSetCount) []any { return []any{&c.RuleSet, &c.GameCount} },
		`SELECT rules, CAST(SUM(games) AS BIGINT) FROM result_totals WHERE players = $1 AND faction = '' AND rules <> $2
		GROUP BY rules HAVING CAST(SUM(games) AS BIGINT) >= $3 ORDER BY 2 DESC, rules LIMIT $4`, sanitizeText(string(mix)), AllRuleSets, minGameCount, limit)
}

// ListTotalErrors returns what must be added to the totals, queued changes included, to make them the sums of the results.
// It reads every result.
func (r Results) ListTotalErrors(ctx context.Context) ([]ResultTotal, error) {
	const negatedColumns = totalKeyColumns + `, -games, -wins, -turns`
	return sqldb.QueryAll(ctx, r.db, (*ResultTotal).scanTargets,
		`SELECT `+totalKeyColumns+`, CAST(SUM(games) AS BIGINT), CAST(SUM(wins) AS BIGINT), CAST(SUM(turns) AS BIGINT) FROM (`+buildContributionsSQL(`TRUE`)+`
			UNION ALL SELECT `+negatedColumns+` FROM result_totals UNION ALL SELECT `+negatedColumns+` FROM result_total_changes
		) AS terms GROUP BY `+totalKeyColumns+` HAVING SUM(games) <> 0 OR SUM(wins) <> 0 OR SUM(turns) <> 0`)
}
