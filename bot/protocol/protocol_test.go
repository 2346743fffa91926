package protocol_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/bot"
	"arrakis/bot/protocol"
	"arrakis/bot/sim"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

const trivialAgentFlag = "trivial-agent"

// TestMain lets the test binary stand in for an agent's process.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == trivialAgentFlag {
		replyWith(func(string) string { return "{}" })(os.Stdin, os.Stdout)
		return
	}
	os.Exit(m.Run())
}

// replyWith returns an agent that answers each request with getReply. It exits at the reply "exit", and is silent at "".
func replyWith(getReply func(request string) string) func(io.Reader, io.Writer) {
	return func(input io.Reader, output io.Writer) {
		requests := bufio.NewScanner(input)
		requests.Buffer(nil, 1<<20)
		for requests.Scan() {
			if strings.HasPrefix(requests.Text(), `{"type":"end"`) {
				continue
			}
			switch reply := getReply(requests.Text()); reply {
			case "exit":
				return
			case "":
			default:
				fmt.Fprintln(output, reply)
			}
		}
	}
}

// afterStart returns a getReply that starts each game properly, and gives reply to every other request.
func afterStart(reply string) func(string) string {
	return func(request string) string {
		if strings.HasPrefix(request, `{"type":"start"`) {
			return `{"watch":true}`
		}
		return reply
	}
}

func hangAtBids(request string) string {
	if strings.Contains(request, `"name":"bids"`) {
		return ""
	}
	return "{}"
}

func newMediumBot(seed uint64) *bot.Bot { return bot.New(bot.Medium, seed) }

func runArena(t testing.TB, pool *protocol.Pool, rules string, gameCount int) sim.ArenaResult {
	t.Helper()
	reportFailure := func(outcome sim.Outcome) {
		if outcome.Failure != nil {
			t.Error(outcome.Failure)
		}
	}
	arena := sim.Arena{RuleSetName: rules, Seed: 9, GameCount: gameCount, First: sim.Contender{Agents: pool}, Second: sim.Contender{NewBot: newMediumBot}, OnGameEnd: reportFailure}
	result, err := arena.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestABuiltInBotPlaysThroughTheProtocolWithoutFaults(t *testing.T) {
	for _, rules := range []string{"everything", "house-rules", "second-edition"} {
		pool := protocol.NewInProcessPool(time.Hour, func(input io.Reader, output io.Writer) {
			if err := protocol.Serve(t.Context(), input, output, newMediumBot); err != nil {
				t.Error(err)
			}
		})
		pool.OnFault = func(fault *protocol.Fault) { t.Errorf("%s: %v", rules, fault) }
		if result := runArena(t, pool, rules, 2); result.FirstAgent.DecisionCount == 0 || result.FirstAgent.DefaultedCount != 0 {
			t.Errorf("%s: %+v", rules, result.FirstAgent)
		}
	}
}

func TestAFaultyAgentIsCountedAndTheGamesFinish(t *testing.T) {
	for name, test := range map[string]struct {
		getReply     func(string) string
		expectedKind protocol.FaultKind
	}{
		"exits at once":           {func(string) string { return "exit" }, protocol.Crash},
		"exits at a decision":     {afterStart("exit"), protocol.Crash},
		"hangs at once":           {func(string) string { return "" }, protocol.Timeout},
		"hangs at a decision":     {afterStart(""), protocol.Timeout},
		"hangs at some decisions": {hangAtBids, protocol.Timeout},
		"prints other text":       {afterStart("thinking…"), protocol.MalformedReply},
		"writes a huge line":      {afterStart(strings.Repeat("x", 1<<17)), protocol.Flood},
		"offers without end":      {afterStart(`{"offer":{"seller":"guild","buyer":"guild","price":1}}`), protocol.Flood},
		"plays an illegal bid":    {afterStart(`{"move":{"do":"bid","amount":999}}`), protocol.IllegalMove},
		"misspells a verb":        {afterStart(`{"move":{"do":"bd"}}`), protocol.IllegalMove},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				const timeout = 5 * time.Second
				start := time.Now()
				arena := sim.Arena{
					RuleSetName: "short-evening", PlayerCount: 2, GameCount: 2,
					First: sim.Contender{Agents: protocol.NewInProcessPool(timeout, replyWith(test.getReply))}, Second: sim.Contender{NewBot: newMediumBot},
				}
				result, err := arena.Run(t.Context())
				statistics := result.FirstAgent
				if err != nil || result.GameCount != 2 || result.FailedCount != 0 || statistics.FaultsByKind[test.expectedKind] == 0 || statistics.DefaultedCount == 0 {
					t.Errorf("result = %+v, %+v, %v", result, statistics, err)
				}
				if elapsed := time.Since(start); elapsed > 3*timeout {
					t.Errorf("the run took %v", elapsed)
				}
			})
		})
	}
}

