package hub

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// linkPattern captures the ID or code in a link to a table, a replay or an invitation.
var linkPattern = regexp.MustCompile(`(?i)/(?:t|tables|join)/([^/?#]+)`)

// parseTableIDAndCode returns the ID and the code that a typed ID, code or link may stand for.
func parseTableIDAndCode(reference string) (id, code string) {
	if match := linkPattern.FindStringSubmatch(reference); match != nil {
		reference = match[1]
	}
	reference, _, _ = strings.Cut(reference, "#")
	code = strings.Map(func(r rune) rune {
		if !table.IsInvisibleRune(r) && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(reference))
	return strings.TrimSpace(reference), code
}

// FindTableIDByCode returns the ID of the table with an invitation code, ignoring case and punctuation.
func (h *Hub) FindTableIDByCode(ctx context.Context, code string) (string, error) {
	_, code = parseTableIDAndCode(code)
	tableID, err := h.store.FindGameIDByJoinCode(ctx, code)
	if errors.Is(err, store.ErrNotFound) {
		return "", apierror.NotFound.Errorf("No table has that code.")
	}
	return tableID, err
}

// ResolveTableID returns the ID of the table that a typed ID, code or link refers to, or store.ErrNotFound.
func ResolveTableID(ctx context.Context, s *store.Store, reference string) (string, error) {
	id, code := parseTableIDAndCode(reference)
	for _, candidate := range []string{id, strings.ToLower(code)} { // generated IDs are lowercase letters and digits
		summary, err := s.LoadSummary(ctx, candidate)
		if !errors.Is(err, store.ErrNotFound) {
			return summary.ID, err
		}
	}
	return s.FindGameIDByJoinCode(ctx, code)
}

// NewSearchMatcher returns a predicate for store.Filter. It accepts a table if query is its ID, code or link,
// or part of its name or a player's, ignoring case and accents. An empty query gives nil.
func NewSearchMatcher(query string) func(*store.Summary) bool {
	if strings.TrimSpace(query) == "" {
		return nil
	}
	id, code := parseTableIDAndCode(query)
	key := cmp.Or(normalizeNameForSearch(query), query)
	matchesName := func(name string) bool { return strings.Contains(normalizeNameForSearch(name), key) }
	return func(summary *store.Summary) bool {
		return summary.ID == id || code != "" && (summary.Code == code || summary.ID == strings.ToLower(code)) ||
			matchesName(summary.Name) || slices.ContainsFunc(tableview.NewListing(summary, -1).PlayerNames, matchesName)
	}
}

func normalizeNameForSearch(name string) string {
	return runes.Remove(runes.In(unicode.Mn)).String(norm.NFD.String(table.NormalizeNameForComparison(name)))
}
