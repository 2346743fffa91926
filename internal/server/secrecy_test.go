package server_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/server"
	"arrakis/internal/table"
)

// twinGames are two games that differ only in a secret. In position and script, <a|b> stands for
// a in variant 0 and b in variant 1.
type twinGames struct {
	position string
	insiders string // space-separated factions that may know the secret
	bots     []catalog.Faction
	// script holds moves, commands as "viewer POST route body", and reissues as "device REISSUE faction".
	// Each line runs as soon as it is legal. Until then, and for roundCount rounds after the script or
	// until the turn ends, an awaited seat plays its default move.
	script     []string
	roundCount int
	// afterScript, if set, runs after the last round. It may add transcripts.
	afterScript func(*fixture, map[string]*transcript)
}

const (
	advancedRules      = "rules=[advanced] "
	battlePhase        = advancedRules + "phase=battle "
	harkonnenAndGuild  = "harkonnen={spice=9 hand=[baliset]} guild={spice=9 hand=[kulon]} "
	harkonnenShipment  = "harkonnen ship forces=2 to=arrakeen:10"
	harkonnenInCarthag = "harkonnen={hand=[chaumas] forces={carthag:11=3}} guild={hand=[kulon]} "
)

var twinsBySecret = map[string]twinGames{
	"SECRET-3 spice": {position: "phase=charity " + harkonnenAndGuild + "emperor={spice=<0|9>}", insiders: "emperor", roundCount: 14},
	"SECRET-4 a pledge": {
		position: "phase=movement " + harkonnenAndGuild + "emperor={spice=9 ally=fremen} fremen={}", insiders: "emperor fremen",
		script: []string{"harkonnen pass on=shipment", "<emperor pledge amount=3|>"}, roundCount: 8,
	},
	"SECRET-5 a Karama in hand": {
		position: advancedRules + "phase=movement " + harkonnenAndGuild + "emperor={hand=[<karama|jubba-cloak>]}", insiders: "emperor",
		script: []string{harkonnenShipment, `harkonnen POST hold {"action":"hold"}`}, roundCount: 12,
	},
	"SECRET-5 a bot's hand": {
		position: "phase=movement " + harkonnenAndGuild + "emperor={spice=0 hand=[<shield|snooper>]}", insiders: "emperor",
		bots: []catalog.Faction{catalog.Emperor}, script: []string{harkonnenShipment}, roundCount: 10,
	},
	"SECRET-7 the order of the decks": {
		position: "phase=bidding treachery_deck=[<karama lasgun|lasgun shield>] spice_deck=[<old-gap|red-chasm>] " + harkonnenAndGuild, roundCount: 10,
	},
	"SECRET-8 the lot and the next Spice card": {
		position: "phase=bidding treachery_deck=[<karama|shield>] spice_deck=[<old-gap|red-chasm>] " + harkonnenAndGuild + "atreides={}",
		insiders: "atreides", roundCount: 16,
	},
	"SECRET-9 a bought card and the extra one": {
		position: "phase=bidding treachery_deck=[<karama|shield> snooper snooper <hajr|lasgun>] " + harkonnenAndGuild + "emperor={}",
		insiders: "harkonnen", script: []string{"harkonnen bid amount=1"}, roundCount: 14,
	},
	"SECRET-11 a traitor": {
		position: battlePhase + harkonnenInCarthag + "emperor={traitors=[<feyd-rautha|stilgar>] forces={carthag:11=2}} fremen={}", insiders: "emperor",
		script: []string{"harkonnen plan dial=0 leader=feyd-rautha"}, roundCount: 14,
	},
	"SECRET-12 the prediction": {
		position: "phase=collection " + harkonnenAndGuild + "bene-gesserit={prediction={faction=<guild|harkonnen> turn=<2|7>}}", insiders: "bene-gesserit", roundCount: 6,
	},
	"SECRET-13 a storm dial": {
		position: "phase=storm storm_dialers=[guild harkonnen] " + harkonnenAndGuild, insiders: "guild", script: []string{"guild dial-storm amount=<1|3>"},
	},
	"SECRET-13 a plan": {
		position: battlePhase + harkonnenInCarthag + "emperor={forces={carthag:11=2}}", insiders: "harkonnen",
		script: []string{"harkonnen plan <dial=0 leader=feyd-rautha|dial=1 leader=beast-rabban weapon=chaumas>"},
	},
	"SECRET-14 the next storm": {position: advancedRules + "phase=movement storm_card=<1|6> " + harkonnenAndGuild + "fremen={}", insiders: "fremen", roundCount: 6},
	"SECRET-16 a Prescience answer": {
		position: battlePhase + harkonnenInCarthag + "atreides={forces={carthag:11=2}}", insiders: "atreides harkonnen",
		script: []string{"atreides prescience option=weapon", "harkonnen reveal weapon=<chaumas|none>"},
	},
	"SECRET-17 a captive": {
		position: advancedRules + "phase=revival harkonnen={captives={<hasimir-fenring|burseg>=emperor}} emperor={} guild={hand=[kulon]}",
		insiders: "harkonnen emperor", roundCount: 8,
	},
	"SECRET-18 the Harkonnen exchange": {
		position: advancedRules + "phase=bidding harkonnen={hand=[karama baliset]} emperor={hand=[<shield|lasgun>]} guild={hand=[kulon]}",
		insiders: "harkonnen emperor", roundCount: 6,
		script: []string{"harkonnen karama use=special target=emperor amount=1", "harkonnen give-cards target=emperor cards=[<shield|baliset>]"},
	},
	"a pass in a window": {
		position: shipmentPosition, insiders: "emperor", script: []string{harkonnenShipment, "<emperor pass|>"}, roundCount: 4,
	},
	"standing orders": {
		position: shipmentPosition, insiders: "emperor", roundCount: 3,
		script: []string{
			`<emperor POST orders {"kind":"react","move":{"do":"karama","use":"cancel","power":"half-price"}}|>`,
			`<emperor POST orders {"kind":"quiet"}|emperor POST orders {"kind":"traitor"}>`,
			`<emperor POST orders {"kind":"draft","move":{"do":"pass","on":"shipment"}}|>`,
			`<emperor POST cancel-order {"id":3}|>`, harkonnenShipment,
		},
	},
	"whose Hold it is": {
		position: shipmentPosition, insiders: "emperor guild", script: []string{`<emperor|guild> POST hold {"action":"hold"}`, harkonnenShipment}, roundCount: 20,
	},
	"whether an order or a Hold stops play": {
		position: shipmentPosition, insiders: "emperor guild", roundCount: 20,
		script: []string{`<emperor POST orders {"kind":"react","ask":true,"move":{"do":"karama","use":"cancel"}}|guild POST hold {"action":"hold"}>`, harkonnenShipment},
	},
	"the hand, orders and links of a reissued seat": {
		position: advancedRules + "phase=movement " + harkonnenAndGuild + "emperor={hand=[<karama|jubba-cloak>]}", insiders: "emperor", roundCount: 3,
		script: []string{`<emperor POST links {"kind":"recovery"}|emperor POST orders {"kind":"traitor"}>`, "new-device REISSUE emperor", harkonnenShipment},
	},
	// The Emperor's old device is an outsider here: its WebSocket stays open across the reissue.
	"orders and private chat after a reissue": {
		position: shipmentPosition, insiders: "guild", roundCount: 3,
		script: []string{
			"new-device REISSUE emperor", `<new-device POST orders {"kind":"traitor"}|>`,
			`<guild POST chat {"text":"psst","to":1}|>`, harkonnenShipment,
		},
	},
	"a hand, an order and private chat in a profile's export": {
		position: "phase=movement " + harkonnenAndGuild + "emperor={hand=[<karama|jubba-cloak>]}", insiders: "emperor guild", afterScript: probeProfileRoutes,
		script: []string{`<emperor POST orders {"kind":"traitor"}|>`, `<emperor POST chat {"text":"psst","to":2}|>`},
	},
	"private chat, offers and links": {
		position: shipmentPosition, insiders: "emperor guild", roundCount: 3,
		script: []string{
			`<emperor POST chat {"text":"psst","to":2}|>`,
			`<emperor POST offers {"seller":"guild","buyer":"emperor","price":1,"text":"peace"}|>`,
			`<guild POST links {"kind":"recovery"}|>`, `<guild POST reports {"text":"odd"}|>`,
			`harkonnen POST offers {"seller":"guild","buyer":"harkonnen","price":1,"text":"peace"}`, harkonnenShipment,
		},
	},
}

