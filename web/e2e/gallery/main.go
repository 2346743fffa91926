// Command gallery serves one position for each action, found by playing bot games, so that a browser
// test can check every form. It serves the client, and the positions through the lesson API.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/internal/server"
	"arrakis/web"
)

// samplePosition is a game state in which move is legal.
type samplePosition struct {
	label  string
	move   game.Move
	game   *game.Game
	events []game.Event
}

// positionCollection holds one samplePosition for each action in collectedActions.
type positionCollection struct {
	rules            catalog.Options
	positions        []samplePosition
	collectedActions map[*game.Action]bool
}

func main() {
	gameCount := flag.Int("games", 100, "how many games to search")
	isSecondEdition := flag.Bool("second-edition", false, "play the Second Edition instead of the first with every module")
	flag.Parse()
	collection := positionCollection{rules: catalog.PrintedOptions, collectedActions: map[*game.Action]bool{}}
	if *isSecondEdition {
		collection.rules = enum.SetOf(catalog.SecondEdition, catalog.SpiritWorldKarama)
	}
	for seed := range *gameCount {
		if err := collection.searchGame(uint64(seed)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("Arrakis is at", httptest.NewServer(collection.newHandler()).URL)
	select {}
}

func (c *positionCollection) searchGame(seed uint64) error {
	rng := rand.New(rand.NewPCG(seed, 0))
	factions := catalog.EditionOf(c.rules).Factions.List()
	rng.Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })
	randomSource := game.Dice(rng)
	g, events, err := dune.New(dune.Config{Rules: c.rules, Factions: factions[:state.PrintedSeatCount]}, randomSource)
	var bots bot.Table
	for i, f := range factions[:state.PrintedSeatCount] {
		bots.SetBot(f, bot.New([]bot.Level{bot.Random, bot.Medium}[i%2], seed))
	}
	for err == nil && !g.Over() {
		for f := range g.Seated.All() {
			c.collectPositions(g, f, events, rng)
		}
		_, err = bots.PlayMove(context.Background(), g.Engine(), randomSource)
		events = append(events, g.Engine().TakeEvents()...)
	}
	return err
}

// collectPositions stores a copy of g for each action that f can play and that has no position yet.
func (c *positionCollection) collectPositions(g *game.Game, f catalog.Faction, events []game.Event, rng *rand.Rand) {
	var actions []*game.Action
	g.Random(f, rng.IntN, func(candidate *game.Action) bool {
		if !c.collectedActions[candidate] {
			actions = append(actions, candidate)
		}
		return false
	})
	for _, action := range actions {
		if move, ok := g.Random(f, rng.IntN, func(candidate *game.Action) bool { return candidate == action }); ok {
			c.collectedActions[action] = true
			visibleEvents := slices.DeleteFunc(slices.Clone(events), func(e game.Event) bool { return !e.VisibleTo(f) })
			c.positions = append(c.positions, samplePosition{action.Label, move, g.Clone(), visibleEvents})
		}
	}
}

func (c *positionCollection) newHandler() http.Handler {
	mux := http.NewServeMux()
	handleJSON := func(pattern string, buildResponse func(position *samplePosition, r *http.Request) any) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			i, _ := strconv.Atoi(r.PathValue("id"))
			_ = json.NewEncoder(w).Encode(buildResponse(&c.positions[i], r))
		})
	}
	handleJSON("/api/lessons", func(*samplePosition, *http.Request) any {
		summaries := make([]server.LessonSummary, len(c.positions))
		for i, position := range c.positions {
			summaries[i] = server.LessonSummary{ID: strconv.Itoa(i), Title: position.label, Description: position.move.Verb.String()}
		}
		return summaries
	})
	handleJSON("/api/lessons/{id}/{step}", func(position *samplePosition, r *http.Request) any {
		step := server.LessonStep{StepIndex: 1, StepCount: 2, Text: "Played", Game: dune.ViewOf(position.game.Clone(), position.move.By), Log: position.events}
		if r.PathValue("step") == "0" {
			step.StepIndex, step.Text, step.Move = 0, position.label, &position.move
		}
		return step
	})
	handleJSON("/api/lessons/{id}/{step}/options", func(position *samplePosition, r *http.Request) any {
		var body server.MoveBody
		if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
			return game.Options{Refusal: &game.Refusal{Text: err.Error()}}
		}
		options, refusal := position.game.Clone().Options(&body.Move)
		if refusal != nil {
			options.Refusal = refusal
		}
		return options
	})
	mux.Handle("/", server.New(nil, server.Config{Client: web.Files()}))
	return mux
}
