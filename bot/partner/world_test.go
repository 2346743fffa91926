package partner

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

func TestADisclosedWorldDependsOnlyOnThePledgesOfTheBotsAlliance(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[homeworlds] phase=movement ecaz={spice=15 ally=guild} guild={} emperor={ally=fremen} fremen={}`)
	sampleEcazSpice := func(f catalog.Faction, pledge int) int {
		g.Player(catalog.Ecaz).Pledge = pledge
		return sampleDisclosedWorld(g.Game, f, 1).Player(catalog.Ecaz).Spice
	}
	if actual, expected := sampleEcazSpice(catalog.Emperor, 12), sampleEcazSpice(catalog.Emperor, 0); actual != expected {
		t.Errorf("spice in an enemy's world: actual %d with a pledge, expected %d as without one", actual, expected)
	}
	if actual := sampleEcazSpice(catalog.Guild, 12); actual != 12 {
		t.Errorf("spice in the ally's world: actual %d, expected the pledge of 12", actual)
	}
}
