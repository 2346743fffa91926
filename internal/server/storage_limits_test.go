package server_test

import (
	"cmp"
	"database/sql"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"arrakis/internal/notify/notifytest"
	"arrakis/internal/server"
	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/table"
)

const (
	defaultRequestCount = 16
	// maxMeasuredCount is the number of requests at the end of a flood that must not grow the database.
	maxMeasuredCount = 4
	maxGrowthBytes   = 16 // for each database table: counters gain digits
	reducedBurst     = 4
	allRequests      = -1
	anyCount         = -2
	hostName         = "harkonnen"
	tableRoutesPath  = "/api/tables/{id}/"
	floodOrigin      = "https://arrakis.test"
)

// A flood repeats one route from one address, each time with a new idempotency key, until the database stops growing.
type flood struct {
	setUp          func(*floodFixture) // optional
	prepareRequest requestPreparer
	requestCount   int // by default defaultRequestCount
	expectedCount  int // of accepted requests, or allRequests or anyCount
	// selectRate, if set, returns the default rate limit that bounds the route. Its burst is lowered to reducedBurst.
	selectRate func(*server.Limits) *server.Rate
	sendsMail  bool
	// cleanupDelay is the time within which background work deletes the temporary rows of a request.
	cleanupDelay time.Duration
}

// A requestPreparer runs before each request of a flood, and returns its sender and body.
type requestPreparer func(f *floodFixture, index int) (sender string, body any)

// floodFixture is a fixture with the state that the steps of one flood share.
type floodFixture struct {
	*fixture
	limits     server.Limits
	mailServer *notifytest.SMTPServer // nil unless flood.sendsMail
	leaguePath string
	query      string   // appended to the path of each request
	secret     string   // an invitation or a recovery code
	tablePaths []string // one for each request
}

// readOnlyPosts are POST routes that store nothing.
var readOnlyPosts = []string{
	"options", "legal-moves", "aids/what-if", "/api/lessons/{id}/{step}/options", "/api/rule-sets/check", "/api/positions/check",
	"/api/profile/sign-in-preview", "/api/leagues/{id}/read-invitation",
}

// newRepeatedFlood returns a flood of equal requests from the host, which must all be accepted.
func newRepeatedFlood(setUp func(*floodFixture), body any) flood {
	return flood{setUp: setUp, prepareRequest: repeatBody(hostName, body), expectedCount: allRequests}
}

func repeatBody(sender string, body any) requestPreparer {
	return func(*floodFixture, int) (string, any) { return sender, body }
}

func toggleBody(sender, format string) requestPreparer {
	return func(_ *floodFixture, index int) (string, any) { return sender, fmt.Sprintf(format, index%2 == 0) }
}

// numberBody passes the index of the request to format.
func numberBody(sender, format string) requestPreparer {
	return func(_ *floodFixture, index int) (string, any) { return sender, fmt.Sprintf(format, index) }
}

// numberGuestBody sends each request with a new cookie, and passes the name of that guest to format.
func numberGuestBody(format string) requestPreparer {
	return func(_ *floodFixture, index int) (string, any) {
		return formatGuest(index), fmt.Sprintf(format, formatGuest(index))
	}
}

func formatGuest(index int) string { return fmt.Sprintf("guest%03d-", index) }

func (f *floodFixture) resolvePath(route string) string {
	if !strings.HasPrefix(route, "/") {
		return f.tablePath + "/" + route + f.query
	}
	return strings.Replace(route, "/api/leagues/{id}", f.leaguePath, 1) + f.query
}

type tableSize struct{ rowCount, byteCount int }

