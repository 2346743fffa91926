package partner_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/bot/sim"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

var gameMultiplier = flag.Int("long", 1, "play this many times more games")

func consult(g *engine.Game, f catalog.Faction, level bot.Level, memory partner.Memory, request partner.Request) partner.Outcome {
	return partner.New(bot.New(level, 1), memory).Consult(game.FromEngine(g.Clone()), f, partner.Input{Request: request})
}

func joinTexts(outcome partner.Outcome) string {
	var texts []string
	for _, message := range outcome.Messages {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, " ")
}

// In shippingPosition the Harkonnen are about to ship, and their ally the Emperor moves last.
const shippingPosition = `phase=movement harkonnen={ally=emperor spice=0 forces={carthag:11=8}} guild={ally=fremen spice=0 forces={tueks-sietch:5=12}}
	fremen={forces={sietch-tabr:14=10 habbanya-sietch:17=10}} `

func TestAnswers(t *testing.T) {
	const emperorInArrakeen = shippingPosition + `emperor={spice=3 forces={arrakeen:10=8}}`
	attack := func(territory board.Territory) partner.Request {
		return partner.Request{Kind: partner.Attack, Territory: territory}
	}
	for name, testCase := range map[string]struct {
		position string
		request  partner.Request
		expected string
	}{
		"holds what it has":  {emperorInArrakeen, partner.Request{Kind: partner.Hold, Territory: board.Arrakeen, Amount: 4}, "Agreed: I will hold Arrakeen"},
		"too few forces":     {emperorInArrakeen, attack(board.SietchTabr), "No. I can have at most 3 forces in Sietch Tabr, not 10."},
		"the ally is there":  {emperorInArrakeen, attack(board.Carthag), "No. Your forces are in Carthag"},
		"out of reach":       {shippingPosition + `emperor={spice=0}`, attack(board.SietchTabr), "No. I see no way to get forces to Sietch Tabr"},
		"in the storm":       {"storm=14 " + emperorInArrakeen, attack(board.SietchTabr), "No. The storm covers Sietch Tabr."},
		"no spice":           {shippingPosition + `emperor={spice=0}`, partner.Request{Kind: partner.FundShipment, Amount: 2}, "No. I have no spice"},
		"less than is asked": {emperorInArrakeen, partner.Request{Kind: partner.FundShipment, Amount: 9}, "I cannot spare 9, but I will put"},
		"gives up no win": {
			`phase=movement harkonnen={ally=emperor spice=0 forces={carthag:11=8 sietch-tabr:14=6 tueks-sietch:5=6}} emperor={spice=0 forces={arrakeen:10=8}} guild={spice=0}`,
			partner.Request{Kind: partner.Leave, Territory: board.Arrakeen}, "No. It would cost us Arrakeen.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := dunetest.NewGame(t, testCase.position)
			g.DeclineUntil("turn")
			outcome := consult(g.Game, catalog.Emperor, bot.Hard, partner.Memory{}, testCase.request)
			if actual := joinTexts(outcome); !strings.HasPrefix(actual, testCase.expected) {
				t.Errorf("reply: actual %q, expected %q", actual, testCase.expected)
			}
			if isDeclined := strings.HasPrefix(testCase.expected, "No."); isDeclined != (len(outcome.Memory.Agreements) == 0) {
				t.Errorf("agreements after %q: %+v", testCase.expected, outcome.Memory.Agreements)
			}
		})
	}
}

func TestABotSharesWhatItSeesOfABattle(t *testing.T) {
	g := dunetest.NewGame(t, `phase=battle atreides={ally=guild forces={carthag:11=2}} guild={forces={arrakeen:10=2}}
		harkonnen={hand=[chaumas shield] forces={carthag:11=3}}`)
	g.Play("atreides battle territory=carthag target=harkonnen", "atreides prescience option=weapon", "harkonnen reveal weapon=chaumas")
	outcome := consult(g.Game, catalog.Atreides, bot.Medium, partner.Memory{}, partner.Request{})
	if actual := joinTexts(outcome); !strings.HasSuffix(actual, "Harkonnen in Carthag: weapon Chaumas.") {
		t.Errorf("the first message is %q, expected the answer to Prescience", actual)
	}
	if actual := joinTexts(consult(g.Game, catalog.Atreides, bot.Medium, outcome.Memory, partner.Request{})); actual != "" {
		t.Errorf("the second message is %q, expected none", actual)
	}
	actual := joinTexts(consult(g.Game, catalog.Atreides, bot.Medium, outcome.Memory, partner.Request{Kind: partner.Report}))
	if !strings.HasSuffix(actual, "cards of the Harkonnen: Chaumas.") {
		t.Errorf("the report is %q, expected only the card that was seen", actual)
	}
}