// selectVariant replaces every <a|b> in text with a if variant is 0, and with b if it is 1.
func selectVariant(text string, variant int) string {
	for {
		before, rest, found := strings.Cut(text, "<")
		if !found {
			return text
		}
		choice, after, _ := strings.Cut(rest, ">")
		text = before + strings.Split(choice, "|")[variant] + after
	}
}

// roundDuration is not a round number, so that the test never acts at the same instant as a timer.
const roundDuration = 1103 * time.Millisecond

// recordTranscripts plays one variant, and returns the transcript of each viewer who may not know the secret.
// injectLeak may be nil.
func (c twinGames) recordTranscripts(t *testing.T, clock table.Clock, variant int, injectLeak func(*fixture)) map[string]string {
	texts := map[string]string{}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(clock, selectVariant(c.position, variant), c.bots...)
		if injectLeak != nil {
			injectLeak(f)
		}
		transcripts := map[string]*transcript{"spectator": f.recordUpdates("spectator")}
		for faction := range f.loadGame().Seated.All() {
			if !slices.Contains(strings.Fields(c.insiders), faction.String()) {
				transcripts[faction.String()] = f.recordUpdates(faction.String())
			}
		}
		script := c.script
		turn := f.loadGame().Turn
		roundsLeft := c.roundCount
		for attemptsLeft := 60; len(script) > 0 || roundsLeft > 0 && f.loadGame().Turn == turn; attemptsLeft-- {
			switch {
			case attemptsLeft == 0:
				f.Fatalf("script line %q never became legal", script[0])
			case len(script) == 0:
				roundsLeft--
				f.playDefaultMove()
			case f.tryScriptLine(selectVariant(script[0], variant)):
				script = script[1:]
			default:
				f.playDefaultMove()
			}
			for _, viewer := range slices.Sorted(maps.Keys(transcripts)) {
				f.probeRoutes(viewer, transcripts[viewer])
			}
			f.advanceClock(roundDuration)
		}
		if c.afterScript != nil {
			c.afterScript(f, transcripts)
		}
		for viewer, received := range transcripts {
			texts[viewer] = received.String()
		}
	})
	return texts
}

