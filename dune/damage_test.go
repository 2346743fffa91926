package dune_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/notation"
)

// loadIgnoringDigest is Load for a modified save whose digest has been recomputed.
func loadIgnoringDigest(data []byte) (*engine.Game, error) {
	g, err := notation.Load(dune.Rules(), data)
	if !errors.Is(err, notation.ErrDigest) {
		return g, err
	}
	reloaded, err := dune.Load(notation.Save(g))
	if err != nil {
		return nil, err
	}
	return reloaded.Engine(), nil
}

// saveMidMove plays moves, and returns the save after at most stepCount steps of the last one.
func saveMidMove(t *testing.T, stepCount int, position string, moves ...string) string {
	g := dunetest.NewGame(t, position)
	last := len(moves) - 1
	g.PlayAndStop(moves[:last]...)
	m := g.MustParseMove(moves[last])
	for g.ValidateMove(m) != nil {
		g.ApplyNow(`close`)
	}
	if refusal := g.BeginMove(m, engine.NoChance{}); refusal != nil {
		t.Fatal(refusal)
	}
	for range stepCount {
		g.RunNextStep(engine.NoChance{})
	}
	return string(dune.Save(game.FromEngine(g.Game)))
}

func TestDamagedSavesAreRefused(t *testing.T) {
	const allSteps = 50
	reviving := saveMidMove(t, 0, `phase=revival atreides={hand=[tleilaxu-ghola] forces.tanks=6} guild={}`, `atreides play card=tleilaxu-ghola forces=5`)
	storming := saveMidMove(t, allSteps, `phase=storm atreides.hand=[weather-control] guild={}`, `atreides dial-storm amount=1`, `guild dial-storm amount=2`)
	const truthtrancePosition = `phase=bidding atreides.hand=[truthtrance truthtrance] guild.hand=[kulon]`
	declare, ask := `atreides play card=truthtrance cards=[truthtrance truthtrance]`, `atreides ask target=guild question=Well?`
	queued := saveMidMove(t, allSteps, truthtrancePosition, declare, ask)
	discarded := saveMidMove(t, 1, truthtrancePosition, declare, ask, `guild answer answer=no`)

	const boxPosition = `phase=bidding richese={spice=2 hand=[nullentropy-box]} guild={} treachery_discard=[kulon lasgun]`
	searching := saveMidMove(t, allSteps, boxPosition, `richese play card=nullentropy-box`)
	searched := saveMidMove(t, 1, boxPosition, `richese play card=nullentropy-box`, `richese take-card card=lasgun`)
	pendingShipmentSave := saveMidMove(t, allSteps, `phase=movement rules=[advanced] storm=1 emperor={seat=2 spice=5} guild={seat=11 hand=[karama]}`,
		`guild pass`, `emperor ship forces=1 to=carthag:11`)
	shipment := regexp.MustCompile(`\{"step":\{"ship":.*?"after":"embargo"\},`).FindString(pendingShipmentSave)

	for _, c := range []struct{ name, save, from, to, cause string }{
		{"99 forces revived", reviving, `"troops":{"forces":5}`, `"troops":{"forces":99}`, "more than the tanks hold"},
		{"a missing part", reviving, `"troops":{"forces":5},`, ``, "revive.troops: it is missing"},
		{"a null part", reviving, `"troops":{"forces":5}`, `"troops":null`, "revive.troops: it is missing"},
		{"a null step", reviving, `{"closing":{}}`, `null`, "step: it is missing"},
		{"an unknown step", reviving, `"closing"`, `"clothing"`, `unknown step "clothing"`},
		{"a step of another phase", reviving, `{"closing":{}}`, `{"mentat":{}}`, "belongs to the mentat-pause phase"},
		{"steps of another turn", reviving, `"pending":{"turn":2`, `"pending":{"turn":3`, "of turn 3"},
		{"a finished step put back", reviving, `{"step":{"closing":{}}}`, `{"step":{"closing":{}}},{"step":{"closing":{}}}`, "pending twice"},
		{"the phase's end taken out", reviving, `{"step":{"next-phase":{}}},`, ``, "queues no successor"},
		{"a window on a step that is gone", pendingShipmentSave, shipment, ``, "no phase.Ship is pending"},
		{"a storm out of range", storming, `"distance":3`, `"distance":41`, "41"},
		{"a batch that is not in the pile", discarded, `"cards":["truthtrance"],"hidden"`, `"cards":["kulon"],"hidden"`, "not in the discard pile"},
		{"a discard that is in a hand too", discarded, `"hand":["kulon"]`, `"hand":["kulon","truthtrance"]`, "truthtrance is in more places"},
		{"a batch of an unseated owner", discarded, `"from":"atreides"`, `"from":"fremen"`, "fremen, who are not in the game"},
		{"a search without its Box", searching, `"with":"nullentropy-box"`, `"with":"distrans"`, "its card is not held"},
		{"a used Box that is not in the pile", searched, `"cards":["nullentropy-box"]`, `"cards":["distrans"]`, "not in the discard pile"},
		{"a recovered card that is not in hand", searched, `"hand":["lasgun"],`, ``, "lasgun is missing"},
		{"a queued card twice", queued, `"declared":[`, `"declared":[{"by":"atreides","card":"truthtrance"},`, "do not hold the truthtrance"},
		{"a queued card that is spent", discarded, `"declared":[`, `"declared":[{"by":"atreides","card":"truthtrance"},`, "do not hold the truthtrance"},
		{"a queued card that is not held", queued, `"declared":[{"by":"atreides"`, `"declared":[{"by":"guild"`, "guild do not hold"},
		{"an answer missing from the history", discarded, regexp.MustCompile(`,"truths":\[.*?\]`).FindString(discarded), ``, "the history has 0"},
		{"a lost card", queued, `"hand":["kulon"],`, ``, "kulon is missing"},
		{"a lost force", reviving, `"tanks":6`, `"tanks":5`, "19 forces"},
		{"a leader in two places", reviving, `"leaders":["staban-tuek"`, `"leaders":["duncan-idaho","staban-tuek"`, "duncan-idaho is in more places"},
		{"a one-sided alliance", reviving, `"seat":2,`, `"seat":2,"ally":"guild",`, "not allied with them"},
		{"a later format", reviving, `"format":1`, `"format":2,"novelty":1`, "format 2"},
		{"its end cut off", reviving, reviving[len(reviving)/2:], ``, "ends too early"},
	} {
		t.Run("SAVE-5 SAVE-6 "+c.name, func(t *testing.T) {
			if _, err := notation.Load(dune.Rules(), []byte(c.save)); err != nil || !strings.Contains(c.save, c.from) {
				t.Fatalf("the save is bad already (%v), or lacks %s: %s", err, c.from, c.save)
			}
			damaged := strings.Replace(c.save, c.from, c.to, 1)
			data := []byte(damaged)
			if _, err := loadIgnoringDigest(data); err == nil || !strings.Contains(err.Error(), c.cause) || string(data) != damaged {
				t.Errorf("expected an error with %q, actual %v", c.cause, err)
			}
		})
	}

	t.Run("SAVE-8 a change that leaves a possible game is caught only by the digest", func(t *testing.T) {
		editedSpiceSave := []byte(strings.Replace(queued, `"seat":2,`, `"seat":2,"spice":50,`, 1))
		if _, err := dune.Load(editedSpiceSave); !errors.Is(err, notation.ErrDigest) {
			t.Errorf("expected ErrDigest, actual %v", err)
		}
		if _, err := loadIgnoringDigest(editedSpiceSave); err != nil {
			t.Errorf("with a new digest: %v", err)
		}
	})
}

