package secondedition

import (
	"cmp"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// registerDeals registers the limits on bribes, deals and Truthtrance.
func registerDeals(r engine.Registrar) {
	r.ModifyQuery("no-bribes-now", func(g *engine.Game, q phase.BribeCheckQuery) phase.BribeCheckQuery {
		q.Refusal = cmp.Or(q.Refusal, checkFirstStormDialed(g), checkNotMentatPause(g, nil))
		return q
	})
	r.RestrictVerbs(checkNotMentatPause, verb.Play, verb.Karama)
	r.ModifyQuery("limits-on-deals", func(g *engine.Game, q truth.DealCheckQuery) truth.DealCheckQuery {
		isToAlly := q.Promisee != 0 && q.Promisee == g.Ally(q.Faction)
		q.Refusal = cmp.Or(q.Refusal, checkFirstStormDialed(g),
			engine.Require(!isToAlly, rule.SE51, "A deal between allies does not bind, so you cannot make your ally a binding promise."))
		return q
	})
	r.RestrictVerbs(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		isAboutFuture := m.Option == truth.ThisTurnTopic || truth.IsBinding(g, &engine.Question{Target: m.Target, Claim: m.Claim})
		return engine.Require(!isAboutFuture, rule.SE85, "Truthtrance asks only about facts, or a plan that is already sealed.")
	}, verb.Ask)
	r.ModifyQuery("only-facts", func(*engine.Game, truth.BindingQuestionsQuery) truth.BindingQuestionsQuery {
		return truth.BindingQuestionsQuery{}
	})
}

func checkFirstStormDialed(g *engine.Game) *engine.Refusal {
	return engine.Require(g.Turn > 1 || !g.IsPending[phase.DialStorm](), rule.SE15, "No bribe or deal is possible until the first storm has been dialed.")
}

func checkNotMentatPause(g *engine.Game, _ *engine.Move) *engine.Refusal {
	return engine.Require(g.Phase != catalog.MentatPause, rule.SE47, "In the Mentat Pause no bribe may be paid and no card played.")
}