// tryScriptLine runs line, or returns false if it is a move that is not legal yet.
func (f *fixture) tryScriptLine(line string) bool {
	words := strings.SplitN(line, " ", 4)
	switch {
	case line == "":
	case len(words) == 4 && words[1] == http.MethodPost:
		f.postCommand(words[0], words[2], words[3])
	case len(words) == 3 && words[1] == "REISSUE":
		f.reissueSeat(words[2], words[0])
	default:
		m := f.parseMove(line)
		if f.loadGame().ValidateMove(&m) != nil {
			return false
		}
		f.playMove(m)
	}
	return true
}

// reissueSeat reissues the seat of oldDevice as the operator, and follows the link as newDevice.
func (f *fixture) reissueSeat(oldDevice, newDevice string) {
	f.Helper()
	secret, err := f.hub.ReissueSeat(f.Context(), f.loadRow().ID, f.getTable(oldDevice).You.SeatIndex)
	f.requireNoError(err)
	f.advanceClock(0) // so that the announcement and the claim are separate updates
	f.postCommand(newDevice, "claim", table.ClaimSeat{Secret: secret})
	if f.getTable(newDevice).You == nil {
		f.Fatalf("%s has no seat after the reissue", newDevice)
	}
}

func (f *fixture) playDefaultMove() {
	g := f.loadGame()
	for faction := range g.Prompt().Asked.All() {
		if you := f.getTable(faction.String()).You; you != nil && you.IsAwaited {
			m, _ := g.Default(faction)
			f.playMove(m)
			return
		}
	}
}

