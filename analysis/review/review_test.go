package review_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"arrakis/analysis/review"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/correction"
	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

func TestEveryKindOfGameIsReviewed(t *testing.T) {
	for _, spec := range []sim.GameSpec{
		{RuleSetName: "basic", PlayerCount: 2}, {RuleSetName: "second-edition"},
		{RuleSetName: "everything", PlayerCount: 4}, {RuleSetName: "house-rules", PlayerCount: 12},
	} {
		t.Run(spec.RuleSetName, func(t *testing.T) {
			t.Parallel()
			history := simulateGame(t, spec, 1, bot.Easy)
			final := history.loadLastPosition(t)
			result := history.computeReview(t, &sparseModel{Model: bot.NewAnalyst()})
			if len(result.Series) != final.SeatCount || len(result.TurningPoints) == 0 && final.Turn > 1 {
				t.Errorf("%d series for %d seats, and %d turning points", len(result.Series), final.SeatCount, len(result.TurningPoints))
			}
			judgedCount := 0
			for _, series := range result.Series {
				judgedCount += series.JudgedChoiceCount
				expectedLast := map[bool]float64{true: 100}[final.Winners.Has(series.Faction)]
				chances := series.Chances
				if len(chances) != len(history.entries) || slices.Min(chances) < 0 || slices.Max(chances) > 100 || chances[len(chances)-1] != expectedLast {
					t.Errorf("%v: %v, expected %d percentages that end in %v", series.Faction, chances, len(history.entries), expectedLast)
				}
			}
			if judgedCount == 0 {
				t.Error("no decision was judged")
			}
			for _, mistake := range result.Mistakes {
				position, err := history.loadPosition(mistake.MoveNumber)
				requireNoError(t, err)
				if refusal := position.ValidateMove(&mistake.Better.Move); refusal != nil || !reflect.DeepEqual(mistake.Played.Move, *history.entries[mistake.MoveNumber+1].Move) {
					t.Errorf("%+v does not fit its step: %v", mistake, refusal)
				}
			}
		})
	}
}

// sparseModel judges one decision in eight.
type sparseModel struct {
	review.Model
	callCount int
}

func (m *sparseModel) ListCandidates(g *game.Game, faction catalog.Faction) []game.Move {
	m.callCount++
	if m.callCount%8 != 1 {
		return nil
	}
	return m.Model.ListCandidates(g, faction)
}

// The Harkonnen move last, and win by shipping to an empty stronghold.
const openWinPosition = `phase=movement emperor={spice=3 forces={polar-sink=1}} guild={spice=3 forces={tueks-sietch:5=5}} atreides={spice=0}
	harkonnen={spice=10 forces={carthag:11=5 arrakeen:10=5}}`

var passesBeforeHarkonnen = []string{"emperor pass on=movement", "guild pass on=movement", "atreides pass on=movement"}

func TestAMissedWinIsAMistake(t *testing.T) {
	history := stageGame(t, openWinPosition, passesBeforeHarkonnen...)
	history.play(t, "harkonnen pass on=movement")
	mistakes := history.computeReview(t, bot.NewAnalyst()).Mistakes
	index := slices.IndexFunc(mistakes, func(m review.Mistake) bool { return m.Faction == catalog.Harkonnen })
	if index < 0 {
		t.Fatal("no mistake of the Harkonnen was found")
	}
	actual := mistakes[index]
	if actual.MoveNumber != 3 || actual.Better.Chance < 90 || actual.Loss < 15 ||
		actual.Better.Move.Verb != verb.Ship || actual.Better.Description.To.Territory().Terrain() != board.Stronghold {
		t.Errorf("mistake %+v, expected one at step 3, with a winning shipment", actual)
	}
}

func TestAnUndoneMoveIsNotReviewed(t *testing.T) {
	history := stageGame(t, openWinPosition, passesBeforeHarkonnen...)
	beforeBlunder := history.loadLastPosition(t)
	history.play(t, "harkonnen pass on=movement")
	history.add(nil, []game.Event{{Kind: event.Undo, Amount: 4}}, beforeBlunder)
	history.play(t, "harkonnen ship forces=5 to=sietch-tabr:14", "harkonnen pass on=movement")
	result := history.computeReview(t, bot.NewAnalyst())
	chances := findSeries(result, catalog.Harkonnen).Chances
	if len(chances) != 8 || chances[4] != chances[3] || chances[5] != chances[3] || chances[7] != 100 {
		t.Errorf("chances %v, expected steps 4 and 5 to repeat step 3, and a win at step 7", chances)
	}
	if slices.ContainsFunc(result.Mistakes, func(m review.Mistake) bool { return m.Faction == catalog.Harkonnen }) {
		t.Errorf("mistakes %+v, expected none by the Harkonnen", result.Mistakes)
	}
}

func TestAJudgedResultIsARuling(t *testing.T) {
	history := stageGame(t, openWinPosition)
	judged, events, err := correction.Judge(history.loadLastPosition(t).Engine(), catalog.Atreides.Set(), "time")
	requireNoError(t, err)
	history.add(nil, events, game.FromEngine(judged))
	points := history.computeReview(t, bot.NewAnalyst()).TurningPoints
	if len(points) != 1 || points[0].Cause != review.CauseRuling || points[0].IsLuck || points[0].Changes[0].Faction != catalog.Atreides || points[0].Changes[0].After != 100 {
		t.Errorf("turning points %+v, expected one ruling for the Atreides", points)
	}
}

func formatBattlePosition(emperorSecrets string) string {
	return `phase=battle harkonnen={spice=5 forces={carthag:11=5 arrakeen:10=5 sietch-tabr:14=9}} emperor={spice=5 forces={sietch-tabr:14=2} ` + emperorSecrets + `} guild={}`
}

