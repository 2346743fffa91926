package truth_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
	"arrakis/scenario"
)

type caseGenerator struct{ *rand.Rand }

func (gen caseGenerator) pickWord(choices string) string {
	words := strings.Fields(choices)
	return words[gen.IntN(len(words))]
}

func (gen caseGenerator) pickWords(choices string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(choices), func(string) bool { return gen.IntN(2) == 0 }), " ")
}

func (gen caseGenerator) generateClaim(clause func() string, depth int) string {
	if depth == 0 || gen.IntN(3) == 0 {
		return "{" + clause() + "}"
	}
	return "{" + gen.pickWord("all any") + "=[" + gen.generateClaim(clause, depth-1) + gen.generateClaim(clause, depth-1) + "]}"
}

// generateCase returns a position at the target's shipment or plan, and a question about it. size bounds forces and spice.
func (gen caseGenerator) generateCase(t testing.TB, size int) (*dunetest.Game, engine.Question) {
	f := gen.pickWord("emperor fremen guild bene-gesserit tleilaxu choam harkonnen")
	reserves, dead := gen.IntN(size), 1+gen.IntN(2)
	position := fmt.Sprintf(`rules=[%s] %s={spice=%d hand=[%s] forces={tanks=%d arrakeen:10=%d}}`,
		gen.pickWord("advanced ix-cards"), f, gen.IntN(size), gen.pickWords("tleilaxu-ghola karama kulon "+gen.pickWord("chaumas shield")), dead, 1+gen.IntN(min(size, 12)))
	compare := func() string { return " compare=" + gen.pickWord("exactly at-least at-most") }
	var g *dunetest.Game
	var clause func() string
	if gen.IntN(2) == 0 {
		g = dunetest.NewGame(t, position, `phase=movement atreides={}`)
		p := &g.Players[0]
		surplus := g.Reserves(p.Faction).Sub(state.Troops{Forces: int8(reserves), Elite: 1})
		g.TransferForces(p.Faction, 0, g.MustParseMove(f+` move to=polar-sink`).To, state.Troops{Forces: max(0, surplus.Forces), Elite: max(0, surplus.Elite)})
		if f == "guild" && g.IsAdvanced() {
			g.PlayAndStop(`guild take-turn`)
		}
		g.DeclineUntil("turn")
		clause = func() string {
			return fmt.Sprintf("about=ship territory=%s amount=%d", gen.pickWord("carthag sietch-tabr hagga-basin"), 1+gen.IntN(size+2))
		}
	} else {
		leaders := leadersOf(f)
		g = dunetest.NewGame(t, position, `phase=battle atreides.forces.arrakeen:10=1`, f+`.dead_leaders=[`+gen.pickWords(leaders)+`]`)
		g.PlayAndStop(f + ` battle territory=arrakeen target=atreides`)
		g.DeclineUntil("plans")
		clause = func() string {
			return []string{
				fmt.Sprintf("about=dial dial=%v", float64(gen.IntN(2*size))/2) + compare(),
				fmt.Sprintf("about=support amount=%d", gen.IntN(size+2)) + compare(),
				"about=" + gen.pickWord("weapon defense") + " " + gen.pickWord("card=kulon class=poison-weapon class=defense card=none"),
				"about=leader leader=" + gen.pickWord(leaders+" none"),
			}[gen.IntN(4)]
		}
	}
	m := g.MustParseMove(`atreides ask target=` + f + ` claim=` + gen.generateClaim(clause, 2))
	return g, engine.Question{Asker: m.By, Target: m.Target, Claim: m.Claim}
}

func leadersOf(faction string) string {
	var f catalog.Faction
	_ = f.UnmarshalText([]byte(faction))
	return strings.Trim(fmt.Sprintf("%v", catalog.EditionOf(0).LeadersOf(f).List()), "[]")
}

