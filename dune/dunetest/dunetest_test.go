package dunetest_test

import (
	"fmt"
	"strings"
	"testing"

	"arrakis/dune/dunetest"
)

const shippingPosition = `rules=[advanced] phase=movement emperor={spice=3 hand=[karama]} fremen={forces={sietch-tabr:14=5}}`

func TestPackageExamplePasses(t *testing.T) {
	g := dunetest.NewGame(t, shippingPosition)
	g.AssertRefused("SHIP-3", `emperor ship forces=4 to=arrakeen:10`)
	g.Play(`emperor ship forces=2 to=arrakeen:10`)
	g.AssertPosition(`emperor={spice=1 forces={arrakeen:10=2}} fremen.hand=[] treachery_deck=[crysknife ...]`)
	g.AssertEvent(`kind=paid by=emperor amount=2`)
	g.AssertView("fremen", `emperor={hand_size=1 shield=null}`)
	g.AssertPrompt("turn", "emperor")
	g.FinishPhase(`emperor pass on=movement`, `fremen pass on=shipment`, `fremen pass on=movement`)
	g.AssertPosition(`phase=battle`)
}

// failureRecorder records failures instead of reporting them.
type failureRecorder struct {
	testing.TB
	failure string
}

func (r *failureRecorder) Errorf(format string, args ...any) {
	r.failure += fmt.Sprintf(format, args...)
}
func (r *failureRecorder) Fatalf(format string, args ...any) { r.Errorf(format, args...) }

func TestWrongAssertionsFail(t *testing.T) {
	for expected, assert := range map[string]func(*dunetest.Game){
		"spice: expected 0, actual 3": func(g *dunetest.Game) { g.AssertPosition(`emperor.spice=0`) },
		"hand: expected":              func(g *dunetest.Game) { g.AssertPosition(`emperor.hand=[karama karama]`) },
		"treachery_deck: expected":    func(g *dunetest.Game) { g.AssertPosition(`treachery_deck=[stunner ...]`) },
		`field "spise"`:               func(g *dunetest.Game) { g.AssertPosition(`emperor.spise=0`) },
		"shield: expected null":       func(g *dunetest.Game) { g.AssertView("emperor", `emperor.shield=null`) },
		"actual <nil>":                func(g *dunetest.Game) { g.AssertRefused("SHIP-3", `emperor ship forces=1 to=arrakeen:10`) },
		"(SHIP-3)":                    func(g *dunetest.Game) { g.AssertRefused("BID-1", `emperor ship forces=9 to=arrakeen:10`) },
		"no event has":                func(g *dunetest.Game) { g.AssertEvent(`kind=paid`) },
		"an event has":                func(g *dunetest.Game) { g.AssertNoEvent(`kind=phase`) },
		"rule is required":            func(g *dunetest.Game) { g.AssertRefused("", `emperor ship forces=9 to=arrakeen:10`) },
		"an event visible to fremen":  func(g *dunetest.Game) { g.AssertHidden("fremen", "movement") },
		"the view of emperor":         func(g *dunetest.Game) { g.AssertHidden("emperor", "karama") },
		`"karamma" occurs in no`:      func(g *dunetest.Game) { g.AssertHidden("fremen", "karamma") },
		"expected prompt bids":        func(g *dunetest.Game) { g.AssertPrompt("bids", "emperor") },
		"was not reached":             func(g *dunetest.Game) { g.DeclineUntil("bids") },
	} {
		r := &failureRecorder{TB: t}
		assert(dunetest.NewGame(r, shippingPosition))
		if !strings.Contains(r.failure, expected) {
			t.Errorf("expected a failure with %q, actual %q", expected, r.failure)
		}
	}
}
