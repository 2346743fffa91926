package dune_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestRefusalCitesARuleOfTheRefusedFaction(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[advanced] phase=bidding harkonnen.hand=[karama] ecaz.hand=[karama] emperor={} bene-gesserit={} guild={} richese.hand=[kulon]`)
	g.DeclineUntil("black-market")
	for move, expectedRule := range map[string]string{
		`ecaz karama use=special`:                 "ECAZ-50",
		`emperor karama use=special forces=1`:     "EMP-7",
		`guild karama use=special target=emperor`: "GLD-11",
		`bene-gesserit karama use=special`:        "KARAMA-17",
	} {
		g.AssertRefusedNow(expectedRule, move)
	}
}