func TestReformattedSaveLoadsAsSameGame(t *testing.T) {
	saved := dune.Save(game.FromEngine(newLateGame(t)))
	var tree any
	if err := json.Unmarshal(saved, &tree); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.MarshalIndent(tree, "", "\t")
	g, err := dune.Load(append([]byte("\ufeff"), bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n"))...))
	if err != nil || !bytes.Equal(dune.Save(g), saved) {
		t.Errorf("the loaded game differs; error: %v", err)
	}
}

// A save from another release may name a hook that is inactive in this one, so that saving it again gives different
// bytes.
func TestReformattedSaveWithInactiveHookLoads(t *testing.T) {
	g := dunetest.NewGame(t, `phase=bidding atreides={} emperor={hand=[karama]}`)
	g.DeclineUntil("power")
	body, _, _ := bytes.Cut(dune.Save(game.FromEngine(g.Game)), []byte(`,"digest"`))
	older := bytes.Replace(body, []byte(`"after":"see-lot"`), []byte(`"after":"caladan"`), 1)
	var indented bytes.Buffer
	if err := json.Indent(&indented, fmt.Appendf(older, `,"digest":"%08x"}`, crc32.ChecksumIEEE(older)), "", "\t"); err != nil || bytes.Equal(older, body) {
		t.Fatalf("the save could not be changed: %v", err)
	}
	if loaded, err := dune.Load(indented.Bytes()); err != nil || loaded.Prompt() != g.Prompt() {
		t.Errorf("the loaded game differs; error: %v", err)
	}
}

// playRandomMoves plays random moves in a loaded game, and returns an error if one fails or breaks an invariant.
func playRandomMoves(p *randomPlayer, g *engine.Game) error {
	dune.ViewOf(game.FromEngine(g), g.Prompt().Asked.First())
	for range 30 {
		if g.Over() {
			break
		}
		m, ok := p.chooseMove(g)
		if !ok {
			return errors.New("no legal move at " + g.Prompt().Name)
		}
		_, err := g.Apply(&m, engine.Dice(p.chanceSource))
		err = errors.Join(err, g.CheckInvariants())
		if err != nil {
			return err
		}
	}
	return nil
}

var scalarPattern = regexp.MustCompile(`"[^"]*"[,\]}]|-?\d+[,\]}]|(true|false)[,\]}]`)

// mutateSave replaces one scalar in save, usually in the pending steps, with another value of the same JSON type.
func (p *randomPlayer) mutateSave(save []byte) (mutant []byte, change string) {
	from := 0
	if p.IntN(4) > 0 {
		from = bytes.Index(save, []byte(`"pending"`))
	}
	matches := scalarPattern.FindAllIndex(save[from:bytes.Index(save, []byte(`"known"`))], -1)
	match := matches[p.IntN(len(matches))]
	start, end := from+match[0], from+match[1]-1
	if bytes.HasSuffix(save[:start], []byte(`"after":`)) {
		return p.mutateSave(save) // this would rerun a finished hook, which only the digest detects
	}
	values := []string{`0`, `1`, `-1`, `7`, `99`}
	switch save[start] {
	case 't', 'f':
		values = []string{`true`, `false`}
	case '"':
		values = []string{`""`, `"none"`, `"atreides"`, `"fremen"`, `"richese"`, `"karama"`, `"stilgar"`, `"carthag"`, `"carthag:11"`, `"tanks"`}
	}
	value := values[p.IntN(len(values))]
	return slices.Concat(save[:start], []byte(value), save[end:]), string(save[max(0, start-90):end]) + " -> " + value
}

func TestMutatedSaveIsRefusedOrPlayable(t *testing.T) {
	accepted := 0
	playRandomGames(t, 4, func(p *randomPlayer, g *engine.Game, _ *engine.Move) error {
		mutator := newRandomPlayer(p.Uint64())
		mutant, change := mutator.mutateSave(dune.Save(game.FromEngine(g)))
		if loaded, err := loadIgnoringDigest(mutant); err == nil && mutator.IntN(3) == 0 {
			accepted++
			if err := recoverAsError(func() error { return playRandomMoves(mutator, loaded) }); err != nil {
				t.Errorf("seed %d, %s: %v", p.seed, change, err)
			}
		}
		return nil
	})
	if accepted == 0 {
		t.Error("no mutant was accepted")
	}
}

func recoverAsError(run func() error) (err error) {
	defer func() {
		if panicValue := recover(); panicValue != nil {
			err = fmt.Errorf("panic: %v", panicValue)
		}
	}()
	return run()
}

func FuzzLoad(f *testing.F) {
	f.Add(dune.Save(game.FromEngine(newRandomPlayer(1).startGame(f))))
	f.Add(dune.Save(game.FromEngine(newLateGame(f))))
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := loadIgnoringDigest(data); err == nil {
			if err := playRandomMoves(newRandomPlayer(0), g); err != nil {
				t.Error(err)
			}
		}
	})
}