// probeRoutes adds to a transcript the responses to read-only requests and to requests that are rejected.
func (f *fixture) probeRoutes(viewer string, received *transcript) {
	for _, request := range []struct{ method, path, body string }{
		{http.MethodGet, f.tablePath, ""},
		{http.MethodGet, "/api/tables", ""},
		{http.MethodGet, "/api/statistics", ""},
		{http.MethodGet, f.tablePath + "/ratings", ""},
		{http.MethodGet, f.tablePath + "/review", ""},
		{http.MethodPost, f.tablePath + "/request-review", ""},
		{http.MethodGet, f.tablePath + "/drafts", ""},
		{http.MethodGet, f.tablePath + "/reactions", ""},
		{http.MethodGet, f.tablePath + "/notepad", ""},
		{http.MethodGet, f.tablePath + "/availability", ""},
		{http.MethodGet, f.tablePath + "/aids", ""},
		{http.MethodGet, f.tablePath + "/aids/reach?territory=arrakeen", ""},
		{http.MethodGet, f.tablePath + "/aids/battle", ""},
		{http.MethodPost, f.tablePath + "/aids/what-if", whatIfJSON},
		{http.MethodGet, f.tablePath + "/caster", ""},
		{http.MethodGet, f.tablePath + "/spectator-chat", ""},
		{http.MethodPost, f.tablePath + "/options", `{"move":{"do":"bribe"}}`},
		{http.MethodPost, f.tablePath + "/legal-moves", `{"limit":20}`},
		{http.MethodPost, f.tablePath + "/host", `{"action":"request"}`},
		{http.MethodPost, f.tablePath + "/moves", `{"prompt":"old","move":{"do":"call-traitor"}}`},
	} {
		response := f.sendRequest(viewer, request.method, request.path, request.body)
		received.addEntry(fmt.Sprint(request.path, response.Code, response.Header()), response.Body.Bytes())
	}
}

// findVisibleDifference describes a difference between the two transcripts of an outsider, or returns "" if there is none.
func (c twinGames) findVisibleDifference(t *testing.T, clock table.Clock, injectLeak func(*fixture)) string {
	first, second := c.recordTranscripts(t, clock, 0, injectLeak), c.recordTranscripts(t, clock, 1, injectLeak)
	for viewer, text := range first {
		if !strings.Contains(text, "frame") {
			t.Fatalf("%s received nothing", viewer)
		}
		if difference := describeDifference(text, second[viewer]); difference != "" {
			return viewer + " can tell the games apart:\n" + difference
		}
	}
	return ""
}

// describeDifference returns the text around the first byte at which a and b differ, or "" if they are equal.
func describeDifference(a, b string) string {
	if a == b {
		return ""
	}
	index := 0
	for index < min(len(a), len(b)) && a[index] == b[index] {
		index++
	}
	start := max(0, index-200)
	return fmt.Sprintf("%.400s\n%.400s", a[start:], b[start:])
}

func TestNoOutsiderCanTellTwinGamesApart(t *testing.T) {
	for name, twins := range twinsBySecret {
		for _, clock := range []table.Clock{liveClock, slowClock} {
			t.Run(name+" at a "+clock.Pace+" table", func(t *testing.T) {
				t.Parallel()
				if difference := twins.findVisibleDifference(t, clock, nil); difference != "" {
					t.Error(difference)
				}
			})
		}
	}
}

func TestTwinGamesDetectAnInjectedLeak(t *testing.T) {
	hasKarama := func(f *fixture) bool { return f.loadGame().Player(catalog.Emperor).Hand.Has(catalog.Karama) }
	runBeforeEachRequest := func(before func(*fixture, http.ResponseWriter, *http.Request)) func(*fixture) {
		return func(f *fixture) {
			f.handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				before(f, w, r)
				f.server.ServeHTTP(w, r)
			})
		}
	}
	for name, test := range map[string]struct {
		secret     string
		injectLeak func(*fixture)
	}{
		"a delay of a microsecond": {"SECRET-5 a Karama in hand", runBeforeEachRequest(func(f *fixture, _ http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/hold") && hasKarama(f) {
				time.Sleep(time.Microsecond)
			}
		})},
		"a counter of moves": {"a pass in a window", runBeforeEachRequest(func(f *fixture, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("ETag", fmt.Sprint(f.loadGame().Player(catalog.Emperor).Knowledge.MoveCount))
		})},
		"frames that change nothing in the end": {"standing orders", runBeforeEachRequest(func(f *fixture, _ http.ResponseWriter, r *http.Request) {
			for _, isMuted := range []bool{true, false} {
				if strings.HasSuffix(r.URL.Path, "/cancel-order") {
					f.requireNoError(f.hub.ExecuteOperation(r.Context(), strings.Split(r.URL.Path, "/")[3], table.MuteSeat{IsMuted: isMuted}))
					f.advanceClock(0)
				}
			}
		})},
	} {
		t.Run(name, func(t *testing.T) {
			if twinsBySecret[test.secret].findVisibleDifference(t, liveClock, test.injectLeak) == "" {
				t.Error("the twin transcripts are equal despite the injected leak")
			}
		})
	}
}
