package dune

import (
	"errors"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/notation"
	"arrakis/dune/state"
)

// Config is what is fixed before setup (SETUP-1).
type Config struct {
	Rules    catalog.Options // empty for the Basic game
	Settings state.Settings  // the zero value keeps every printed number
	Factions []catalog.Faction
	// InOrder seats the factions counterclockwise as listed. Otherwise they draw their seats.
	InOrder bool
}

// Check returns an error if the rules do not allow the configuration.
func (c Config) Check() error {
	if n := len(c.Factions); n < 2 || n > state.MaxSeats {
		return fmt.Errorf("a game needs 2 to %d factions, not %d", state.MaxSeats, n)
	}
	s := state.State{Rules: c.Rules, Settings: c.Settings, Phase: catalog.Setup}
	for _, f := range c.Factions {
		if f == 0 || f >= catalog.NumFactions {
			return errors.New("every seat needs a faction")
		}
		if s.Seated.Has(f) {
			return fmt.Errorf("only one seat can play %s", f.Sheet().Name)
		}
		s.AddSeat(f, 0)
	}
	return s.CheckSettings()
}

// Seats returns the sectors of the markers in a game of 2 to 12 players (SETUP-2, HOUSE-45).
func Seats(players int) []int {
	if players < state.PrintedSeatCount {
		return [...][]int{2: {2, 11}, {2, 8, 14}, {2, 5, 11, 14}, {2, 5, 8, 11, 14}}[players]
	}
	sectors := make([]int, players)
	for i := range sectors {
		sectors[i] = 2 + board.NumSectors*i/players
	}
	return sectors
}

func (c Config) buildPosition(chance engine.Chance) notation.Position {
	order := c.Factions
	if !c.InOrder {
		order = engine.ShuffleWith(chance, engine.SeatDraw, order)
	}
	p := notation.Position{Rules: c.Rules, Settings: c.Settings, Phase: catalog.Setup, Factions: map[catalog.Faction]notation.Faction{}}
	for i, sector := range Seats(len(order)) {
		p.Factions[order[i]] = notation.Faction{Seat: sector}
	}
	return p
}
