package truth

import (
	"cmp"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// registerDeals registers the deals that the engine guarantees: binding promises and shown secrets. Players pay for them
// with bribes.
func registerDeals(r engine.Registrar) {
	r.RegisterLastingCounters(promisesMadeCounter)
	r.RegisterAction[engine.FreeMoment](promiseAction, showSecretAction)
}

// maxDealPromisesPerTurn bounds the size of the history and the cost of the search.
const maxDealPromisesPerTurn = 6

var promisesMadeCounter = engine.Counter{Name: counter.PromisesMade, Scope: engine.ScopeTurn}

func promiseAsQuestion(m *engine.Move) *engine.Question {
	return &engine.Question{Asker: m.Target, Target: m.By, Claim: m.Claim}
}

// DealCheckQuery checks whether Faction may make a binding promise to Promisee or, if Promisee is 0, any deal at all.
type DealCheckQuery struct {
	Faction, Promisee catalog.Faction
	Refusal           *engine.Refusal
}

func (DealCheckQuery) QueryID() query.ID { return query.DealCheck }

func checkDealsAllowed(g *engine.Game, m *engine.Move) *engine.Refusal {
	return g.EvaluateQuery(DealCheckQuery{Faction: m.By}).Refusal
}

var promiseAction = engine.Action{
	Verb: verb.Promise, Label: "Make a binding promise", Rule: rule.DEAL2, AlwaysCompletable: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		planning := g.Battle.Combatants()
		for _, side := range g.Battle.Sides {
			if side.IsPlanSealed {
				planning = planning.Without(side.Faction)
			}
		}
		return PendingShippers(g) | planning
	},
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return cmp.Or(checkDealsAllowed(g, m),
			engine.Require(g.CounterValue(promisesMadeCounter, m.By) < maxDealPromisesPerTurn, rule.DEAL2, "You have made six promises this turn already."))
	},
	Params: []engine.Param{
		otherFactionParam.WithRefusal(rule.DEAL2, "Name another player.").WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
			return g.EvaluateQuery(DealCheckQuery{Faction: m.By, Promisee: m.Target}).Refusal
		}),
		engine.ClaimParam(func(g *engine.Game, m *engine.Move) []engine.Claim { return suggestedPromiseClaims(g, m.By) }).WithLabel("About").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				if refusal := checkClaim(g, m.By, m.Claim); refusal != nil {
					return refusal
				}
				return engine.Require(IsBinding(g, promiseAsQuestion(m)), rule.DEAL2, "A promise is about your shipment, or a plan that you have not sealed.")
			}),
		engine.WordParam(engine.ArgAnswer, engine.AnswerNo, engine.AnswerYes).WithLabel("It will be true").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return checkAnswer(g, promiseAsQuestion(m), m.Answer)
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.IncrementCounter(promisesMadeCounter, m.By, 1)
		r := recordAnswer(g, engine.AnswerRecord{Question: *promiseAsQuestion(m), Answer: m.Answer, FromDeal: true})
		g.AppendEvent(engine.Event{
			Kind: event.Promised, Rule: rule.DEAL2, Text: "{by} promise {target} the answer {word} to: {quote}", Payload: r,
			By: m.By, Target: m.Target, Word: m.Answer, Quote: FormatQuestion(g.Edition(), &r.Question),
		})
	},
}

// The secrets that a faction can show.
const (
	showHand      = "hand"
	showLot       = "lot"
	showSpiceCard = "blow"
	showStormCard = "storm"
)

// secretViewers returns a pointer to the set of factions that have seen secret. It returns nil for showHand, and if the
// secret does not exist now.
func secretViewers(g *engine.Game, secret string) *catalog.Factions {
	switch {
	case secret == showLot && g.Auction.Card != 0:
		return &g.Auction.SeenBy
	case secret == showSpiceCard && g.SpiceDeck.Len() > 0:
		return &g.PublicKnowledge.SpiceCardSeenBy
	case secret == showStormCard && g.StormCard != 0:
		return &g.PublicKnowledge.StormCardSeenBy
	}
	return nil
}

var showSecretAction = engine.Action{
	Verb: verb.Vouch, Label: "Show a secret to one player", Rule: rule.DEAL1, AlwaysCompletable: true, Check: checkDealsAllowed,
	Params: []engine.Param{
		otherFactionParam.WithRefusal(rule.DEAL1, "Name another player."),
		engine.WordParam(engine.ArgOption, showHand, showLot, showSpiceCard, showStormCard).WithLabel("Secret").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				seen := secretViewers(g, m.Option)
				return engine.Require(m.Option == showHand || seen != nil && seen.Has(m.By), rule.DEAL1, "You can show only what you have seen.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		publicParams := engine.EventParams{By: m.By, Target: m.Target}
		privateParams := publicParams
		description, template := "their hand", "{cards}"
		hand := g.Player(m.By).Hand
		switch m.Option {
		case showLot:
			description = "the card up for bid"
			template = "{card}"
			privateParams.Card = g.Auction.Card
		case showSpiceCard:
			description = "the next Spice card"
			template = "{word}"
			privateParams.Word = g.SpiceDeck.Top().String()
		case showStormCard:
			description = "the next storm card"
			template = "{amount}"
			privateParams.Amount = g.StormCard.Distance()
			if privateParams.Amount == 0 {
				template, privateParams.Word = "{word}", g.StormCard.String()
			}
		default:
			g.RecordCardsSeen(m.By, hand, m.Target.Set())
			privateParams.Cards = hand
			if hand.IsEmpty() {
				template = "no cards"
			}
		}
		if seen := secretViewers(g, m.Option); seen != nil {
			*seen = seen.With(m.Target)
		}
		g.EmitEvent(event.Vouched, rule.DEAL1, "{by} show {target} "+description, publicParams)
		g.EmitPrivateEvent(m.By.Set().With(m.Target), event.Shown, rule.DEAL1, "{by} show "+description+": "+template, privateParams)
	},
}