// findAnswersByBruteForce applies every preparation in every order, then tries every shipment or plan, and records the
// reachable answers in possible.
func findAnswersByBruteForce(t *testing.T, g *engine.Game, q *engine.Question, possible map[string]bool) {
	f := q.Target
	g.HasMatchingMove(engine.Move{By: f}, func(m *engine.Move) bool {
		if m.Verb == verb.Plan || m.Verb == verb.Ship || m.On == "shipment" {
			possible[map[bool]string{true: engine.AnswerYes, false: engine.AnswerNo}[isClaimTrue(g, q.Claim, m)]] = true
		}
		return len(possible) == 2
	})
	for _, text := range []string{`play card=tleilaxu-ghola`, `karama use=ship`, `karama use=special`} {
		partial, _ := dunetest.ParseMove(f.String() + " " + text)
		g.HasMatchingMove(partial, func(m *engine.Move) bool {
			if m.Use != "special" || !m.Cards.IsEmpty() {
				findAnswersByBruteForce(t, applyToClone(t, g, *m), q, possible)
			}
			return len(possible) == 2
		})
	}
}

// applyToClone applies m to a clone of g, declines all reactions and returns the clone.
func applyToClone(t *testing.T, g *engine.Game, m engine.Move) *engine.Game {
	name, r := g.Prompt().Name, scenario.Runner{Game: game.FromEngine(g.Clone()), Chance: engine.NoChance{}}
	if err := r.Apply(&m); err != nil {
		t.Fatalf("%s: %v", dunetest.FormatJSON(m), err)
	}
	if err := r.DeclineUntil(func() bool { return r.Game.Prompt().Name == name }); err != nil {
		t.Fatal(err)
	}
	return r.Game.Engine()
}

// isClaimTrue is an independent implementation of whether m makes a generated claim true.
func isClaimTrue(g *engine.Game, c *engine.Claim, m *engine.Move) bool {
	compare := func(n, operand int) bool {
		return map[string]bool{"exactly": n == operand, "at-least": n >= operand, "at-most": n <= operand}[c.Comparison]
	}
	switch c.About {
	case "":
		isTrue := func(term engine.Claim) bool { return isClaimTrue(g, &term, m) }
		return slices.ContainsFunc(c.Any, isTrue) || c.Any == nil && isTrue(c.All[0]) && isTrue(c.All[1])
	case "ship":
		return g.IsReserveLocation(m.By, m.From) && m.To.Territory() == c.Territory && m.Count() >= c.Amount
	case "dial":
		return compare(int(m.Dial), int(c.Dial))
	case "support":
		return compare(m.Spice, c.Amount)
	case "leader":
		return m.Leader == c.Leader
	}
	card := map[string]catalog.Card{"weapon": m.Weapon, "defense": m.Defense}[c.About]
	return c.Class == "" && card == c.Card || c.Class+" "+card.String() == "poison-weapon chaumas" || c.Class+" "+card.String() == "defense shield"
}

func TestSearchAgreesWithBruteForce(t *testing.T) { // TRUTH-20, LOOK-1, LOOK-2
	prepared, impossible := 0, 0
	for seed := range uint64(600) {
		g, q := caseGenerator{rand.New(rand.NewPCG(seed, 3))}.generateCase(t, 4)
		before, possible := dune.Save(game.FromEngine(g.Game)), map[string]bool{}
		findAnswersByBruteForce(t, g.Game, &q, possible)
		for _, answer := range []string{engine.AnswerYes, engine.AnswerNo} {
			moves, ok := truth.IsAnswerPermitted(g.Game, &q, answer)
			if ok != possible[answer] {
				t.Fatalf("seed %d: %s to %q is permitted: %v, but possible: %v", seed, answer, truth.FormatQuestion(g.Edition(), &q), ok, possible[answer])
			}
			if !ok {
				impossible++
				continue
			}
			promisedGame := applyToClone(t, g.Game, engine.Move{By: q.Target, Verb: verb.Promise, Target: q.Asker, Claim: q.Claim, Answer: answer})
			for _, m := range moves {
				promisedGame = applyToClone(t, promisedGame, m)
			}
			if !isClaimTrue(g.Game, q.Claim, &moves[len(moves)-1]) == (answer == engine.AnswerYes) || promisedGame.AnswerHistory[0].PromiseStatus == engine.PromiseReleased {
				t.Fatalf("seed %d: %s does not keep %s to %q", seed, dunetest.FormatJSON(moves), answer, truth.FormatQuestion(g.Edition(), &q))
			}
			prepared += min(1, len(moves)-1)
		}
		if string(before) != string(dune.Save(game.FromEngine(g.Game))) {
			t.Fatalf("seed %d: looking ahead changed the game", seed)
		}
	}
	if prepared < 20 || impossible < 100 {
		t.Errorf("only %d ways needed preparing and %d answers were impossible", prepared, impossible)
	}
}

