package systemtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// A remoteGame is a table whose human seats the test plays through the HTTP API.
type remoteGame struct {
	*retryingClient
	id     string
	tokens []string // of the human seats, which come first
	// actProbability is the probability that a human seat picks a random offer when it could decline.
	actProbability    float64
	acknowledgedMoves []moveJSON // in order
	moveCount         atomic.Int64
	isOnAutopilot     bool // bots have played the human seats since the last of acknowledgedMoves
}

type moveJSON map[string]any

// A tableUpdate holds the fields of a table's update that the tests read.
type tableUpdate struct {
	Table struct {
		Status store.Status
		Step   int
		Paused time.Time
		Seats  []struct{ Waiting bool }
		Stop   *struct{ Until time.Time }
		You    struct {
			Faction, Prompt string
			Waiting         bool
		}
	}
	Game struct {
		Turn   int
		Prompt struct{ Name string }
		Offers []offerJSON
	}
}

type offerJSON struct {
	Move, Refusal      json.RawMessage
	Complete, Declines bool
	AnyTime            bool `json:"any_time"`
}

// newFastSettings returns the settings of a table without delays or move timeouts.
func newFastSettings(seatCount int) table.Settings {
	settings := table.DefaultSettings()
	settings.SeatCount = seatCount
	settings.Rules = catalog.Advanced.Set()
	settings.BotDelayMS = 0
	settings.AidAudience = "" // omitted from a request, because release 1.0 refuses the field
	settings.Clock = table.Clock{Pace: "live"}
	return settings
}

// startGame starts a game with humanCount human seats, and bots in the others.
func (c *retryingClient) startGame(humanCount int, settings table.Settings) *remoteGame {
	var tokens []string
	for range humanCount {
		tokens = append(tokens, store.NewToken())
	}
	return c.startGameWithTokens(tokens, settings)
}

// startGameWithTokens starts a game with a human seat for each of tokens, and bots in the others.
func (c *retryingClient) startGameWithTokens(tokens []string, settings table.Settings) *remoteGame {
	g := &remoteGame{retryingClient: c, actProbability: 0.5, tokens: tokens}
	for i := range tokens {
		if i == 0 {
			mustSucceed(g.createTable(settings))
		} else {
			mustSucceed(g.postCommand(i, "join", table.JoinTable{Name: fmt.Sprint("Player ", i)}))
			mustSucceed(g.postCommand(i, "ready", table.SetReady{Ready: true}))
		}
	}
	mustSucceed(g.postCommand(0, "start", struct{}{}))
	return g
}

func (g *remoteGame) createTable(settings table.Settings) error {
	var created struct{ ID string }
	err := g.sendWithRetry(apiRequest{token: g.tokens[0], path: "/api/tables", body: table.CreateTable{Name: "Player 0", Settings: &settings}}, &created)
	g.id = created.ID
	return err
}

// startBotGame starts a game in which bots play every seat.
func (c *retryingClient) startBotGame(settings table.Settings) *remoteGame {
	g := c.startGame(1, settings)
	mustSucceed(g.postCommand(0, "autopilot", table.SetAutopilot{Level: "medium"}))
	return g
}

func (g *remoteGame) newRequest(seat int, route string, body any) apiRequest {
	return apiRequest{token: g.tokens[seat], path: "/api/tables/" + g.id + route, body: body}
}

func (g *remoteGame) postCommand(seat int, route string, body any) error {
	return g.sendWithRetry(g.newRequest(seat, "/"+route, body), nil)
}

func (g *remoteGame) getUpdate(seat int) (update tableUpdate) {
	mustSucceed(g.sendWithRetry(g.newRequest(seat, "", nil), &update))
	return update
}

// waitForHumanTurn waits until the table awaits a human seat, and returns its index, or -1 if the game is over.
// Its timeout restarts with each move.
func (g *remoteGame) waitForHumanTurn() (seat int, update tableUpdate, err error) {
	lastProgress := time.Now()
	step := 0
	for time.Since(lastProgress) < waitTimeout {
		hostUpdate := g.getUpdate(0)
		switch tableState := hostUpdate.Table; {
		case tableState.Status == store.Finished:
			return -1, hostUpdate, nil
		case !tableState.Paused.IsZero():
			return -1, hostUpdate, fmt.Errorf("game %s paused itself at %s", g.id, hostUpdate.Game.Prompt.Name)
		case tableState.You.Waiting:
			return 0, hostUpdate, nil
		case tableState.Step > step:
			lastProgress = time.Now()
			step = tableState.Step
		}
		for seat := 1; seat < len(g.tokens); seat++ {
			if hostUpdate.Table.Seats[seat].Waiting {
				update = g.getUpdate(seat)
				if update.Table.You.Waiting {
					return seat, update, nil
				}
			}
		}
		time.Sleep(5 * time.Millisecond)
	}
	return -1, update, fmt.Errorf("game %s made no progress for %v", g.id, waitTimeout)
}

