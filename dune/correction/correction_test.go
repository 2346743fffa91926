package correction_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/correction"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

const position = `phase=movement storm=3 treachery_discard=[kulon] harkonnen={spice=4 forces={carthag:11=5}} emperor={spice=10} `

func mustApply(t *testing.T, g *engine.Game, c correction.Correction) *dunetest.Game {
	t.Helper()
	corrected, events, err := correction.Apply(g, &c, engine.Dice(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	if !events[0].VisibleTo(0) || events[0].Quote != c.Reason {
		t.Errorf("first event: actual %+v, expected a public one with the reason", events[0])
	}
	return dunetest.ResumeGame(t, corrected)
}

func TestCorrectionsChangeThePosition(t *testing.T) {
	carthag := board.Carthag.Location()
	for expected, c := range map[string]correction.Correction{
		`harkonnen={forces={carthag:11=3 tanks=2}}`: {Kind: correction.MoveForces, Faction: catalog.Harkonnen, Troops: state.Troops{Forces: 2}, From: carthag, To: board.Tanks},
		`harkonnen.spice=7`:                         {Kind: correction.ChangeSpice, Faction: catalog.Harkonnen, Amount: 3},
		`harkonnen.spice=1`:                         {Kind: correction.ChangeSpice, Faction: catalog.Harkonnen, Amount: -3},
		`harkonnen.spice=0`:                         {Kind: correction.ChangeSpice, Faction: catalog.Harkonnen, Amount: -5},
		`spice={carthag:11=2}`:                      {Kind: correction.ChangeSpiceAt, To: carthag, Amount: 2},
		`storm=11 harkonnen.forces={carthag:11=5}`:  {Kind: correction.MoveStorm, Sector: 11},
		`emperor.hand=[kulon] treachery_discard=[]`: {Kind: correction.RecoverDiscard, Faction: catalog.Emperor, Card: catalog.Kulon},
	} {
		c.Reason = "a slip"
		mustApply(t, dunetest.NewGame(t, position).Game, c).AssertPosition(expected)
	}
}

func TestKilledLeaderCanBeRevived(t *testing.T) {
	leader := catalog.EditionOf(0).LeadersOf(catalog.Emperor).First()
	killed := mustApply(t, dunetest.NewGame(t, position).Game, correction.Correction{Kind: correction.KillLeader, Leader: leader, IsFaceDown: true})
	if !killed.DeadLeaderSet.Has(leader) || killed.DeathCounts[leader] != 2 {
		t.Errorf("dead leaders %v with death count %d, expected %s with 2", killed.DeadLeaderSet.List(), killed.DeathCounts[leader], leader)
	}
	revived := mustApply(t, killed.Game, correction.Correction{Kind: correction.ReviveLeader, Leader: leader})
	if actual := revived.HolderOf(leader); actual != catalog.Emperor {
		t.Errorf("holder: actual %s, expected emperor", actual)
	}
}

func TestCorrectionIsRefusedDuringABattle(t *testing.T) {
	g := dunetest.NewGame(t, `phase=battle storm=3 harkonnen={forces={carthag:11=5}} emperor={forces={carthag:11=2}}`)
	g.Battle.Territory = board.Carthag
	_, _, err := correction.Apply(g.Game, &correction.Correction{Kind: correction.MoveStorm, Sector: 4}, nil)
	if err == nil || !strings.Contains(err.Error(), "A battle is being fought") {
		t.Errorf("error: actual %v, expected a refusal that names the battle", err)
	}
}