func evaluateAllAnswers(g *engine.Game, q *engine.Question) {
	for _, answer := range []string{engine.AnswerYes, engine.AnswerNo, engine.AnswerUnknown} {
		truth.IsAnswerPermitted(g, q, answer)
	}
}

// BenchmarkSearch finds all permitted answers in 1,000 random positions of full size.
func BenchmarkSearch(b *testing.B) {
	games, questions := make([]*dunetest.Game, 1000), make([]engine.Question, 1000)
	for i := range games {
		games[i], questions[i] = caseGenerator{rand.New(rand.NewPCG(uint64(i), 4))}.generateCase(b, 15)
	}
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		evaluateAllAnswers(games[i%len(games)].Game, &questions[i%len(games)])
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
}

// BenchmarkWorstSearch has every preparation available, and claims that none of them makes true.
func BenchmarkWorstSearch(b *testing.B) {
	var expensiveClauses string
	for t := range strings.FieldsSeq("pasty-mesa false-wall-east cielago-north wind-pass plastic-basin the-minor-erg false-wall-west imperial-basin") {
		expensiveClauses += `{about=ship amount=19 territory=` + t + `}`
	}
	const impossibleClaim = `all=[{about=dial compare=exactly dial=7.5} {about=support compare=at-least amount=3} {about=dial compare=at-most dial=7}
		{any=[{about=weapon card=lasgun} {about=defense card=kulon} {about=leader leader=cheap-hero} {about=weapon card=baliset} {about=weapon card=karama}]}]`
	const allRules = `rules=[advanced homeworlds ix-cards leader-skills] `
	const arrakeen = ` phase=battle atreides.forces.arrakeen:10=1 `
	for name, test := range map[string]struct{ target, position, claim string }{
		"shipment": {"emperor", `phase=movement emperor={spice=9 pledge=2 ally=guild hand=[tleilaxu-ghola karama] forces.tanks=1 elite.tanks=1}
			guild={spice=2 pledge=2} leader_skills.caid=smuggler`, `any=[` + expensiveClauses + `]`},
		"large hand": {"harkonnen", `harkonnen={spice=40 forces={arrakeen:10=19 tanks=1} dead_leaders=[feyd-rautha beast-rabban umman-kudu]
			hand=[tleilaxu-ghola lasgun baliset kulon weirding-way chemistry cheap-hero la-la-la]}` + arrakeen, impossibleClaim},
		"cash-in": {"choam", `choam={spice=9 forces={arrakeen:10=19 tanks=1} dead_leaders=[auditor lady-jalma frankos-aru duke-verdun rajiv-londine]
			hand=[tleilaxu-ghola karama baliset kulon lasgun]}` + arrakeen, impossibleClaim},
	} {
		b.Run(name, func(b *testing.B) {
			g := dunetest.NewGame(b, allRules, test.position)
			if g.Phase.String() == "battle" {
				g.PlayAndStop(test.target + ` battle territory=arrakeen target=atreides`)
			}
			m := g.MustParseMove(`guild ask target=` + test.target + ` claim={` + test.claim + `}`)
			q := engine.Question{Target: m.Target, Claim: m.Claim}
			if _, ok := truth.IsAnswerPermitted(g.Game, &q, engine.AnswerYes); ok {
				b.Fatal("the search ends early")
			}
			for b.Loop() {
				evaluateAllAnswers(g.Game, &q)
			}
		})
	}
}