func FuzzMove(f *testing.F) {
	f.Add([]byte(`{"by":"emperor","do":"ship","forces":2,"plus":[{"from":"reserves","elite":1}],"to":"arrakeen:10"}`))
	f.Add([]byte(`{"by":"emperor","do":"karama","use":"special","leader":"caid"}`))
	f.Add([]byte(`{"by":"fremen","do":"promise","target":"emperor","answer":"yes","claim":{"any":[{"about":"hand"},{"about":"ship","territory":"carthag","amount":2}]}}`))
	start := dunetest.NewGame(f, `rules=[advanced] phase=movement emperor={spice=9 hand=[karama] forces.tanks=3} fremen.forces.sietch-tabr:14=5`)
	start.DeclineUntil("turn")
	f.Fuzz(func(t *testing.T, data []byte) {
		var m, again engine.Move
		if json.Unmarshal(data, &m) != nil {
			return
		}
		if err := json.Unmarshal([]byte(dunetest.FormatJSON(m)), &again); err != nil || dunetest.FormatJSON(again) != dunetest.FormatJSON(m) {
			t.Fatalf("%s is read back as %s: %v", dunetest.FormatJSON(m), dunetest.FormatJSON(again), err)
		}
		g := start.Clone()
		_, _ = g.Options(&m)
		_, err := g.Apply(&m, engine.NoChance{})
		if _, refused := errors.AsType[*engine.Refusal](err); !refused {
			_, roundTripErr := dunetest.RoundTrip(g)
			err = errors.Join(err, roundTripErr)
			if err != nil {
				t.Error(err)
			}
		}
	})
}
