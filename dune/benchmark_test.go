package dune_test

import (
	"fmt"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// BenchmarkPosition measures each library operation on positions of small and large games.
func BenchmarkPosition(b *testing.B) {
	for _, rules := range []struct {
		name    string
		options catalog.Options
	}{{"basic", 0}, {"everything", catalog.PrintedOptions}} {
		for _, seats := range []int{2, state.PrintedSeatCount} {
			for _, turn := range []int{1, state.PrintedLastTurn} {
				b.Run(fmt.Sprintf("%s/%d-seats/turn-%d", rules.name, seats, turn), func(b *testing.B) {
					g, shipment := playUntilShipment(b, rules.options, seats, turn)
					benchmarkOperations(b, g, shipment)
				})
			}
		}
	}
}

func benchmarkOperations(b *testing.B, g *engine.Game, shipment engine.Move) {
	saved, scratch := dune.Save(game.FromEngine(g)), new(engine.Game)
	for _, job := range []struct {
		name string
		run  func() error
	}{
		{"save", func() error { dune.Save(game.FromEngine(g)); return nil }},
		{"load", func() error { _, err := dune.Load(saved); return err }},
		{"check", g.CheckInvariants},
		{"view", func() error { dune.ViewOf(game.FromEngine(g), shipment.By); return nil }},
		{"options", func() error { _, _ = g.Options(&shipment); return nil }},
		{"ship", func() error { g.CopyTo(scratch); _, err := scratch.Apply(&shipment, engine.NoChance{}); return err }},
	} {
		b.Run(job.name, func(b *testing.B) {
			for b.Loop() {
				if err := job.run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// playUntilShipment plays random games until a seat can ship in the given turn.
func playUntilShipment(b *testing.B, rules catalog.Options, seats, turn int) (*engine.Game, engine.Move) {
	for seed := *firstSeed; ; seed++ {
		p := newRandomPlayer(seed)
		factions := enum.SetBelow(catalog.NumFactions).List()
		p.Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })
		g, _, err := dune.New(dune.Config{Rules: rules, Factions: factions[:seats]}, engine.Dice(p.chanceSource))
		for err == nil && !g.Over() && g.Turn <= turn {
			m, _ := p.chooseMove(g.Engine())
			if g.Turn == turn && m.Verb == verb.Ship {
				return g.Engine(), m
			}
			_, err = g.Apply(&m, engine.Dice(p.chanceSource))
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
