package sim

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"

	"arrakis/dune"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// Limits far above those of any game that ends.
const (
	maxMoves        = 100_000
	maxStepsPerMove = 10_000 // after one move
)

// Match is one game between bots or agents.
type Match struct {
	GameSpec
	GameNumber int
	// GetContender returns the player of a seat index.
	GetContender func(seat, seatCount int) Contender
	// ValidatesState validates the state after every move, and saves, loads and views the game after one move in twenty.
	ValidatesState bool
	// BeforeMove is called before each move of a checked match.
	BeforeMove func(g *engine.Game, m *engine.Move)
	// OnEvents is called with the events of each move.
	OnEvents func(events []engine.Event)
	// AfterMove is called after each move.
	AfterMove func(g *engine.Game)
	// Recorder, if set, receives the whole game.
	Recorder Recorder
}

// A Recorder receives one game, on the goroutine that plays it.
type Recorder interface {
	// AddMove is called with a nil move for the start of the game, and then after each move. It must not retain its arguments.
	AddMove(move *game.Move, after *game.Game, events []game.Event)
	// Finish is called unless the game fails.
	Finish(match *Match, final *game.Game)
}

// Outcome is the result of a match.
type Outcome struct {
	Game      *engine.Game // the final state
	MoveCount int
	Failure   *Failure
	// Recording is the match's Recorder, finished. It is nil after a failure.
	Recording Recorder
}

// Failure describes an error in the rules or the bots.
type Failure struct {
	GameNumber       int
	Config           dune.Config
	Cause            error
	PendingStepsText string   // the turn, the phase and the pending steps
	RecentMovesJSON  []string // as JSON
}

func (f *Failure) Error() string {
	return fmt.Sprintf("game %d of %v with %v failed: %v\n%s\nlast moves:\n  %s",
		f.GameNumber, f.Config.Factions, f.Config.Rules.List(), f.Cause, f.PendingStepsText, strings.Join(f.RecentMovesJSON, "\n  "))
}

// matchRunner holds the state of a match in progress.
type matchRunner struct {
	*Match
	Outcome
	config      dune.Config
	players     matchPlayers
	chance      engine.Chance
	recentMoves []engine.Move
}

// Play plays the match to its end, or to its first failure.
func (m Match) Play(ctx context.Context) Outcome {
	r := matchRunner{Match: &m}
	err := r.playToEnd(ctx)
	if err == nil {
		r.players.finish(ctx, game.FromEngine(r.Game))
		if m.Recorder != nil {
			m.Recorder.Finish(&m, game.FromEngine(r.Game))
			r.Recording = m.Recorder
		}
		return r.Outcome
	}
	r.players.finish(ctx, nil)
	if !m.ValidatesState && r.players.agentFactions == 0 { // a checked replay records the last moves, and may fail earlier
		m.ValidatesState, m.Recorder = true, nil
		if checkedOutcome := m.Play(ctx); checkedOutcome.Failure != nil {
			return checkedOutcome
		}
	}
	r.Failure = &Failure{GameNumber: m.GameNumber, Config: r.config, Cause: err, PendingStepsText: formatPendingSteps(r.Game)}
	for _, move := range r.recentMoves {
		text, _ := json.Marshal(move)
		r.Failure.RecentMovesJSON = append(r.Failure.RecentMovesJSON, string(text))
	}
	return r.Outcome
}

func (r *matchRunner) playToEnd(ctx context.Context) (err error) {
	defer func() {
		if panicValue := recover(); panicValue != nil {
			err = fmt.Errorf("panic: %v\n%s", panicValue, debug.Stack())
		}
	}()
	source := rand.NewPCG(r.Seed, uint64(r.GameNumber))
	r.config = r.generateConfig(rand.New(source))
	r.chance = engine.Dice(source)
	g, events, err := dune.New(r.config, r.chance)
	if err != nil {
		return err
	}
	r.Game = g.Engine()
	for seat := range r.Game.SeatCount {
		r.players.addPlayer(r.Game.Players[seat].Faction, r.GetContender(seat, r.Game.SeatCount), source.Uint64())
	}
	r.reportMove(nil, events)
	isObserved := r.ValidatesState || r.OnEvents != nil || r.Recorder != nil || r.players.agentFactions != 0
	r.Game.EventsDisabled = !isObserved
	for ; !r.Game.Over() && err == nil; r.MoveCount++ {
		switch {
		case r.MoveCount == maxMoves:
			return fmt.Errorf("the game has not ended after %d moves", maxMoves)
		case isObserved:
			err = r.playObservedMove(ctx)
		default:
			_, err = r.players.table.PlayMove(ctx, r.Game, r.chance)
		}
		if r.AfterMove != nil {
			r.AfterMove(r.Game)
		}
	}
	return err
}

// playObservedMove plays a move with events, which is slower than without.
func (r *matchRunner) playObservedMove(ctx context.Context) error {
	g := r.Game
	m, err := r.players.chooseMove(ctx, game.FromEngine(g))
	if err != nil {
		return err
	}
	const maxRecentMoves = 12
	r.recentMoves = append(r.recentMoves[max(0, len(r.recentMoves)-maxRecentMoves+1):], *m)
	if r.BeforeMove != nil {
		r.BeforeMove(g, m)
	}
	if refusal := g.BeginMove(m, r.chance); refusal != nil {
		return fmt.Errorf("the last move was refused: %w", refusal)
	}
	for steps := 0; g.RunNextStep(r.chance); steps++ {
		if steps == maxStepsPerMove {
			return fmt.Errorf("no decision is pending %d steps after the last move", maxStepsPerMove)
		}
	}
	r.reportMove(m, g.TakeEvents())
	if !r.ValidatesState {
		return nil
	}
	if err := g.CheckInvariants(); err != nil {
		return fmt.Errorf("state check: %w", err)
	}
	if (r.MoveCount+r.GameNumber)%20 != 0 {
		return nil
	}
	return r.saveAndReload()
}

// reportMove passes on move, which is nil for the start of the game, and its events.
func (r *matchRunner) reportMove(move *engine.Move, events []engine.Event) {
	if r.Recorder != nil {
		r.Recorder.AddMove(move, game.FromEngine(r.Game), events)
	}
	r.players.addEvents(events)
	if r.OnEvents != nil {
		r.OnEvents(events)
	}
}

// saveAndReload replaces the game by a loaded save of it, and checks that they are equal.
func (r *matchRunner) saveAndReload() error {
	saved := dune.Save(game.FromEngine(r.Game))
	loaded, err := dune.Load(saved)
	if err != nil {
		return err
	}
	if resaved := dune.Save(loaded); !bytes.Equal(saved, resaved) {
		return fmt.Errorf("the save changes when it is loaded and saved again:\n%s\n%s", saved, resaved)
	}
	if expected, actual := r.Game.Prompt(), loaded.Prompt(); expected != actual {
		return fmt.Errorf("the prompt is %+v before saving, but %+v after loading", expected, actual)
	}
	r.Game = loaded.Engine()
	dune.ViewOf(loaded, loaded.Players[r.MoveCount/20%loaded.SeatCount].Faction)
	return nil
}

func formatPendingSteps(g *engine.Game) string {
	if g == nil {
		return "before the game"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "turn %d, %s; pending steps, the oldest first:", g.Turn, g.Phase)
	for _, frame := range g.Stack {
		fmt.Fprintf(&text, "\n  %s %+v", frame.StepName(), frame.Step)
	}
	return text.String()
}
