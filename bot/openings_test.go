package bot_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
)

// playUntilPhase deals an Advanced game for the base factions, and lets bots of level play turn 1 up to targetPhase.
func playUntilPhase(t *testing.T, level bot.Level, seed uint64, targetPhase catalog.Phase) *engine.Game {
	chance := engine.Dice(rand.NewPCG(seed, 0))
	g, _, err := dune.New(dune.Config{Rules: enum.SetOf(catalog.Advanced), Factions: enum.SetBelow(catalog.Ixians).List()}, chance)
	if err != nil {
		t.Fatal(err)
	}
	g.EventsDisabled = true
	var table bot.Table
	seatBot := bot.New(level, seed)
	for f := range g.Seated.All() {
		table.SetBot(f, seatBot)
	}
	for g.Phase < targetPhase {
		if _, err := table.PlayMove(t.Context(), g.Engine(), chance); err != nil {
			t.Fatal(err)
		}
	}
	return g.Engine()
}

func TestOpeningsVary(t *testing.T) {
	const gameCount = 60
	for _, level := range []bot.Level{bot.Easy, bot.Medium, bot.Hard} {
		counts := map[string]int{}
		for seed := range uint64(gameCount) {
			g := playUntilPhase(t, level, seed, catalog.Storm)
			beneGesserit := g.Player(catalog.BeneGesserit)
			counts[fmt.Sprint("Fremen forces ", g.Player(catalog.Fremen).Forces)]++
			counts[fmt.Sprintf("first advisor %v", beneGesserit.Territories.List())]++
			counts[fmt.Sprint("prediction ", beneGesserit.Prediction)]++
		}
		for opening, count := range counts {
			if count > gameCount*3/4 {
				t.Errorf("%s plays %s in %d of %d games", level, opening, count, gameCount)
			}
		}
	}
}

func TestEasyNeitherAttacksNorWinsOnTurnOne(t *testing.T) {
	for seed := range uint64(100) {
		g := playUntilPhase(t, bot.Easy, seed, catalog.Battle)
		for f := range g.Seated.All() {
			if contested := battle.ContestedTerritories(g, f); contested != 0 || phase.StandingOf(g, f).Wins {
				t.Errorf("seed %d: %v have battles in %v and the standing %+v", seed, f, contested.List(), phase.StandingOf(g, f))
			}
		}
	}
}

func TestChooseFactionRanksEveryFaction(t *testing.T) {
	for f := range enum.SetBelow(catalog.NumFactions).All() {
		if actual := bot.ChooseFaction(f.Set()); actual != f {
			t.Errorf("ChooseFaction(%v) = %v", f, actual)
		}
	}
	if actual := bot.ChooseFaction(enum.SetOf(catalog.Atreides, catalog.Emperor)); actual != catalog.Emperor {
		t.Errorf("of the Atreides and the Emperor, ChooseFaction returns %v", actual)
	}
}
