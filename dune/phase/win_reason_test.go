package phase_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/phase"
)

func TestEachKindOfWinIsStoredAndCanBeDerivedAgain(t *testing.T) {
	const threeStrongholds = `arrakeen:10=1 carthag:11=1 tueks-sietch:5=1`
	for expected, position := range map[catalog.WinReason]string{
		catalog.SoloWin:   `emperor.forces={` + threeStrongholds + `} atreides={} guild={}`,
		catalog.AlliedWin: `emperor={ally=guild forces={` + threeStrongholds + `}} atreides={} guild.forces={sietch-tabr:14=1}`,
		catalog.SharedWin: `rules=[discoveries] discoveries={jacurutu-sietch=meridian:1} revealed_discoveries=[jacurutu-sietch]
			emperor.forces={` + threeStrongholds + `} atreides.forces={sietch-tabr:14=1 habbanya-sietch:17=1 jacurutu-sietch=1} guild={}`,
		catalog.PredictionWin:      `turn=4 bene-gesserit.prediction={faction=emperor turn=4} emperor.forces={` + threeStrongholds + `} guild={}`,
		catalog.FremenWin:          `turn=10 fremen={} guild={}`,
		catalog.GuildWin:           `turn=10 fremen={} emperor.forces={tueks-sietch:5=1} guild={}`,
		catalog.FremenDefaultWin:   `turn=10 fremen={} emperor.forces={tueks-sietch:5=1}`,
		catalog.MostStrongholdsWin: `turn=10 emperor.forces={arrakeen:10=1} atreides={}`,
		catalog.HomeworldsWin: `rules=[homeworlds] ecaz={ally=guild forces={carthag:11=1 kaitain=1}}
			guild.forces={carthag:11=1 caladan=1} atreides={} emperor={}`,
	} {
		runRuleTest(t, expected.String(), `phase=mentat-pause `+position, func(g *testGame) {
			g.FinishPhase()
			g.AssertPosition(`win_reason=` + expected.String())
			g.StoredWinReason = 0 // as in a save of release 1.0
			if actual := phase.WinReasonOf(g.Game); actual != expected {
				t.Errorf("the derived kind of win is %v, expected %v", actual, expected)
			}
		})
	}
}
