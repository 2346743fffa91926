package analysis_test

import (
	"slices"
	"testing"

	"arrakis/analysis"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

func assertLedger(t *testing.T, g *engine.Game, viewer, f catalog.Faction, expected string) {
	t.Helper()
	entry := newPerspective(g, viewer).BuildOverview().Ledger[g.SeatIndex(f)]
	assertJSON(t, "the ledger of "+viewer.String(), entry, `{"faction":"`+f.String()+`",`+expected+"}")
}

func TestLedger(t *testing.T) {
	t.Run("SECRET-3 the spice of a position is unknown, and later payments are not", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=movement emperor={spice=9} guild={spice=4}`)
		g.Play(`emperor ship forces=3 to=arrakeen:10`)
		assertLedger(t, g.Game, 0, catalog.Emperor, `"min":0`)
		assertLedger(t, g.Game, catalog.Emperor, catalog.Guild, `"min":3`)
		assertLedger(t, g.Game, catalog.Guild, catalog.Guild, `"min":7,"max":7`)
	})
	t.Run("SECRET-4 a pledge tells only the ally", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=movement emperor={spice=9 ally=guild} guild={} fremen={}`)
		g.Play(`emperor pledge amount=4`)
		assertLedger(t, g.Game, catalog.Guild, catalog.Emperor, `"min":4`)
		assertLedger(t, g.Game, catalog.Fremen, catalog.Emperor, `"min":0`)
	})
	t.Run("HOUSE-27 public spice", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[public-spice] phase=movement emperor={spice=9} guild={}`)
		assertLedger(t, g.Game, 0, catalog.Emperor, `"min":9,"max":9`)
	})
	t.Run("HOME-65 a face-down discard may have been poison", func(t *testing.T) {
		for card, ownRange := range map[catalog.Card]string{catalog.Chaumas: `"min":5,"max":5`, catalog.Shield: `"min":2,"max":2`} {
			g := newGameWithKnownSpice(t, `rules=[homeworlds] phase=movement emperor={hand=[`+card.String()+`]} ecaz={spice=2}`, "")
			g.QueueSteps(engine.DiscardFaceDown(catalog.Emperor, card.Set()))
			g.RunUntilDecision(engine.NoChance{})
			for g.Prompt().Name != "turn" {
				playDefaultMove(t, g)
			}
			assertLedger(t, g, 0, catalog.Ecaz, `"min":2,"max":5`)
			assertLedger(t, g, catalog.Ecaz, catalog.Ecaz, ownRange)
		}
	})
	t.Run("a deduction of up to an amount hides what was taken", func(t *testing.T) {
		for takenAmount := range 4 {
			g := newGameWithKnownSpice(t, `phase=movement emperor={spice=5} guild={}`, "")
			g.SpendSpiceInSecret(catalog.Emperor, takenAmount, 3)
			assertLedger(t, g, 0, catalog.Emperor, `"min":2,"max":5`)
		}
	})
}

func TestUnseenCards(t *testing.T) {
	g := newGameWithKnownSpice(t, `phase=movement treachery_discard=[chaumurky] emperor={hand=[chaumas]} guild={hand=[gom-jabbar]} fremen={hand=[shield]}`, "")
	g.RecordCardsSeen(catalog.Guild, catalog.GomJabbar.Set(), catalog.Emperor.Set())
	assertJSON(t, "for the Emperor", newPerspective(g, catalog.Emperor).BuildOverview().UnseenCards[1],
		`{"kind":"poison-weapon","cards":["ellaca-drug"],"holders":["fremen"]}`)
	forSpectator := newPerspective(g, 0).BuildOverview().UnseenCards[1]
	if forSpectator.Cards != catalog.CardsOf(catalog.Chaumas, catalog.GomJabbar, catalog.EllacaDrug) || forSpectator.PossibleHolders != g.Seated {
		t.Errorf("for a spectator: actual %s, expected three cards in any hand", dunetest.FormatJSON(forSpectator))
	}
}

func TestWormChance(t *testing.T) {
	g := newGameWithKnownSpice(t, `phase=movement spice_deck=[old-gap] spice_discard=[shai-hulud red-chasm] emperor={} atreides={}`, "")
	reshuffled := g.Clone()
	reshuffled.SpiceDeck = state.SpicePile{}
	assertJSON(t, "for the Emperor", newPerspective(g, catalog.Emperor).BuildOverview().SpiceDeck.WormChance*19, "5")
	assertJSON(t, "ATR-2 for the Atreides", newPerspective(g, catalog.Atreides).BuildOverview().SpiceDeck.WormChance, "0")
	assertJSON(t, "BLOW-7 with an empty deck", newPerspective(reshuffled, catalog.Atreides).BuildOverview().SpiceDeck.WormChance, "0.5")
}

func TestPossibleTraitors(t *testing.T) {
	g := newGameWithKnownSpice(t, `phase=movement emperor={traitors=[bashar]} guild={traitors=[burseg] revealed_traitors=[burseg]} fremen={traitors=[caid]}`, "")
	g.Player(catalog.Emperor).Knowledge.TraitorSightings[catalog.HasimirFenring] = catalog.Emperor
	cards := newPerspective(g, catalog.Emperor).BuildOverview().Traitors
	for leader, expected := range map[catalog.Leader]string{
		catalog.Bashar:         `[]`,
		catalog.Burseg:         `[{"leader":"burseg","holders":["guild"],"revealed":true}]`,
		catalog.Caid:           `[{"leader":"caid","holders":["fremen"]}]`,
		catalog.HasimirFenring: `[{"leader":"hasimir-fenring","holders":["fremen"],"seen_in_deck":true}]`,
	} {
		assertJSON(t, leader.String(), slices.DeleteFunc(slices.Clone(cards), func(card analysis.TraitorCard) bool { return card.Leader != leader }), expected)
	}
}
