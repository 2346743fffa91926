package truth_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestAllyReleasesShipmentPromise(t *testing.T) {
	const (
		position = `phase=movement guild={spice=5 ally=emperor} emperor.spice=5 fremen.hand=[truthtrance]`
		question = `fremen play card=truthtrance target=emperor claim={about=ship territory=carthag amount=1}`
	)
	dunetest.RunRuleTest(t, "TRUTH-29 the ally's arrival releases the promise", position, func(g *dunetest.Game) {
		g.Play(question, `emperor answer answer=yes`, `guild ship forces=1 to=carthag:11`, `guild pass on=movement`, `emperor ship forces=1 to=arrakeen:10`)
		g.AssertEventOnce(`kind=promise-released by=emperor`)
	})
	dunetest.RunRuleTest(t, "TRUTH-20 a shipment to the ally's territory cannot be promised", position+` guild.forces={carthag:11=1}`, func(g *dunetest.Game) {
		g.PlayAndStop(question)
		g.AssertRefused("TRUTH-17", `emperor answer answer=yes`)
	})
}
