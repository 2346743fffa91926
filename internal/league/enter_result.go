package league

import (
	"cmp"
	"slices"
	"strings"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

// EnterResult sets the result of a table, or adds a game that was played outside the pairings.
type EnterResult struct {
	SeasonNumber int     `json:"season,omitempty" doc:"By default the current one."`
	RoundNumber  int     `json:"round"`
	TableNumber  int     `json:"table,omitempty" doc:"From 1. Without it, the game is added to the round."`
	Result       *Result `json:"result,omitempty" doc:"Without it, the online table's own result counts again."`
	Reason       string  `json:"reason,omitempty" doc:"Members see it. Required unless it is the first result of a game on cardboard."`
}

func (c EnterResult) apply(tx *transaction) error {
	round, err := tx.season.getRound(c.RoundNumber)
	if err != nil {
		return err
	}
	if err := c.validateTarget(tx, round); err != nil {
		return err
	}
	if c.TableNumber == 0 {
		seats := mapSlice(c.Result.Seats, func(seat ResultSeat) Seat { return Seat{seat.MemberID, seat.Faction} })
		round.Tables = append(round.Tables, Table{Seats: seats, IsExtra: true})
		round.Revision++
		c.TableNumber = len(round.Tables)
	}
	target := &round.Tables[c.TableNumber-1]
	previous := tx.games.getResult(target)
	if previous != nil || target.GameID != "" || strings.TrimSpace(c.Reason) != "" {
		c.Reason, err = table.NormalizeText("The reason for changing a result", c.Reason, maxReasonLength)
		if err != nil {
			return err
		}
	}
	if c.Result == nil && target.IsExtra {
		return apierror.Invalid.Errorf("This game has no other result. To cancel it, declare it void.")
	}
	target.EnteredResult = c.Result
	return tx.addLogEntry(strings.TrimSpace(c.Reason), "Round %d, table %d: from %s to %s.",
		c.RoundNumber, c.TableNumber, previous.formatForLog(), tx.games.getResult(target).formatForLog())
}

func (c EnterResult) validateTarget(tx *transaction, round *Round) error {
	switch {
	case round.IsDraft:
		return errDraftExists
	case c.TableNumber < 0 || c.TableNumber > len(round.Tables):
		return apierror.NotFound.Errorf("Round %d has no table %d.", c.RoundNumber, c.TableNumber)
	case c.TableNumber == 0 && len(round.Tables) >= maxTablesPerRound:
		return errTooManyTables
	case c.TableNumber == 0 && c.Result == nil:
		return apierror.Invalid.Errorf("A game that is added needs a result.")
	case c.Result == nil:
		return nil
	}
	return tx.validateResult(c.Result)
}

func (l *League) validateResult(result *Result) error {
	return cmp.Or(result.validateAndNormalize(), l.referenceMembers(mapSlice(result.Seats, func(seat ResultSeat) MemberID { return seat.MemberID })))
}

func (r *Result) validateAndNormalize() error {
	// Each seat may have an absent member beside its substitute.
	if err := cmp.Or(
		table.NormalizeKeyword("The outcome", &r.Outcome, SoloWin, AlliedWin, SpecialWin, JudgedWin, Draw, Void),
		table.ValidateRange("The number of players in a result", len(r.Seats), table.MinSeats, 2*table.MaxSeats),
	); err != nil {
		return err
	}
	if slices.ContainsFunc(r.Seats, func(seat ResultSeat) bool { return seat.IsWinner && seat.IsAbsent }) {
		return apierror.Invalid.Errorf("A player who was absent cannot have won.")
	}
	winnerCount := 0
	var factions catalog.Factions
	for _, seat := range r.Seats {
		winnerCount += countIf(seat.IsWinner)
		if seat.IsAbsent {
			continue
		}
		if factions.Has(seat.Faction) {
			return apierror.Invalid.Errorf("Only one player can have played %s.", seat.Faction.Sheet().Name)
		}
		factions = factions.With(seat.Faction)
	}
	return checkWinnerCount(r.Outcome, winnerCount)
}

func checkWinnerCount(outcome Outcome, winnerCount int) error {
	switch hasWinners := outcome != Draw && outcome != Void; {
	case !hasWinners && winnerCount > 0:
		return apierror.Invalid.Errorf("A draw or a void game has no winner.")
	case outcome == SoloWin && winnerCount != 1:
		return apierror.Invalid.Errorf("A solo win has one winner, not %d.", winnerCount)
	case outcome == AlliedWin && winnerCount < 2:
		return apierror.Invalid.Errorf("An allied win has at least two winners.")
	case hasWinners && winnerCount == 0:
		return apierror.Invalid.Errorf("Say who won.")
	}
	return nil
}
