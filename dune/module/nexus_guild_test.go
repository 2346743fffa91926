package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestKaramaStopsOneGuildShipment(t *testing.T) {
	const position = `rules=[nexus-cards] phase=movement guild={spice=9 nexus_card=guild forces={tueks-sietch:5=4}} atreides.hand=[karama]`
	const secondShipment = `guild pass on=movement; guild play-nexus card=guild; `
	const crossShip = `guild ship from=tueks-sietch:5 forces=4 to=carthag:11`
	dunetest.RunScripts(t, position, map[string]dunetest.Script{
		"GLD-6 NEXUS-25 the second shipment has the half price again": {
			``, `guild ship forces=4 to=carthag:11; atreides karama use=cancel power=half-price; guild ship forces=4 to=carthag:11;` +
				secondShipment + `guild ship forces=4 to=arrakeen:10`, `guild={spice=3 forces={carthag:11=4 arrakeen:10=4}}`,
		},
		"GLD-5 NEXUS-25 the second shipment may cross the planet again": {
			``, crossShip + `; atreides karama use=cancel power=transport; !SHIP-5 ` + crossShip + `;` + secondShipment + crossShip,
			`guild={spice=7 forces.carthag:11=4}`,
		},
	})
}
