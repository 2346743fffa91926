package turnplanner_test

import (
	"math/rand/v2"
	"testing"

	"arrakis/bot"
	"arrakis/bot/decision"
	"arrakis/bot/turnplanner"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

func findBestOption(c *decision.Context, plan func(*turnplanner.Planner), isPruning bool) turnplanner.Option {
	planner := turnplanner.NewPlanner(c)
	planner.SetPruning(isPruning)
	plan(planner)
	if best := planner.BestOption(); best != nil {
		return *best
	}
	return turnplanner.Option{}
}

func TestPruningKeepsTheBestOption(t *testing.T) {
	for seed := range uint64(30) {
		chance := engine.Dice(rand.NewPCG(seed, 0))
		factions := engine.ShuffleWith(chance, engine.SeatDraw, enum.SetBelow(catalog.NumFactions).List())[:state.PrintedSeatCount]
		g, _, err := dune.New(dune.Config{Rules: catalog.PrintedOptions, Factions: factions}, chance)
		if err != nil {
			t.Fatal(err)
		}
		var table bot.Table
		mediumBot := bot.New(bot.Medium, seed)
		for _, f := range factions {
			table.SetBot(f, mediumBot)
		}
		for !g.Over() {
			step, _, _ := g.Engine().CurrentDecision()
			if turn, ok := step.(phase.Turn); ok {
				c := &decision.Context{Weights: &decision.MediumWeights}
				c.SetSeat(g.Engine(), turn.Faction)
				for _, plan := range [...]func(*turnplanner.Planner){(*turnplanner.Planner).ComputeShipmentOptions, (*turnplanner.Planner).ComputeMovementOptions} {
					actual := findBestOption(c, plan, true)
					expected := findBestOption(c, plan, false)
					if actual != expected {
						t.Errorf("seed %d, turn %d, %v: best option with pruning = %+v, expected %+v", seed, g.Turn, turn.Faction, actual, expected)
					}
				}
			}
			if _, err := table.PlayMove(t.Context(), g.Engine(), chance); err != nil {
				t.Fatal(err)
			}
		}
	}
}