func TestABotWarnsItsAllyOfTheOpponentsCards(t *testing.T) {
	g := dunetest.NewGame(t, `phase=battle guild={ally=emperor forces={carthag:11=2}} emperor={} harkonnen={hand=[chaumas shield] forces={carthag:11=3}}`)
	g.Play("guild battle territory=carthag target=harkonnen")
	g.RecordCardsSeen(catalog.Harkonnen, catalog.Shield.Set(), catalog.Emperor.Set())
	actual := joinTexts(consult(g.Game, catalog.Emperor, bot.Medium, partner.Memory{}, partner.Request{}))
	if expected := "I have seen these cards of the Harkonnen: Shield."; actual != expected {
		t.Errorf("message: actual %q, expected %q", actual, expected)
	}
}

func TestABotIsSilentWhileDealsAreForbidden(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[second-edition] turn=1 phase=storm guild={ally=emperor} emperor={} harkonnen={}`)
	g.DeclineUntil("storm-dials")
	if err := partner.CheckTiming(g.Game, catalog.Emperor, partner.Report); err == nil || !strings.Contains(err.Error(), "SE-15") {
		t.Errorf("error: actual %v, expected one that cites SE-15", err)
	}
	if actual := joinTexts(consult(g.Game, catalog.Emperor, bot.Medium, partner.Memory{}, partner.Request{Kind: partner.Report})); actual != "" {
		t.Errorf("message: actual %q, expected none", actual)
	}
}

// forAlliedPositions plays gameCount games of mixed rules, and calls visit after one move in interval that precedes the
// battles, with a faction that has an ally.
func forAlliedPositions(t *testing.T, gameCount, interval int, visit func(g *engine.Game, f catalog.Faction, rng *rand.Rand)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for index := range gameCount * *gameMultiplier {
		match := sim.Match{
			RuleSetName: [...]string{"everything", "advanced", "house-rules"}[index%3], Seed: 7, GameNumber: index,
			GetContender: sim.UseBots(func(_ int, seed uint64) *bot.Bot { return bot.New(bot.Medium, seed) }),
			AfterMove: func(g *engine.Game) {
				allied := (g.Seated &^ g.Unallied()).List()
				if len(allied) > 0 && g.Phase <= catalog.Movement && rng.IntN(interval) == 0 {
					visit(g.Clone(), allied[rng.IntN(len(allied))], rng)
				}
			},
		}
		if failure := match.Play(t.Context()).Failure; failure != nil {
			t.Error(failure)
		}
	}
}

// generateRequest returns a request that the bot f can take now.
func generateRequest(g *engine.Game, f catalog.Faction, rng *rand.Rand) partner.Request {
	kinds := slices.DeleteFunc(slices.Clone(partner.Kinds), func(kind partner.Kind) bool { return partner.CheckTiming(g, f, kind) != nil })
	request := partner.Request{Kind: kinds[rng.IntN(len(kinds))]}
	territories := g.Strongholds().List()
	if own := g.Player(f).Territories.List(); request.Kind != partner.Attack && len(own) > 0 {
		territories = own
	}
	switch request.Kind {
	case partner.Hold, partner.Attack, partner.Leave:
		request.Territory = territories[rng.IntN(len(territories))]
	case partner.FundBid, partner.FundShipment:
		request.Amount = 1 + rng.IntN(8)
	default:
	}
	return request
}

// buildTwin returns a copy of g that differs in the secrets of others, and in the traitors, prediction and Nexus card of f.
func buildTwin(g *engine.Game, f catalog.Faction, rng *rand.Rand) *engine.Game {
	twin := g.Clone()
	determinize.Determinize(twin, f, rng.IntN)
	own := twin.Player(f)
	own.Knowledge.MoveCount++
	if secret := own.Traitors.Minus(own.RevealedTraitors); !secret.IsEmpty() && !twin.TraitorDeck.IsEmpty() {
		returned, drawn := secret.First(), twin.TraitorDeck.First()
		own.Traitors, twin.TraitorDeck = own.Traitors.Without(returned).With(drawn), twin.TraitorDeck.Without(drawn).With(returned)
	}
	if own.Prediction.Turn != 0 {
		own.Prediction.Faction, own.Prediction.Turn = twin.Enemies(f).First(), twin.Turn
	}
	if drawn := twin.NexusDeck.First(); own.NexusCard != 0 && drawn != 0 {
		own.NexusCard, twin.NexusDeck = drawn, twin.NexusDeck.Without(drawn).With(own.NexusCard)
	}
	return twin
}

func TestWhatABotSaysDependsOnlyOnWhatItDiscloses(t *testing.T) {
	var allTexts strings.Builder
	forAlliedPositions(t, 3, 50, func(g *engine.Game, f catalog.Faction, rng *rand.Rand) {
		twin := buildTwin(g, f, rng)
		level := [...]bot.Level{bot.Easy, bot.Medium, bot.Hard}[rng.IntN(3)]
		var memory partner.Memory
		for _, request := range []partner.Request{{}, generateRequest(g, f, rng), {}} {
			expected, actual := consult(g, f, level, memory, request), consult(twin, f, level, memory, request)
			if !reflect.DeepEqual(actual, expected) {
				t.Errorf("at %s, a secret changes the answer of %s to %+v from %q to %q", g.Prompt().Name, f, request, joinTexts(expected), joinTexts(actual))
			}
			memory = expected.Memory
			allTexts.WriteString(joinTexts(expected))
		}
	})
	for _, expected := range []string{"Agreed", "No.", "I plan to"} {
		if !strings.Contains(allTexts.String(), expected) {
			t.Errorf("no message contains %q", expected)
		}
	}
}

// playOwnTurn plays g as a table would until the turn of the bot f is over, and returns its messages.
func playOwnTurn(t *testing.T, g *engine.Game, f catalog.Faction, level bot.Level, memory partner.Memory) (texts string) {
	var table bot.Table
	for other := range g.Seated.Without(f).All() {
		table.SetBot(other, bot.New(bot.Medium, 1))
	}
	table.SetExternalPlayer(f, func(ctx context.Context, g *engine.Game) *engine.Move {
		move, ok := partner.New(bot.New(level, 1), memory).ChooseMove(ctx, game.FromEngine(g.Clone()), f)
		if !ok {
			move, ok = g.Default(f)
		}
		if _, kind, _ := g.CurrentDecision(); !ok || kind == engine.Window && move.Verb == verb.Pass {
			return nil
		}
		next, messages := memory.RecordMove(g, &move)
		memory, texts = next, texts+joinTexts(partner.Outcome{Messages: messages})
		return &move
	})
	chance := engine.Dice(rand.NewPCG(1, 1))
	for partner.CheckTiming(g, f, partner.Hold) == nil && g.Ally(f) == memory.Ally {
		outcome := consult(g, f, level, memory, partner.Request{})
		memory, texts = outcome.Memory, texts+joinTexts(outcome)
		move, err := table.PeekMove(t.Context(), g)
		if err == nil {
			_, err = g.Apply(move, chance)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return texts
}

func TestABotKeepsAnAgreementOrSaysWhyNot(t *testing.T) {
	counts := map[string]int{}
	forAlliedPositions(t, 3, 25, func(g *engine.Game, f catalog.Faction, rng *rand.Rand) {
		request := generateRequest(g, f, rng)
		level := [...]bot.Level{bot.Easy, bot.Medium, bot.Hard}[rng.IntN(3)]
		if request.Territory == 0 || g.Phase < catalog.Charity {
			return
		}
		outcome := consult(g, f, level, partner.Memory{}, request)
		if len(outcome.Memory.Agreements) == 0 {
			counts["declined"]++
			return
		}
		agreement := outcome.Memory.Agreements[0]
		texts := playOwnTurn(t, g, f, level, outcome.Memory)
		forceCount := 0
		for location := range request.Territory.Locations().All() {
			forceCount += g.Player(f).TokenCountAt(location)
		}
		switch {
		case strings.Contains(texts, "after all") || g.Ally(f) != outcome.Memory.Ally:
			counts["ended with a reason"]++
		case forceCount >= agreement.Amount && (request.Kind != partner.Leave || forceCount == 0):
			counts["kept"]++
		default:
			t.Errorf("%s have %d forces after agreeing to %+v", f, forceCount, agreement.Request)
		}
	})
	t.Log(counts)
	if counts["declined"] == 0 || counts["kept"] <= 2*counts["ended with a reason"] {
		t.Errorf("counts = %v, expected some declined, and most agreements kept", counts)
	}
}

func BenchmarkAnswer(b *testing.B) {
	g := dunetest.NewGame(b, shippingPosition+`emperor={spice=14 forces={arrakeen:10=8}}`)
	g.DeclineUntil("turn")
	for b.Loop() {
		consult(g.Game, catalog.Emperor, bot.Hard, partner.Memory{}, partner.Request{Kind: partner.Attack, Territory: board.SietchTabr})
	}
}
