package faction_test

import (
	"slices"
	"strings"
	"testing"

	"arrakis/dune/engine"
	"arrakis/dune/event"
)

func TestTokenWithoutEffectIsReported(t *testing.T) {
	const ambassadorPositionPrefix = `phase=movement emperor.spice=9 ecaz.ambassadors.`
	for name, testCase := range map[string]struct{ position, trigger string }{
		"MOR-15 Sneak Attack beside two factions":   {newTerrorPosition("sneak-attack") + `atreides.forces={carthag:11=1}`, `moritani trigger-terror token=sneak-attack`},
		"MOR-14 Sabotage of an empty hand":          {newTerrorPosition("sabotage") + `emperor.hand=[]`, `moritani trigger-terror token=sabotage`},
		"MOR-9 Assassination with no living leader": {newTerrorPosition("assassination") + `emperor.dead_leaders=[hasimir-fenring captain-aramsham caid burseg bashar]`, `moritani trigger-terror token=assassination`},
		"ECAZ-12 a look at an empty hand":           {ambassadorPositionPrefix + `atreides=carthag`, `ecaz trigger-ambassador token=atreides`},
		"ECAZ-19 an exchange with no card":          {ambassadorPositionPrefix + `ixians=carthag`, `ecaz trigger-ambassador token=ixians`},
		"ECAZ-20 a purchase with no spice":          {ambassadorPositionPrefix + `richese=carthag`, `ecaz trigger-ambassador token=richese`},
	} {
		runRuleTest(t, name, testCase.position, func(g *testGame) {
			g.Play(emperorShipsToCarthag, testCase.trigger)
			g.AssertEventOnce(`kind=no-effect only=null rule=` + strings.Fields(name)[0])
		})
	}
	runRuleTest(t, "ECAZ-19 not an exchange that can be made", ambassadorPositionPrefix+`ixians=carthag ecaz.hand=[kulon]`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=ixians`, `ecaz discard cards=[kulon]`)
		g.AssertNoEvent(`kind=no-effect`)
	})
}

func TestRevealedPlanNamesTheKwisatzHaderach(t *testing.T) {
	const position = `rules=[advanced] phase=battle atreides={battle_losses=7 forces={arrakeen:10=3}} guild.forces={arrakeen:10=3}`
	runRuleTest(t, "ATR-8", position, func(g *testGame) {
		g.FinishPhase(`atreides battle territory=arrakeen target=guild`, `atreides plan leader=duncan-idaho kwisatz_haderach dial=0`, `guild plan leader=esmar-tuek dial=0`)
		if !slices.ContainsFunc(g.Events, func(emitted engine.Event) bool {
			return emitted.Kind == event.PlanRevealed && strings.Contains(emitted.Text, "Kwisatz Haderach (+2)")
		}) {
			t.Error("no plan-revealed event names the Kwisatz Haderach")
		}
	})
}
