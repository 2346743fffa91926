package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arrakis/dune/catalog"
	"arrakis/dune/verb"
)

// pageSearchBudget limits the candidates tried for one page, to bound the time of a request.
const pageSearchBudget = 100_000

// MovePage is a part of the list of a seat's legal moves.
type MovePage struct {
	Moves      []Move `json:"moves"`
	NextCursor string `json:"next,omitzero" doc:"The cursor of the next page, which may be empty. Left out after the last."`
}

// moveFamily is the set of moves of one action that have the arguments of partial. A nil action stands for the pass.
type moveFamily struct {
	action  *Action
	partial Move
}

// listMoveFamilies returns the families of filter.By that match filter. A filter without a verb matches every answer
// to the prompt, and no any-time move.
func (g *Game) listMoveFamilies(filter *Move) (families []moveFamily) {
	f := filter.By
	if !g.Seated.Has(f) || g.Over() {
		return nil
	}
	hasArguments := filter.nonZeroArgs() != 0
	for action := range g.activeActions(filter.Verb) {
		partial := action.newMove(f)
		if hasArguments {
			*partial = *filter
		}
		isMatch := action.matches(partial) && action.checkArgsAccepted(partial.nonZeroArgs()) == nil && (filter.Verb != anyVerb || !action.anyTime)
		if isMatch && g.checkAction(action, partial) == nil {
			families = append(families, moveFamily{action, *partial})
		}
	}
	if !hasArguments && (filter.Verb == anyVerb || filter.Verb == verb.Pass) && g.canPass(f) && g.checkPass(&Move{By: f, Verb: verb.Pass}) == nil {
		families = append(families, moveFamily{partial: Move{By: f, Verb: verb.Pass}})
	}
	return families
}

// canPass reports whether the prompt offers f a pass.
func (g *Game) canPass(f catalog.Faction) bool {
	return g.awaitedSeats.Has(f) && g.request.Kind != Required && !g.topFrame().PassedSeats.Has(f)
}

// ListMoves returns up to limit legal moves of filter.By that have the verb and arguments of filter, starting at cursor.
// The empty cursor is the start. Free text, claims and paths are listed only as far as their parameters suggest them.
func (g *Game) ListMoves(filter *Move, cursor string, limit int) (MovePage, error) {
	start, err := parseCursor(cursor)
	if err != nil {
		return MovePage{}, err
	}
	lister := moveLister{page: MovePage{Moves: []Move{}}, limit: limit, resumeAt: start, remainingCandidateCount: pageSearchBudget}
	families := g.listMoveFamilies(filter)
	lister.forEachIndex(len(families), func(index int) {
		family := &families[index]
		if family.action == nil {
			lister.appendMove(&family.partial)
			return
		}
		search := g.newCompletionSearch(family.action, &family.partial)
		lister.listCompletions(&search, 0)
	})
	return lister.page, nil
}

// moveLister is a depth-first search that can stop and resume. A cursor is the index of the candidate at each depth.
type moveLister struct {
	page                    MovePage
	limit                   int
	path, resumeAt          []int
	remainingCandidateCount int
}

// forEachIndex calls visit with the indexes below count, until the page is full or the budget is spent.
func (l *moveLister) forEachIndex(count int, visit func(index int)) {
	first := 0
	if len(l.resumeAt) > 0 {
		first, l.resumeAt = l.resumeAt[0], l.resumeAt[1:]
	}
	for index := first; index < count && l.page.NextCursor == ""; index++ {
		l.path = append(l.path, index)
		if len(l.page.Moves) == l.limit || l.remainingCandidateCount == 0 {
			l.page.NextCursor = formatCursor(l.path)
		} else {
			l.remainingCandidateCount--
			visit(index)
		}
		l.path, l.resumeAt = l.path[:len(l.path)-1], nil
	}
}

func (l *moveLister) listCompletions(s *moveSearch, paramIndex int) {
	if paramIndex == len(s.action.Params) {
		if s.searchFrom(paramIndex) {
			l.appendMove(s.move)
		}
		return
	}
	p := &s.action.Params[paramIndex]
	if s.fixedArgs.Has(p.Arg) {
		if p.validateValue(s.g, s.action, s.move, s.nonZeroArgs) == nil {
			l.listCompletions(s, paramIndex+1)
		}
		return
	}
	count, setCandidate := p.enumerateValues(s.g, s.move)
	l.forEachIndex(count, func(index int) {
		setCandidate(index)
		if p.checkCandidate(s.g, s.move) == nil {
			l.listCompletions(s, paramIndex+1)
		}
	})
	p.clearValue(s.move)
}

func (l *moveLister) appendMove(m *Move) { l.page.Moves = append(l.page.Moves, *m) }

func formatCursor(path []int) string {
	indexes := make([]string, len(path))
	for i, index := range path {
		indexes[i] = strconv.Itoa(index)
	}
	return strings.Join(indexes, ".")
}

func parseCursor(cursor string) (path []int, err error) {
	for text := range strings.FieldsFuncSeq(cursor, func(r rune) bool { return r == '.' }) {
		index, err := strconv.ParseUint(text, 10, 31)
		if err != nil {
			return nil, fmt.Errorf("cursor %.40q is not one that a page of moves gave", cursor)
		}
		path = append(path, int(index))
	}
	return path, nil
}

// SampleMoves returns up to count distinct moves of those that ListMoves gives for filter. Each is drawn by picking an
// action and then each argument at random. intN returns a random number in [0, n).
func (g *Game) SampleMoves(filter *Move, count int, intN func(n int) int) []Move {
	families := g.listMoveFamilies(filter)
	moves, seen := []Move{}, map[string]bool{}
	for attempt := 0; attempt < 4*count && len(moves) < count && len(families) > 0; attempt++ {
		index := intN(len(families))
		family := families[index]
		if family.action != nil {
			search := g.newCompletionSearch(family.action, &family.partial)
			search.startIndex, search.remainingCandidateCount = intN, menuSearchBudget
			if !search.searchFrom(0) {
				families = slices.Delete(families, index, index+1)
				continue
			}
		}
		if key := string(family.partial.AppendJSON(nil)); !seen[key] {
			seen[key] = true
			moves = append(moves, family.partial)
		}
	}
	return moves
}
