package engine

import "math"

// menuSearchBudget limits the candidates that one search for Offers, Options or Random may try, to bound the time of a
// request.
const menuSearchBudget = 5000

const unlimitedBudget = math.MaxInt

// moveSearch is a depth-first search for legal values of a move's missing arguments.
type moveSearch struct {
	g                       *Game
	action                  *Action
	move                    *Move
	fixedArgs               ArgSet          // arguments that the search does not change
	nonZeroArgs             ArgSet          // the fixed arguments that are nonzero
	startIndex              func(n int) int // returns the first of n candidates to try; nil means 0
	remainingCandidateCount int             // candidates that may still be tried
	refusal                 *Refusal        // the first refusal encountered
	accept                  func() bool     // called for each legal move; true ends the search
}

// searchFrom assigns action.Args[i:], and reports whether it found an accepted move.
func (s *moveSearch) searchFrom(i int) bool {
	if i == len(s.action.Params) {
		return s.recordRefusal(s.g.checkRestrictions(s.action, s.move, &s.action.restrictions)) && (s.accept == nil || s.accept())
	}
	p := &s.action.Params[i]
	if s.fixedArgs.Has(p.Arg) {
		return s.recordRefusal(p.validateValue(s.g, s.action, s.move, s.nonZeroArgs)) && s.searchFrom(i+1)
	}
	n, set := p.enumerateValues(s.g, s.move)
	if n == 0 {
		s.recordRefusal(p.newRefusal(s.action, "There is no possible choice for %s."))
		return false
	}
	first := 0
	if s.startIndex != nil {
		first = s.startIndex(n)
	}
	for attempt := 0; attempt < n && s.remainingCandidateCount > 0; attempt++ {
		s.remainingCandidateCount--
		set((first + attempt) % n)
		if s.recordRefusal(p.checkCandidate(s.g, s.move)) && s.searchFrom(i+1) {
			return true
		}
	}
	p.clearValue(s.move)
	return false
}

func (s *moveSearch) recordRefusal(refusal *Refusal) (legal bool) {
	if s.refusal == nil {
		s.refusal = refusal
	}
	return refusal == nil
}

// checkCompletable returns the reason that no legal move has the fixed arguments of m, or nil. It also returns nil if
// the search exceeds menuSearchBudget. It modifies m.
func (g *Game) checkCompletable(action *Action, m *Move, fixed ArgSet) *Refusal {
	s := moveSearch{g: g, action: action, move: m, fixedArgs: fixed, remainingCandidateCount: menuSearchBudget}
	if fixed != 0 {
		s.nonZeroArgs = m.nonZeroArgs()
	}
	if s.searchFrom(0) || s.remainingCandidateCount == 0 {
		return nil
	}
	return s.refusal
}

// CompleteMove searches for values of the arguments of action that are neither set in m nor in m.ExplicitArgs. It stops at the
// first legal move for which accept is nil or returns true, and leaves that move in m. The action's decision need not
// be pending; EligibleSeats, HoldsRequiredPiece and Check are not called.
func (g *Game) CompleteMove(action *Action, m *Move, accept func() bool) bool {
	s := g.newCompletionSearch(action, m)
	s.accept = accept
	return s.searchFrom(0)
}

// CompleteMoveRandomly is CompleteMove with the candidates of each argument tried from a random offset.
// Promises do not restrict it. intN returns a random number in [0, n).
func (g *Game) CompleteMoveRandomly(action *Action, m *Move, intN func(n int) int) bool {
	defer func(previous bool) { g.isLookahead = previous }(g.isLookahead)
	g.isLookahead = true
	s := g.newCompletionSearch(action, m)
	s.startIndex = intN
	return s.searchFrom(0)
}

// newCompletionSearch returns a search with an unlimited budget that keeps the arguments already in m.
func (g *Game) newCompletionSearch(action *Action, m *Move) moveSearch {
	filled := m.nonZeroArgs()
	return moveSearch{g: g, action: action, move: m, fixedArgs: filled | m.ExplicitArgs, nonZeroArgs: filled, remainingCandidateCount: unlimitedBudget}
}