func TestACommandIsCheckedBeforeAnyGame(t *testing.T) {
	for commandLine, expected := range map[string]string{
		"": "empty", "no-such-program --flag": "not found", "go version | tee log": "shell operator", "go 'version": "invalid command line",
	} {
		if _, err := protocol.NewPool(commandLine, time.Second, io.Discard); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%q: error = %v, expected one with %q", commandLine, err, expected)
		}
	}
}

// recordTranscript asks faction for a move, replies with each of replies in turn, and returns the requests.
func recordTranscript(t *testing.T, g *engine.Game, faction catalog.Faction, negotiate protocol.NegotiateFunc, replies ...string) (requests []string, move *game.Move) {
	replies = append([]string{`{"watch":true}`}, replies...)
	pool := protocol.NewInProcessPool(time.Hour, replyWith(func(request string) string {
		requests = append(requests, request)
		return append(replies, "{}")[min(len(requests)-1, len(replies))]
	}))
	defer pool.Close()
	seat := pool.NewSeat(faction, 1)
	defer seat.Finish(t.Context(), nil)
	move = seat.ChooseMove(t.Context(), game.FromEngine(g), negotiate)
	return requests, move
}

func TestNothingSentDependsOnASecret(t *testing.T) {
	queries := []string{
		`{"ask":"moves","limit":30}`, `{"ask":"moves","sample":true,"limit":5}`, `{"ask":"moves","move":{"do":"promise"},"limit":5}`,
		`{"ask":"options","move":{"do":"bribe"}}`, `{"ask":"advice","level":"medium"}`, `{"ask":"save"}`,
		`{"offer":{"seller":"ecaz","buyer":"guild","price":1,"gives":{"do":"vouch","option":"hand"}}}`,
	}
	decline := func(context.Context, *game.Deal, game.Faction) bool { return false }
	rng := rand.New(rand.NewPCG(1, 1))
	comparedCount := 0
	compareWithTwin := func(g *engine.Game) {
		if g.Over() || rng.IntN(25) > 0 {
			return
		}
		viewer := g.Players[rng.IntN(g.SeatCount)].Faction
		twin := g.Clone()
		determinize.Determinize(twin, viewer, rng.IntN)
		if viewer != catalog.Ecaz && g.Seated.Has(catalog.Ecaz) && g.UsesOption(catalog.Homeworlds) {
			twin.Player(catalog.Ecaz).Spice += 3 // HOME-65 pays in secret
		}
		expected, _ := recordTranscript(t, g.Clone(), viewer, decline, queries...)
		actual, _ := recordTranscript(t, twin, viewer, decline, queries...)
		if strings.Join(actual, "\n") != strings.Join(expected, "\n") {
			t.Errorf("at %s, a secret changes what %s is sent:\n%s\n\n%s", g.Prompt().Name, viewer, strings.Join(expected, "\n"), strings.Join(actual, "\n"))
		}
		comparedCount += len(expected) / len(queries)
	}
	for gameNumber, rules := range []string{"everything", "house-rules", "second-edition", "everything"} {
		spec := sim.GameSpec{RuleSetName: rules, Seed: 2}
		if rules == "everything" {
			spec.RequiredFactions, spec.PlayerCount = []catalog.Faction{catalog.Ecaz, catalog.Guild}, 6
		}
		getContender := func(int, int) sim.Contender { return sim.Contender{NewBot: newMediumBot} }
		if outcome := (sim.Match{GameSpec: spec, GameNumber: gameNumber, GetContender: getContender, AfterMove: compareWithTwin}).Play(t.Context()); outcome.Failure != nil {
			t.Fatal(outcome.Failure)
		}
	}
	if comparedCount < 20 {
		t.Errorf("only %d decisions were compared", comparedCount)
	}
}