// playMove plays one move for a human seat. It returns false if the game is over.
func (g *remoteGame) playMove() (bool, error) {
	seat, update, err := g.waitForHumanTurn()
	if seat < 0 {
		return false, err
	}
	if m := g.chooseMove(seat, update.Game.Offers); m != nil {
		return true, g.recordResult(m, g.sendWithRetry(g.newMoveRequest(seat, update, m), nil))
	}
	if g.getUpdate(seat).Table.Step == update.Table.Step {
		return false, fmt.Errorf("game %s: found no move at %s", g.id, update.Game.Prompt.Name)
	}
	return true, nil
}

func (g *remoteGame) newMoveRequest(seat int, update tableUpdate, m moveJSON) apiRequest {
	m["by"] = update.Table.You.Faction
	request := g.newRequest(seat, "/moves", map[string]any{"prompt": update.Table.You.Prompt, "move": m})
	request.idempotencyKey = store.NewToken()
	return request
}

// recordResult appends m to acknowledgedMoves if err is nil. It ignores statuses 409 and 422, because a bot may have moved first.
func (g *remoteGame) recordResult(m moveJSON, err error) error {
	if err == nil {
		g.acknowledgedMoves = append(g.acknowledgedMoves, m)
		g.moveCount.Add(1)
	}
	if status := getErrorStatus(err); status == 409 || status == 422 {
		return nil
	}
	return err
}

// playMoves plays maxCount moves, or fewer if the game ends.
func (g *remoteGame) playMoves(maxCount int) error {
	for range maxCount {
		isRunning, err := g.playMove()
		if !isRunning || err != nil {
			return err
		}
	}
	return nil
}

func (g *remoteGame) playToEnd() error {
	if err := g.playMoves(20000); err != nil || g.getUpdate(0).Table.Status == store.Finished {
		return err
	}
	return errors.New("game " + g.id + " does not end")
}

// finishOnAutopilot gives every human seat to a bot, and waits for the end of the game.
func (g *remoteGame) finishOnAutopilot() error {
	g.isOnAutopilot = true
	for seat := range g.tokens {
		err := g.postCommand(seat, "autopilot", table.SetAutopilot{Level: "medium"})
		if err != nil && g.getUpdate(0).Table.Status != store.Finished {
			return err
		}
	}
	_, _, err := g.waitForHumanTurn()
	return err
}

// chooseMove returns a random legal answer to the prompt, or nil if it finds none.
func (g *remoteGame) chooseMove(seat int, offers []offerJSON) moveJSON {
	offers = slices.DeleteFunc(slices.Clone(offers), func(offer offerJSON) bool { return offer.AnyTime || offer.Refusal != nil })
	declineIndex := slices.IndexFunc(offers, func(offer offerJSON) bool { return offer.Declines })
	for attempt := 0; len(offers) > 0 && attempt < 500; attempt++ {
		offer := offers[rand.N(len(offers))]
		if declineIndex >= 0 && rand.Float64() >= g.actProbability {
			offer = offers[declineIndex]
		}
		var m moveJSON
		mustSucceed(json.Unmarshal(offer.Move, &m))
		if offer.Complete || g.completeMove(seat, m) {
			return m
		}
	}
	return nil
}

// completeMove fills in the arguments of m one by one, as the browser does, and reports whether m is complete.
func (g *remoteGame) completeMove(seat int, m moveJSON) bool {
	type choice struct {
		Value   json.RawMessage
		Refusal any
	}
	for {
		var options struct {
			Next     string
			Complete bool
			Args     []struct {
				Kind     string
				Optional bool
				Choices  []choice
			}
		}
		if err := g.sendWithRetry(g.newRequest(seat, "/options", map[string]any{"move": m}), &options); err != nil || options.Next == "" {
			return options.Complete
		}
		argument := options.Args[len(options.Args)-1]
		legalChoices := slices.DeleteFunc(argument.Choices, func(c choice) bool { return c.Refusal != nil })
		switch {
		case len(legalChoices) == 0, argument.Optional && rand.N(2) == 0:
			m[options.Next] = nil
		case slices.Contains([]string{"groups", "cards", "factions", "territories"}, argument.Kind):
			var values []json.RawMessage
			for _, i := range rand.Perm(len(legalChoices))[:1+rand.N(min(len(legalChoices), 4))] {
				values = append(values, legalChoices[i].Value)
			}
			m[options.Next] = values
		default:
			m[options.Next] = legalChoices[rand.N(len(legalChoices))].Value
		}
	}
}