// measureDatabase returns the size of each table of db. It omits move_keys, which is pruned only after 20,000 commits to a game.
func (f *floodFixture) measureDatabase(db *sql.DB) map[string]tableSize {
	names, err := sqldb.QueryAll(f.Context(), db, sqldb.ScanScalar[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'move_keys'`)
	f.requireNoError(err)
	sizes := map[string]tableSize{}
	for _, name := range names {
		sizes[name] = f.measureTable(db, name)
	}
	return sizes
}

func (f *floodFixture) measureTable(db *sql.DB, name string) (size tableSize) {
	rows, err := db.QueryContext(f.Context(), `SELECT * FROM `+name)
	f.requireNoError(err)
	defer rows.Close()
	columns, err := rows.Columns()
	f.requireNoError(err)
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() {
		f.requireNoError(rows.Scan(targets...))
		size.rowCount++
		for _, value := range values {
			size.byteCount += measureValue(value)
		}
	}
	f.requireNoError(rows.Err())
	return size
}

// measureValue returns the length of a text or of uncompressed bytes, and 0 for a number.
// A compressed length would hide repeated input, and vary with random tokens.
func measureValue(value any) int {
	switch value := value.(type) {
	case string:
		return len(value)
	case []byte:
		parts, err := blob.DecodeBlock(value, 1)
		if err != nil {
			return len(value)
		}
		return len(parts[0])
	}
	return 0
}

// sendRequests sends the requests with an index from start to end-1, waits for c.cleanupDelay, and returns how many were accepted.
func (c flood) sendRequests(f *floodFixture, route string, start, end int) (acceptedCount int) {
	for index := start; index < end; index++ {
		sender, body := c.prepareRequest(f, index)
		response := f.sendRequest(sender, post, f.resolvePath(route), body, "Idempotency-Key", "flood"+strconv.Itoa(index), "Origin", floodOrigin)
		if response.Code < http.StatusBadRequest {
			acceptedCount++
		} else if index == 0 || c.expectedCount == allRequests || response.Code >= http.StatusInternalServerError {
			f.Fatalf("request %d: status %d, %s", index, response.Code, response.Body)
		}
	}
	f.advanceClock(c.cleanupDelay)
	return acceptedCount
}

func (c flood) assertBounded(f *floodFixture, route string) {
	if c.setUp != nil {
		c.setUp(f)
	}
	db, err := sql.Open("sqlite", f.source)
	f.requireNoError(err)
	defer func() { f.requireNoError(db.Close()) }()

	requestCount := cmp.Or(c.requestCount, defaultRequestCount)
	measuredCount := min(maxMeasuredCount, requestCount/2)
	acceptedCount := c.sendRequests(f, route, 0, requestCount-measuredCount)
	earlierSizes := f.measureDatabase(db)
	acceptedCount += c.sendRequests(f, route, requestCount-measuredCount, requestCount)
	if c.expectedCount >= 0 && acceptedCount != c.expectedCount {
		f.Errorf("%d of %d requests were accepted, expected %d", acceptedCount, requestCount, c.expectedCount)
	}
	for name, actual := range f.measureDatabase(db) {
		earlier := earlierSizes[name]
		if actual.rowCount > earlier.rowCount || actual.byteCount > earlier.byteCount+maxGrowthBytes {
			f.Errorf("the last %d requests grew the database table %s from %+v to %+v", measuredCount, name, earlier, actual)
		}
	}
}

func (c flood) run(t *testing.T, route string) {
	state := &floodFixture{limits: server.DefaultLimits()}
	if c.selectRate != nil {
		rate := c.selectRate(&state.limits)
		rate.Burst = min(rate.Burst, reducedBurst) // 0, which disables the limit, stays 0
	}
	if c.sendsMail {
		state.mailServer = notifytest.StartSMTPServer(t) // outside the synctest bubble, which its listener would block
	}
	runWithFixture(t, state.limits, func(f *fixture) {
		state.fixture = f
		c.assertBounded(state, route)
	})
}

// listStoringRoutes returns the POST routes other than readOnlyPosts. Those of a table are relative to tableRoutesPath.
func listStoringRoutes(t *testing.T) (routes []string) {
	for path, item := range server.New(nil, server.Config{}).OpenAPI().Paths {
		route := strings.TrimPrefix(path, tableRoutesPath)
		if item.Put != nil || item.Patch != nil || item.Delete != nil {
			t.Errorf("%s has a method that this test does not cover", path)
		}
		if item.Post != nil && !slices.Contains(readOnlyPosts, route) {
			routes = append(routes, route)
		}
	}
	return routes
}

// TestEveryRouteThatStoresIsBounded fails for a new route until it has a flood. The key of a flood is its route.
// A further flood of the same route adds a space and a description.
func TestEveryRouteThatStoresIsBounded(t *testing.T) {
	floods := map[string]flood{}
	for _, group := range []map[string]flood{newTableFloods, lobbyFloods, gameFloods, profileFloods, leagueFloods} {
		maps.Copy(floods, group)
	}
	for _, route := range listStoringRoutes(t) {
		if _, found := floods[route]; !found {
			t.Errorf("floods has no entry for %s", route)
		}
	}
	for name, test := range floods {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			route, _, _ := strings.Cut(name, " ")
			test.run(t, route)
		})
	}
}

func TestJoiningARematchIsNotANewTable(t *testing.T) {
	runWithFixture(t, server.Limits{NewTables: server.Rate{Interval: time.Hour, Burst: 2}}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.requireNoError(f.hub.ExecuteOperation(f.Context(), f.loadRow().ID, table.CloseTable{}))
		for _, viewer := range []string{hostName, "emperor", "guild"} {
			f.postCommand(viewer, "rematch", nil)
		}
		f.assertResponse(f.sendRequest("guild", post, "/api/tables", table.CreateTable{Name: "Guild"}), 429, "too many tables")
	})
}