func TestQueriesAreAnswered(t *testing.T) {
	g := dunetest.NewGame(t, `phase=bidding guild={spice=3} atreides={spice=5 hand=[shield]}`)
	g.DeclineUntil("bids")
	requests, move := recordTranscript(t, g.Game, catalog.Guild, nil,
		`{"ask":"moves"}`, `{"ask":"options","move":{"do":"bid"}}`, `{"ask":"advice"}`, `{"ask":"save"}`, `{"ask":"secrets"}`, `{"ask":"advice","level":"divine"}`,
		"\ufeff\r\n"+`{"move": {"do":"bid", "amount":2}}`+"\r")
	for i, expected := range []string{
		`{"type":"start","protocol":1,"you":"guild"`, `"offers":[`, `{"by":"guild","do":"bid","amount":3}`, `"next":"amount"`, `"move":{"by":"guild"`, `"save":{"format":1`,
		`"error":"ask is \"secrets\"`, `"error":"level is \"divine\"`,
	} {
		if !strings.Contains(requests[i], expected) {
			t.Errorf("request %d = %s, expected it to contain %s", i, requests[i], expected)
		}
	}
	var answer struct{ Save json.RawMessage }
	if err := json.Unmarshal([]byte(requests[5]), &answer); err != nil {
		t.Fatal(err)
	}
	if sample, err := dune.Load(answer.Save); err != nil || sample.Player(catalog.Atreides).Hand.Len() != 1 {
		t.Errorf("the sampled save does not load with one card in the Atreides hand: %v", err)
	}
	if move.By != catalog.Guild || move.Amount != 2 {
		t.Errorf("move = %+v, expected the Guild's bid of 2", move)
	}
}

func TestAgentsMakeAndAnswerDeals(t *testing.T) {
	var offeredCount, answeredCount, acceptedCount int
	pool := protocol.NewInProcessPool(time.Hour, replyWith(func(request string) string {
		switch {
		case strings.HasPrefix(request, `{"type":"deal"`):
			answeredCount++
			return `{"accept":true}`
		case strings.Contains(request, `"offer":"accepted"`):
			acceptedCount++
		case strings.Contains(request, `"you":"guild"`) && strings.Contains(request, `"name":"bids"`) && !strings.Contains(request, `"offer":"`) && offeredCount == 0:
			offeredCount++
			return `{"offer":{"seller":"atreides","buyer":"guild","price":1,"gives":{"do":"vouch","option":"lot"}}}`
		}
		return "{}"
	}))
	runArena(t, pool, "short-evening", 2)
	if acceptedCount != 1 || answeredCount == 0 {
		t.Errorf("%d of %d offers were accepted, and %d offers were answered", acceptedCount, offeredCount, answeredCount)
	}
}

// BenchmarkDecisions measures a process that replies with the default move. Run it with `taskset -c 0` for one core.
func BenchmarkDecisions(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(600)) // as "arrakis arena" does
	decisionCount := 0
	for b.Loop() {
		pool, err := protocol.NewPool(fmt.Sprintf("%q %s", os.Args[0], trivialAgentFlag), time.Minute, os.Stderr)
		if err != nil {
			b.Fatal(err)
		}
		decisionCount += runArena(b, pool, "advanced", 100).FirstAgent.DecisionCount
	}
	b.ReportMetric(float64(decisionCount)/b.Elapsed().Seconds(), "decisions/s")
}
