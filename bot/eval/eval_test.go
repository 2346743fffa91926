package eval_test

import (
	"bytes"
	"math"
	"os"
	"testing"

	"arrakis/bot/eval"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/state"
)

const sixPlayerPosition = `rules=[advanced] turn=3 phase=battle storm=2
	atreides={spice=6 forces={arrakeen:10=6}} harkonnen={spice=6 forces={carthag:11=6}} fremen={spice=4 forces={sietch-tabr:14=6}}
	guild={spice=6 forces={tueks-sietch:5=6}} emperor={spice=6 forces={habbanya-sietch:17=6}} bene-gesserit={spice=4}`

func evaluate(position *eval.Position) eval.WinChances {
	var evaluator eval.Evaluator
	evaluator.Reset(eval.TunedWeights())
	return evaluator.Evaluate(position)
}

func TestWeightsFileMatchesTheFeatures(t *testing.T) {
	if file, err := os.ReadFile("weights.json"); err != nil || !bytes.Equal(file, eval.TunedWeights().FormatJSON()) {
		t.Errorf("weights.json is not what arrakis tune prints for these features: %v", err)
	}
}

func TestAdvantagesRaiseTheWinChance(t *testing.T) {
	start := eval.NewPosition(dunetest.NewGame(t, sixPlayerPosition).Game, 0)
	before := evaluate(&start)
	for name, change := range map[string]func(player *eval.PlayerState, position *eval.Position){
		"spice": func(player *eval.PlayerState, _ *eval.Position) { player.Spice += 8 },
		"a weapon and defense": func(player *eval.PlayerState, _ *eval.Position) {
			player.SetHand(catalog.CardsOf(catalog.Stunner, catalog.Snooper), 0, catalog.Cards{})
		},
		"a second stronghold": func(player *eval.PlayerState, position *eval.Position) {
			position.Player(catalog.Harkonnen).KillForces(board.Carthag, 6)
			player.MoveTroops(0, board.Carthag.Location(), state.Troops{Forces: 5})
		},
	} {
		position := start
		change(position.Player(catalog.Atreides), &position)
		if after := evaluate(&position); after.Total(catalog.Atreides) <= before.Total(catalog.Atreides) {
			t.Errorf("%s takes the chance from %v to %v", name, before.Total(catalog.Atreides), after.Total(catalog.Atreides))
		}
	}
}

func TestEnemiesYetToMoveLowerTheWinChance(t *testing.T) {
	position := eval.NewPosition(dunetest.NewGame(t, sixPlayerPosition).Game, 0)
	for f, stronghold := range map[catalog.Faction]board.Territory{catalog.Harkonnen: board.Carthag, catalog.Fremen: board.SietchTabr} {
		position.Player(f).KillForces(stronghold, 6)
		position.Player(catalog.Atreides).MoveTroops(0, stronghold.Location(), state.Troops{Forces: 2})
	}
	unopposedChance := evaluate(&position).ThisTurn[catalog.Atreides]
	position.UnmovedFactions = catalog.Emperor.Set().With(catalog.Guild)
	if opposedChance := evaluate(&position).ThisTurn[catalog.Atreides]; unopposedChance < 0.85 || opposedChance > unopposedChance-0.3 {
		t.Errorf("three strongholds win by %v with nobody to move, and by %v with two", unopposedChance, opposedChance)
	}
}

func TestEvaluationDoesNotDependOnEarlierPositions(t *testing.T) {
	position := eval.NewPosition(dunetest.NewGame(t, sixPlayerPosition).Game, 0)
	var evaluator eval.Evaluator
	evaluator.Reset(eval.TunedWeights())
	for _, stronghold := range eval.Strongholds[:5] {
		position.Player(catalog.BeneGesserit).MoveTroops(0, stronghold.Location(), state.Troops{Forces: 3})
		position.Player(catalog.Guild).SetHand(catalog.Chaumas.Set(), int(stronghold)%3, catalog.Defense.Cards())
		actual := evaluator.Evaluate(&position)
		expected := evaluate(&position)
		if difference := actual.Total(catalog.Guild) - expected.Total(catalog.Guild); math.Abs(float64(difference)) > 1e-4 {
			t.Errorf("after an entry into %s it is out by %v", stronghold, difference)
		}
	}
}
