package bot_test

import (
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

func TestStrategy(t *testing.T) {
	const (
		idleGuild       = ` guild={forces={tanks=20}} `
		nexus           = `rules=[advanced] turn=3 phase=spice-blow storm=5 spice_deck=[shai-hulud old-gap red-chasm] spice_discard=[funeral-plain] `
		weakFaction     = `forces={tanks=20} dead_leaders=[staban-tuek master-bewt esmar-tuek soo-soo-sook guild-rep]`
		strongHarkonnen = `harkonnen={spice=12 hand=[stunner snooper shield] forces={carthag:11=8 sietch-tabr:14=6}}`
	)
	isWinner := func(f catalog.Faction) func(*engine.Game, string) bool {
		return func(g *engine.Game, _ string) bool { return phase.StandingOf(g, f).Wins }
	}
	for _, testCase := range []struct {
		name, position string
		isExpected     func(g *engine.Game, moves string) bool
	}{
		{"ships to one stronghold and moves to another", `phase=movement storm=5 fremen={forces={tanks=20}} harkonnen={spice=4 forces={carthag:11=8}}` + idleGuild, isWinner(catalog.Harkonnen)},
		{
			"leaves a garrison when it moves for the win",
			`phase=movement storm=5 fremen={forces={tanks=20}} harkonnen={forces={carthag:11=6 habbanya-sietch:17=1 tanks=13}}` + idleGuild, isWinner(catalog.Harkonnen),
		},
		{
			"has the Guild carry it to the stronghold that wins",
			`phase=movement storm=7 fremen={forces={tanks=20}} atreides={forces={tanks=20}} guild={spice=6 forces={tueks-sietch:5=8 habbanya-sietch:17=1 tanks=11}}`, isWinner(catalog.Guild),
		},
		{
			"leaves a ruined ally for a strong one",
			nexus + strongHarkonnen + ` emperor={ally=guild spice=12 hand=[chaumas shield] forces={arrakeen:10=8}} guild={ally=emperor ` + weakFaction + `}`,
			func(g *engine.Game, _ string) bool { return g.Ally(catalog.Emperor) == catalog.Harkonnen },
		},
		{
			"does not carry a ruined faction",
			nexus + strongHarkonnen + ` guild={` + weakFaction + `} atreides={forces={tanks=20} dead_leaders=[thufir-hawat lady-jessica gurney-halleck duncan-idaho dr-wellington-yueh]}`,
			func(g *engine.Game, _ string) bool { return g.Ally(catalog.Harkonnen) == 0 },
		},
		{
			"EMP-1 the Emperor pays for its ally's card",
			`phase=bidding emperor={ally=fremen spice=12 hand=[kulon baliset shield stunner]} fremen={ally=emperor} guild={spice=3}`,
			func(g *engine.Game, moves string) bool {
				return !g.Player(catalog.Fremen).Hand.IsEmpty() && g.Player(catalog.Emperor).Spice >= 12 && strings.Contains(moves, "do:pledge")
			},
		},
	} {
		checkCompetentLevels(t, testCase.name, testCase.position, testCase.isExpected)
	}
}

func TestHardKeepsItsBestLeaderFromItsOwnPoisonTooth(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[ix-cards] turn=3 phase=battle emperor={hand=[poison-tooth] forces={carthag:11=5}}
		harkonnen={hand=[snooper shield] forces={carthag:11=3}} fremen={}`)
	g.PlayAndStop(`emperor battle territory=carthag target=harkonnen`)
	g.DeclineUntil("plans")
	m, _ := bot.New(bot.Hard, 1).ChooseMove(t.Context(), game.FromEngine(g.Game), catalog.Emperor)
	if m.Weapon != catalog.PoisonTooth || m.Leader == catalog.HasimirFenring {
		t.Errorf("it plays %s", marshalJSON(t, m))
	}
}

func TestATraitorDecidesWhomToAttack(t *testing.T) {
	for traitor, target := range map[string]board.Territory{"staban-tuek": board.Carthag, "thufir-hawat": board.TueksSietch} {
		for _, level := range []bot.Level{bot.Hard, bot.Brutal} {
			g := dunetest.NewGame(t, `turn=10 phase=movement storm=3 emperor={seat=2 spice=3 traitors=[`+traitor+`] forces={arrakeen:10=1 sietch-tabr:14=1}}
				guild={forces={carthag:11=12 tanks=8}} atreides={forces={tueks-sietch:5=12 tanks=8}} fremen={forces={habbanya-sietch:17=12 tanks=8}}`)
			g.DeclineUntil("turn")
			for _, f := range [...]string{"guild", "atreides", "fremen"} {
				g.PlayAndStop(f+` pass on=shipment`, f+` pass on=movement`)
			}
			if moves := playPhase(t, g, level); !g.Occupies(catalog.Emperor, target) {
				t.Errorf("with %s for a traitor, %s plays\n%s", traitor, level, moves)
			}
		}
	}
}

func TestHardMixesItsPlans(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[advanced] turn=3 phase=battle emperor={spice=8 hand=[stunner chaumas shield snooper] forces={carthag:11=9}}
		guild={spice=8 hand=[crysknife kulon hajr] forces={carthag:11=9}} fremen={}`)
	g.PlayAndStop(`emperor battle territory=carthag target=guild`)
	g.DeclineUntil("plans")
	const seedCount = 30
	planCounts := map[state.Plan]int{}
	for seed := range uint64(seedCount) {
		m, _ := bot.New(bot.Hard, seed).ChooseMove(t.Context(), game.FromEngine(g.Game), catalog.Emperor)
		planCounts[m.Plan()]++
	}
	for plan, count := range planCounts {
		if count > seedCount/2 {
			t.Errorf("it plays %+v %d times in %d", plan, count, seedCount)
		}
	}
}
