package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arrakis/analysis"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

const emperorAttacks = "emperor battle territory=carthag target=guild"

// newSmallBattle returns a battle of the Emperor against the Guild, who hold one unknown card and at most one known one.
// It also returns the cards that the unknown one could be.
func newSmallBattle(t *testing.T, random *rand.Rand) (g *engine.Game, unseen catalog.Cards, position string) {
	rules := pickRandom(random, "", "advanced", "second-edition", "advanced ix-cards")
	ownHand := pickRandom(random, "", "crysknife", "snooper shield", "chaumas shield", "lasgun snooper")
	known := pickRandom(random, 0, catalog.Snooper, catalog.Stunner)
	position = fmt.Sprintf("rules=[%s] phase=battle emperor={spice=%d hand=[%s] forces.carthag:11=%d} guild={spice=%d hand=[baliset %s] forces.carthag:11=%d}",
		rules, random.IntN(9), ownHand, 2+random.IntN(7), random.IntN(3), known, 1+random.IntN(2))
	if rules == "second-edition" {
		position = strings.Replace(position, "baliset", "truthtrance", 1)
	}
	g = newGameWithKnownSpice(t, position, emperorAttacks).CloneForLookahead()
	g.RecordCardsSeen(catalog.Guild, known.Set(), state.Everyone)
	for g.Prompt().Name != "plans" {
		playDefaultMove(t, g)
	}
	return g, g.AllCards().Minus(g.Player(catalog.Emperor).Hand).Minus(known.Set()), position
}

// listSealedGames returns a game for each card that the Guild could hold and each plan that they could then seal.
func listSealedGames(t *testing.T, g *engine.Game, unseen catalog.Cards) (games []*engine.Game) {
	for card := range unseen.Distinct().All() {
		dealt := g.Clone()
		dealt.Player(catalog.Guild).Hand = g.KnownCards(0, catalog.Guild).With(card)
		dealt.Player(catalog.Guild).Knowledge.PossibleCards = g.Player(catalog.Guild).Knowledge.PossibleCards
		for _, plan := range listLegalMoves(dealt, catalog.Guild, verb.Plan) {
			sealed := dealt.Clone()
			applyMove(t, sealed, plan)
			games = append(games, sealed)
		}
	}
	return games
}

// canEmperorFail reports whether some required choice of the Guild keeps the Emperor from winning the battle in g.
func canEmperorFail(t *testing.T, g *engine.Game, ignoresExplosion bool) bool {
	for {
		for _, e := range g.TakeEvents() {
			if report, isReport := e.Payload.(battle.Report); isReport {
				return report.Winner != catalog.Emperor && (report.Outcome != state.OutcomeExplosion || !ignoresExplosion)
			}
		}
		if choices := listLegalMoves(g, catalog.Guild, verb.Activate); len(choices) > 0 {
			return slices.ContainsFunc(choices, func(choice engine.Move) bool {
				next := g.Clone()
				applyMove(t, next, choice)
				return canEmperorFail(t, next, ignoresExplosion)
			})
		}
		playDefaultMove(t, g)
	}
}

// findLowestSureDial returns the lowest dial among plans that wins in all of sealedGames, or -1.
func findLowestSureDial(t *testing.T, plans []engine.Move, sealedGames []*engine.Game, ignoresExplosion bool) state.HalfPoints {
	slices.SortStableFunc(plans, func(a, b engine.Move) int { return int(a.Dial - b.Dial) })
	next := new(engine.Game)
	for _, plan := range plans {
		index := slices.IndexFunc(sealedGames, func(sealed *engine.Game) bool {
			sealed.CopyTo(next)
			next.EventsDisabled = false
			applyMove(t, next, plan)
			return canEmperorFail(t, next, ignoresExplosion)
		})
		if index < 0 {
			return plan.Dial
		}
		refutation := sealedGames[index]
		copy(sealedGames[1:index+1], sealedGames[:index])
		sealedGames[0] = refutation
	}
	return -1
}

