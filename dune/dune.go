// Package dune is the entry point of the rules library: it starts, saves, loads and shows games of Dune.
//
// A game waits for one prompt at a time. Game.Offers lists what a seat can do, Game.Options gives the choices for each
// argument of a move, and Game.Apply plays it. Windows and pauses wait for the move Close, which the program that
// hosts the game sends. The library has no clock and does no I/O, and chance is passed in.
package dune

import (
	"fmt"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
	"arrakis/dune/view"
)

// Rules returns the complete rule set. Each rule is active only in games that meet its conditions.
func Rules() *engine.Rules { return getRules() }

// Close returns the table's move, which ends a window or a pause.
func Close() *game.Move { return &game.Move{Verb: verb.Close} }

// New seats the factions. The game waits at the pause before setup, where nothing is dealt yet.
func New(config Config, chance game.Chance) (*game.Game, []game.Event, error) {
	if err := config.Check(); err != nil {
		return nil, nil, err
	}
	position := config.buildPosition(chance)
	g, err := position.Start(getRules())
	if err != nil {
		return nil, nil, err
	}
	EmitSeatEvents(game.FromEngine(g))
	return game.FromEngine(g), g.TakeEvents(), nil
}

// EmitSeatEvents emits the events with which a game's log begins.
func EmitSeatEvents(g *game.Game) {
	for p := range g.AllPlayers() {
		g.Engine().EmitEvent(event.Seated, rule.SETUP2, "{by} sit at sector {amount}", engine.EventParams{By: p.Faction, Amount: p.Seat})
	}
}

// Save writes a game, secrets and all, as JSON. Equal games give equal bytes.
func Save(g *game.Game) []byte { return notation.Save(g.Engine()) }

// AppendSave is Save that appends to out.
func AppendSave(out []byte, g *game.Game) []byte { return notation.AppendSave(out, g.Engine()) }

// Load reads a game that Save wrote. For a damaged save, it returns an error that names the cause (SAVE-6).
func Load(data []byte) (*game.Game, error) { return LoadWithCache(data, nil) }

// LoadWithCache is Load for a series of similar saves, such as those of one game. It decodes only the parts in which
// data differs from the last save that was loaded with cache, and validates the whole game. cache may be nil.
func LoadWithCache(data []byte, cache *codec.DecodeCache) (*game.Game, error) {
	g, err := notation.LoadWithCache(getRules(), data, cache)
	if err == nil {
		battle.UpgradeSave(g)
	}
	if err == nil && !g.Over() && g.Prompt().Kind == "" {
		err = fmt.Errorf("pending.stack does not end in a waiting decision, but phase is %q", g.Phase)
	}
	if err != nil {
		return nil, fmt.Errorf("the saved game is damaged: %w", err)
	}
	return game.FromEngine(g), nil
}

// ViewOf returns what f knows of a game. If f is 0, it returns a spectator's view.
func ViewOf(g *game.Game, f catalog.Faction) *view.View { return view.Build(g.Engine(), f) }

// RevealAll returns a view with every secret shown, for replaying a finished game.
func RevealAll(g *game.Game) *view.View { return view.BuildRevealed(g.Engine()) }