func TestATraitorIsLuckButAPlanIsNot(t *testing.T) {
	for expected, moves := range map[review.Cause][]string{
		review.CauseTraitor: {"harkonnen plan leader=feyd-rautha dial=8", "emperor plan leader=bashar dial=1", "emperor call-traitor"},
		review.CauseBattle:  {"harkonnen plan leader=umman-kudu dial=0", "emperor plan leader=hasimir-fenring dial=1"},
	} {
		history := stageGame(t, formatBattlePosition("traitors=[feyd-rautha]"), append([]string{"harkonnen battle territory=sietch-tabr target=emperor"}, moves...)...)
		points := history.computeReview(t, chartOnlyModel{bot.NewAnalyst()}).TurningPoints
		if len(points) == 0 || points[0].Cause != expected || points[0].IsLuck != (expected == review.CauseTraitor) {
			t.Errorf("turning points %+v, expected a %s first", points, expected)
		}
	}
}

func TestADecisionIsJudgedWithoutOthersSecrets(t *testing.T) {
	listHarkonnenMistakes := func(emperorSecrets, emperorPlan string) []review.Mistake {
		history := stageGame(t, formatBattlePosition(emperorSecrets), "harkonnen battle territory=sietch-tabr target=emperor", emperorPlan, "harkonnen plan leader=umman-kudu dial=0")
		return slices.DeleteFunc(history.computeReview(t, bot.NewAnalyst()).Mistakes, func(m review.Mistake) bool { return m.Faction != catalog.Harkonnen })
	}
	expected := listHarkonnenMistakes("traitors=[feyd-rautha] hand=[chaumas]", "emperor plan leader=hasimir-fenring dial=2 weapon=chaumas")
	actual := listHarkonnenMistakes("traitors=[beast-rabban] hand=[baliset]", "emperor plan leader=bashar dial=0")
	if len(expected) != 1 || !reflect.DeepEqual(actual, expected) {
		t.Errorf("mistakes differ between twin games, or are not one:\n%+v\n%+v", actual, expected)
	}
}

// forceCountModel gives each faction a chance in proportion to its forces outside the Tanks.
type forceCountModel struct{ chartOnlyModel }

func (forceCountModel) EstimateChances(g *game.Game) (chances review.Chances, ok bool) {
	for faction := range g.Seated.All() {
		chances[faction] = 1 - float32(g.Tanks(faction).Count())/20
	}
	return chances, true
}

func TestAStormIsToldApartFromTheMoveInTheSameEntry(t *testing.T) {
	history := stageGame(t, `rules=[advanced] phase=movement storm=9 storm_card=2 emperor={forces={old-gap:11=10}} fremen={}`,
		"fremen pass on=movement", "emperor pass on=movement")
	points := history.computeReview(t, forceCountModel{}).TurningPoints
	expectedChanges := []review.ChanceChange{{Faction: catalog.Emperor, Before: 100, After: 50}}
	if len(points) != 1 || points[0].Cause != review.CauseStorm || !points[0].IsLuck || points[0].Turn != 3 || !slices.Equal(points[0].Changes, expectedChanges) {
		t.Errorf("turning points %+v, expected the storm of turn 3 with %+v", points, expectedChanges)
	}
}

// noiseModel gives every playout an independent, uniformly random chance.
type noiseModel struct {
	review.Model
	random *rand.Rand
}

func (noiseModel) SampleWorld(g *game.Game, _ catalog.Faction, _ uint64) *game.Game { return g }

func (m noiseModel) PlayOut(*game.Game, []game.Move, uint64) (float32, bool) {
	return m.random.Float32(), true
}

func TestNoiseIsNotReportedAsAMistake(t *testing.T) {
	history := simulateGame(t, sim.GameSpec{RuleSetName: "advanced", PlayerCount: 4}, 0, bot.Medium)
	result := history.computeReview(t, noiseModel{bot.NewAnalyst(), rand.New(rand.NewPCG(1, 1))})
	if len(result.Mistakes) != 0 || result.Series[0].JudgedChoiceCount == 0 {
		t.Errorf("%d mistakes, with %d decisions judged for the first faction; expected none, with some", len(result.Mistakes), result.Series[0].JudgedChoiceCount)
	}
}

func TestAProgressErrorStopsTheReview(t *testing.T) {
	history := stageGame(t, openWinPosition, passesBeforeHarkonnen...)
	expected := errors.New("canceled")
	_, actual := review.Compute(review.History{Entries: history.entries, LoadPosition: history.loadPosition}, bot.NewAnalyst(), func(float64) error { return expected })
	if !errors.Is(actual, expected) {
		t.Errorf("error %v, expected %v", actual, expected)
	}
}

// BenchmarkReview reviews the first six-seat game of ten turns in each rule set, loading of its saves included.
func BenchmarkReview(b *testing.B) {
	for _, ruleSetName := range []string{"advanced", "everything"} {
		b.Run(ruleSetName, func(b *testing.B) {
			var history *recording
			for gameNumber := 0; history == nil || history.loadLastPosition(b).Turn < 10; gameNumber++ {
				history = simulateGame(b, sim.GameSpec{RuleSetName: ruleSetName, Seed: 1}, gameNumber, bot.Medium)
			}
			var result *review.Review
			for b.Loop() {
				result = history.computeReview(b, bot.NewAnalyst())
			}
			b.ReportMetric(float64(len(history.entries)), "moves")
			b.ReportMetric(float64(len(result.Mistakes)), "mistakes")
		})
	}
}
