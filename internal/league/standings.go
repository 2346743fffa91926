package league

import (
	"cmp"
	"math"
	"slices"
)

// A Standing is one member's row in a season's standings.
type Standing struct {
	Rank            int      `json:"rank" doc:"Shared by members whom no tie-break separates."`
	MemberID        MemberID `json:"member"`
	Points          int      `json:"points"`
	GameCount       int      `json:"games"`
	WinCount        int      `json:"wins"`
	SoloWinCount    int      `json:"solo_wins"`
	ByeCount        int      `json:"byes"`
	AbsenceCount    int      `json:"absences"`
	OpponentsPoints float64  `json:"opponents" doc:"The mean points of the opponents met, to two decimals."`
	HasWonFinal     bool     `json:"won_final,omitempty"`

	encounters []encounter
}

// An encounter is one game against one opponent.
type encounter struct {
	opponent *Standing
	balance  int // 1 if only the member won, -1 if only the opponent did
}

// standingSet accumulates the standings of a season.
type standingSet map[MemberID]*Standing

func (s standingSet) getOrAdd(id MemberID) *Standing {
	if s[id] == nil {
		s[id] = &Standing{MemberID: id}
	}
	return s[id]
}

// computeStandings ranks the members who took part in season, and those of unpairedIDs.
func computeStandings(season *Season, games gameSet, unpairedIDs []MemberID) []Standing {
	set := standingSet{}
	for _, id := range unpairedIDs {
		set.getOrAdd(id)
	}
	for _, round := range season.Rounds {
		if round.IsDraft {
			continue
		}
		for _, id := range games.listByes(&round) {
			set.getOrAdd(id).ByeCount++
			set[id].Points += season.Scoring.Bye
		}
		for _, table := range round.Tables {
			if result := games.getResult(&table); result != nil && result.Outcome != Void {
				set.addResult(&season.Scoring, result, round.IsFinal && !table.IsExtra)
			}
		}
	}
	rows := make([]*Standing, 0, len(set))
	for _, row := range set {
		row.OpponentsPoints = row.computeOpponentsPoints()
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b *Standing) int { return cmp.Compare(a.MemberID, b.MemberID) })
	assignRanks(rows, 1, append([]TieBreak{wonFinal, mostPoints}, season.Scoring.TieBreaks...))
	standings := make([]Standing, len(rows))
	for i, row := range rows {
		standings[i] = *row
		standings[i].encounters = nil
	}
	return standings
}

func (s standingSet) addResult(scoring *Scoring, result *Result, isFinal bool) {
	for _, seat := range result.Seats {
		if seat.MemberID == 0 {
			continue
		}
		row := s.getOrAdd(seat.MemberID)
		if seat.IsAbsent {
			row.AbsenceCount++
			continue
		}
		row.Points += scoring.getPoints(result.Outcome, seat)
		row.GameCount++
		row.WinCount += countIf(seat.IsWinner)
		row.SoloWinCount += countIf(seat.IsWinner && result.Outcome == SoloWin)
		row.HasWonFinal = row.HasWonFinal || isFinal && seat.IsWinner
		for _, other := range result.Seats {
			if other.MemberID != 0 && other.MemberID != seat.MemberID && !other.IsAbsent {
				row.encounters = append(row.encounters, encounter{s.getOrAdd(other.MemberID), countIf(seat.IsWinner) - countIf(other.IsWinner)})
			}
		}
	}
}

func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (s *Standing) computeOpponentsPoints() float64 {
	total := 0
	for _, encounter := range s.encounters {
		total += encounter.opponent.Points
	}
	return math.Round(100*float64(total)/float64(max(len(s.encounters), 1))) / 100
}

// The criteria that precede the tie-breaks.
const (
	wonFinal   TieBreak = "final"
	mostPoints TieBreak = "points"
)

// assignRanks sorts tied, whose best rank is firstRank, by the first of criteria, and each group that remains tied by the rest.
func assignRanks(tied []*Standing, firstRank int, criteria []TieBreak) {
	if len(criteria) == 0 || len(tied) == 1 {
		for _, row := range tied {
			row.Rank = firstRank
		}
		return
	}
	scores := make(map[*Standing]float64, len(tied))
	for _, row := range tied {
		scores[row] = 0
	}
	for _, row := range tied {
		scores[row] = row.computeScore(criteria[0], scores)
	}
	slices.SortStableFunc(tied, func(a, b *Standing) int { return cmp.Compare(scores[b], scores[a]) })
	for start, end := 0, 0; start < len(tied); start = end {
		for end < len(tied) && scores[tied[end]] == scores[tied[start]] {
			end++
		}
		assignRanks(tied[start:end], firstRank+start, criteria[1:])
	}
}

// computeScore returns the value of criterion for s; higher is better. The keys of tied are the rows that s is compared with.
func (s *Standing) computeScore(criterion TieBreak, tied map[*Standing]float64) float64 {
	score := 0
	switch criterion {
	case wonFinal:
		score = countIf(s.HasWonFinal)
	case mostPoints:
		score = s.Points
	case MostWins:
		score = s.WinCount
	case MostSoloWins:
		score = s.SoloWinCount
	case FewerGames:
		score = -s.GameCount
	case Opponents:
		return s.OpponentsPoints
	case HeadToHead:
		for _, encounter := range s.encounters {
			if _, isTied := tied[encounter.opponent]; isTied {
				score += encounter.balance
			}
		}
	}
	return float64(score)
}
