package analysis_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arrakis/analysis"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
)

var gameCount = flag.Int("games", 1, "the number of bot games for each rule set")

// botGameSpecs covers every printed option, house rules, twelve seats and the Second Edition.
var botGameSpecs = []sim.GameSpec{
	{RuleSetName: "advanced"}, {RuleSetName: "everything"}, {RuleSetName: "everything", PlayerCount: 12},
	{RuleSetName: "house-rules"}, {RuleSetName: "second-edition"},
}

// computeAllAids returns every aid of viewer as JSON. The what-if is for the strongest plans of both sides.
func computeAllAids(g *engine.Game, viewer catalog.Faction, territory board.Territory) string {
	perspective := newPerspective(g, viewer)
	aids := []any{perspective.BuildOverview(), perspective.ListReach(territory)}
	if outlook, err := perspective.BuildBattleOutlook(); err == nil {
		results, err := perspective.ResolveWhatIf(analysis.WhatIfQuery{Plans: []engine.Move{outlook.Sides[0].StrongestPlan, outlook.Sides[1].StrongestPlan}})
		aids = append(aids, outlook, results, fmt.Sprint(err))
	}
	return dunetest.FormatJSON(aids)
}

// newTwin returns a copy of g with everything resampled that viewer cannot know, undisclosed spice included.
func newTwin(g *engine.Game, viewer catalog.Faction, random *rand.Rand) *engine.Game {
	twin := g.Clone()
	for f := range twin.Seated.Without(viewer).All() {
		player := twin.Player(f)
		if knowledge := &player.Knowledge; !g.IsSpicePublic() {
			extra := knowledge.MaxUndisclosedSpice - knowledge.UndisclosedSpice
			player.Spice, knowledge.UndisclosedSpice = player.Spice+extra, knowledge.UndisclosedSpice+extra
		}
	}
	determinize.Determinize(twin, viewer, random.IntN)
	return twin
}

func TestAidsAreTheSameInTwinGames(t *testing.T) {
	for _, spec := range botGameSpecs {
		for gameNumber := range *gameCount {
			random := rand.New(rand.NewPCG(1, uint64(gameNumber)))
			playBotGame(t, spec, gameNumber, []bot.Level{bot.Medium, bot.Random}[gameNumber%2], func(g *engine.Game) {
				viewers, interval := append(g.Seated.List(), 0), 60
				if g.IsPending[battle.RevealPlans]() {
					viewers, interval = append(g.Battle.Combatants().List(), 0, viewers[random.IntN(len(viewers))]), 12
				}
				if random.IntN(interval) != 0 || t.Failed() {
					return
				}
				viewer := viewers[random.IntN(len(viewers))]
				territories := board.TerritoriesOf(g.PlanetLocations()).List()
				territory := territories[random.IntN(len(territories))]
				actual, expected := computeAllAids(newTwin(g, viewer, random), viewer, territory), computeAllAids(g, viewer, territory)
				if actual != expected {
					t.Errorf("%+v, game %d, decision %d: %q can tell the twins apart:\n%s\n%s", spec, gameNumber, g.DecisionCount, viewer, actual, expected)
				}
			})
		}
	}
}

// TestAidsAllowWhatReallyHappens compares the bounds with the secrets and the later moves of bot games.
func TestAidsAllowWhatReallyHappens(t *testing.T) {
	for _, spec := range botGameSpecs {
		for gameNumber := range *gameCount {
			checkedDecision := 0
			playBotGame(t, spec, gameNumber, bot.Medium, func(g *engine.Game) {
				label := fmt.Sprintf("%+v, game %d, decision %d", spec, gameNumber, g.DecisionCount)
				if g.DecisionCount >= checkedDecision+40 {
					checkedDecision = g.DecisionCount
					assertOverviewAllowsSecrets(t, label, g, append(g.Seated.List(), 0)[g.DecisionCount%(g.SeatCount+1)])
				}
				for _, side := range battle.Sides(g) {
					if side.IsPlanSealed && !g.Battle.OpposingSide(side.Faction).IsPlanSealed {
						assertOutlookAllowsPlan(t, label, g, side.Faction)
					}
				}
			})
		}
	}
}

func assertOverviewAllowsSecrets(t *testing.T, label string, g *engine.Game, viewer catalog.Faction) {
	overview := newPerspective(g, viewer).BuildOverview()
	for _, entry := range overview.Ledger {
		f := entry.Faction
		player := g.Player(f)
		if player.Spice < entry.Min || player.Spice > *entry.Max {
			t.Errorf("%s: %s have %d spice, outside %d to %d", label, f, player.Spice, entry.Min, *entry.Max)
		}
		for card := range player.Hand.Minus(g.KnownCards(viewer, f)).All() {
			if !slices.ContainsFunc(overview.UnseenCards, func(kind analysis.UnseenCardKind) bool { return kind.Cards.Has(card) && kind.PossibleHolders.Has(f) }) {
				t.Errorf("%s: %s hold %s, which is not listed for them", label, f, card)
			}
		}
		for leader := range player.Traitors.Or(player.FaceDancers).All() {
			if f != viewer && !slices.ContainsFunc(overview.Traitors, func(card analysis.TraitorCard) bool { return card.Leader == leader && card.PossibleHolders.Has(f) }) {
				t.Errorf("%s: %s hold the traitor %s, which is not listed for them", label, f, leader)
			}
		}
	}
}

func assertOutlookAllowsPlan(t *testing.T, label string, g *engine.Game, f catalog.Faction) {
	outlook, err := newPerspective(g, 0).BuildBattleOutlook()
	if err != nil {
		t.Fatalf("%s: %v", label, err)
	}
	plan := g.Battle.Side(f).Plan
	terms := battle.StrengthTermsOf(g, f, plan)
	side := outlook.Sides[slices.IndexFunc(outlook.Sides, func(side analysis.CombatantOutlook) bool { return side.Faction == f })]
	if terms.Total() > side.MaxTotal || plan.Leader != 0 && !side.Leaders.Has(plan.Leader) || !side.Weapons.ContainsAll(plan.Weapon.Set()) || !side.Defenses.ContainsAll(plan.Defense.Set()) {
		t.Errorf("%s: the plan %s totals %s, outside %s", label, dunetest.FormatJSON(plan), terms.Total(), dunetest.FormatJSON(side))
	}
}