func TestBattleOutlookAgreesWithBruteForce(t *testing.T) {
	countsByIsSure := map[bool]int{}
	for seed := range 16 * *gameCount {
		g, unseen, position := newSmallBattle(t, rand.New(rand.NewPCG(3, uint64(seed))))
		outlook, err := newPerspective(g, catalog.Emperor).BuildBattleOutlook()
		if err != nil {
			t.Fatal(err)
		}
		sealedGames := listSealedGames(t, g, unseen)
		var expectedTotal state.HalfPoints
		for _, sealed := range sealedGames {
			terms := battle.StrengthTermsOf(sealed, catalog.Guild, sealed.Battle.Side(catalog.Guild).Plan)
			expectedTotal = max(expectedTotal, terms.Total())
		}
		if actual := outlook.Sides[1].MaxTotal; actual != expectedTotal {
			t.Errorf("%s: the Guild's highest total: actual %s, expected %s", position, actual, expectedTotal)
		}
		countsByIsSure[outlook.SurePlan != nil]++
		for index, plan := range []*engine.Move{outlook.SurePlan, outlook.SurePlanBarringExplosion} {
			ignoresExplosion, actualDial := index == 1, state.HalfPoints(-1)
			if plan != nil {
				actualDial = findLowestSureDial(t, []engine.Move{*plan}, sealedGames, ignoresExplosion)
			}
			expectedDial := findLowestSureDial(t, listLegalMoves(g, catalog.Emperor, verb.Plan), sealedGames, ignoresExplosion)
			if actualDial != expectedDial || plan != nil && actualDial < 0 {
				t.Errorf("%s: sure plan %d: actual %s, expected a dial of %d half points", position, index, dunetest.FormatJSON(plan), expectedDial)
			}
			if plan != nil {
				break
			}
		}
	}
	if len(countsByIsSure) != 2 {
		t.Errorf("the positions by result are %v, expected both results", countsByIsSure)
	}
}

func TestWhatIf(t *testing.T) {
	const position = `rules=[advanced ix-cards] phase=battle emperor={spice=5 hand=[lasgun crysknife] forces.carthag:11=6} guild={spice=1 hand=[baliset] forces.carthag:11=3}`
	for name, test := range map[string]struct{ emperorPlan, guildPlan, expected string }{
		"totals, losses, support and bounty": {
			`leader=bashar weapon=crysknife dial=4`, `leader=staban-tuek defense=snooper dial=2`,
			`[{"outcome":"strength","winner":"emperor","sides":[{"faction":"emperor","total":6,"lost":{"forces":6},"spice_change":3},` +
				`{"faction":"guild","total":2,"lost":{"forces":3},"killed":"staban-tuek","discarded":["snooper"],"spice_change":-1}]}]`,
		},
		"CARD-7 an explosion":                     {`leader=bashar weapon=lasgun dial=0`, `leader=staban-tuek defense=shield dial=0`, `[{"outcome":"explosion"`},
		"IXCARD-7 a result for each choice":       {`leader=bashar dial=1`, `leader=staban-tuek weapon=poison-tooth dial=0`, `"word":"use"}],"outcome":"strength","winner":"emperor"`},
		"more cards than the hand has":            {`leader=bashar dial=0`, `leader=staban-tuek weapon=chaumas defense=shield dial=0`, `cannot hold those cards`},
		"a card that the viewer holds":            {`leader=bashar dial=0`, `leader=staban-tuek weapon=lasgun dial=0`, `cannot hold those cards`},
		"another faction's leader":                {`leader=bashar dial=0`, `leader=stilgar dial=0`, `cannot be theirs`},
		"BATTLE-10 a dial beyond the known spice": {`leader=bashar dial=0`, `leader=staban-tuek dial=3`, `more spice in support`},
	} {
		t.Run(name, func(t *testing.T) {
			g, parser := newGameWithKnownSpice(t, position, emperorAttacks), dunetest.NewGame(t, position)
			plans := []engine.Move{*parser.MustParseMove("guild plan " + test.guildPlan), *parser.MustParseMove("emperor plan " + test.emperorPlan)}
			results, err := newPerspective(g, catalog.Emperor).ResolveWhatIf(analysis.WhatIfQuery{Plans: plans})
			if actual := fmt.Sprint(dunetest.FormatJSON(results), err); !strings.Contains(actual, test.expected) {
				t.Errorf("actual %s, expected it to contain %s", actual, test.expected)
			}
		})
	}
}
