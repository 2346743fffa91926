package faction

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// killedByAtomicsToken is the loss cause of the forces that the Atomics Terror token kills.
const killedByAtomicsToken = engine.LossCause(rule.MOR10)

var aftermathRefusal = engine.Refuse(rule.MOR10, "Nothing can be shipped into the Aftermath.")

// handLimitDeferredFlag is set for a new ally, whose hand limit Atomics lowers only after the discards that the ally chooses
// (MOR-11).
var handLimitDeferredFlag = engine.Counter{Name: counter.Joining, Scope: engine.ScopePhase}

func registerTerrorEffects(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"fallout": DiscardAfterAtomics{}, "sabotage-gift": SabotageGift{}, "sneak-attack": SneakAttack{}})
	r.WithStepPhase(catalog.MentatPause).RegisterSteps(engine.StepsByName{"extort": offerExtortionPayment{}})
	r.ModifyQuery("aftermath", func(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if g.AtomicsAftermath != 0 && q.To.Territory() == g.AtomicsAftermath && q.Mode.IsShipment() {
			q.Refusal = aftermathRefusal
		}
		return q
	})
	r.ModifyQuery("fallout", func(g *engine.Game, q engine.HandLimitQuery) engine.HandLimitQuery {
		if g.AtomicsAftermath != 0 && g.Alliance(catalog.Moritani).Has(q.Faction) && !g.HasCounter(handLimitDeferredFlag, q.Faction) {
			q.Limit--
		}
		return q
	})
	r.BeforeStep("fallout-due", func(g *engine.Game, s engine.AllianceChanged) {
		if ally := g.Ally(catalog.Moritani); g.AtomicsAftermath != 0 && s.Factions.Has(ally) {
			g.SetFlag(handLimitDeferredFlag, ally)
		}
	})
	r.BeforeStep("fallout", func(g *engine.Game, s engine.AllianceChanged) {
		if g.AtomicsAftermath != 0 && s.Factions.Has(catalog.Moritani) {
			g.SetCounter(handLimitDeferredFlag, g.Ally(catalog.Moritani), 0)
			g.QueueSteps(DiscardAfterAtomics{})
		}
	})
	r.BeforeStep("extortion", func(g *engine.Game, _ phase.MentatPause) { collectExtortion(g) })
	r.BeforeStep("extortion", func(g *engine.Game, _ phase.GameTurnEnded) { collectExtortion(g) })
	r.ModifyQuery("extortion", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		if getTerrorPosition(g, catalog.Extortion).OffBoard == state.TokenRevealed {
			q = q.AddPublicEffect(event.Extortion, rule.MOR12, "Extortion brings {by} {amount} spice in the Mentat Pause",
				engine.EventParams{By: catalog.Moritani, Amount: extortionIncome})
		}
		return q
	})
	r.RegisterAction[offerExtortionPayment](payExtortionAction)
	r.RegisterAction[SabotageGift](sabotageGiftAction)
	r.RegisterAction[SneakAttack](sneakAttackAction)
}

// applyToken applies the effect of a revealed token (MOR-9 to MOR-15). option is the choice for Robbery.
func (s TriggerTerror) applyToken(g *engine.Game, token catalog.TerrorToken, option string) {
	switch token {
	case catalog.Assassination:
		leader := g.PickRandom(engine.DrawKind{Name: engine.LeaderDraw}, g.Player(s.Entrant).Leaders.List())
		if leader == 0 || g.DeadLeaderSet.Has(leader) {
			emitNoEffect(g, rule.MOR9, "there is no leader to kill")
		}
		assassinateLeader(g, leader, rule.MOR9)
	case catalog.Atomics:
		g.AtomicsAftermath = s.Territory
		g.QueueSteps(engine.DestroyForces{Locations: s.Territory.Locations(), Victims: g.Seated, Cause: killedByAtomicsToken}, DiscardAfterAtomics{})
	case catalog.Extortion:
		getTerrorPosition(g, token).OffBoard = state.TokenRevealed
	case catalog.Robbery:
		applyRobbery(g, s.Entrant, option)
	case catalog.Sabotage:
		if g.Player(s.Entrant).Hand.IsEmpty() {
			g.EmitEvent(event.NoEffect, rule.MOR14, "{target} have no card to lose", engine.EventParams{Target: s.Entrant})
		}
		g.QueueSteps(engine.DiscardFaceDown(s.Entrant, g.PickRandomCards(g.StealableCards(s.Entrant), 1)), SabotageGift{To: s.Entrant})
	default:
		attack := SneakAttack{Territory: s.Territory}
		if attack.InputRequest(g).Seats == 0 {
			emitNoEffect(g, rule.MOR15, "no forces can land there")
		}
		g.QueueSteps(attack)
	}
}

// DiscardAfterAtomics discards at random from hands that Atomics has left over their limit (MOR-11).
type DiscardAfterAtomics struct{}

func (DiscardAfterAtomics) Run(g *engine.Game) {
	var discard engine.Discard
	for _, f := range [...]catalog.Faction{catalog.Moritani, g.Ally(catalog.Moritani)} {
		if f != 0 {
			lost := g.PickRandomCards(g.StealableCards(f), g.Player(f).Hand.Len()-g.HandLimit(f))
			discard.Batch = append(discard.Batch, engine.DiscardEntry{From: f, Cards: lost, IsFaceDown: true})
		}
	}
	g.QueueSteps(discard)
}

func applyRobbery(g *engine.Game, victim catalog.Faction, option string) {
	if option == "card" {
		g.QueueSteps(engine.DrawCard{To: catalog.Moritani}, engine.DiscardToHandLimit{Faction: catalog.Moritani})
		return
	}
	amount := (g.Player(victim).Spice + 1) / 2
	g.TransferSpice(victim, catalog.Moritani, amount)
	g.EmitEvent(event.Robbed, rule.MOR13, "{by} rob {target} of {amount} spice",
		engine.EventParams{By: catalog.Moritani, Target: victim, Amount: amount})
}

// The spice that Extortion takes from the bank, and the price of removing the token from the game (MOR-12).
const (
	extortionIncome       = 5
	extortionRemovalPrice = 3
)

func collectExtortion(g *engine.Game) {
	if token := getTerrorPosition(g, catalog.Extortion); token.OffBoard == state.TokenRevealed {
		token.OffBoard = state.TokenSpent
		g.EarnSpice(catalog.Moritani, extortionIncome, rule.MOR12, "{by} collect the {amount} spice of their Extortion")
		g.QueueSteps(offerExtortionPayment{Remaining: g.Seated.Without(catalog.Moritani)})
	}
}

// offerExtortionPayment asks each faction in Remaining, in storm order, to pay to keep Extortion out of the game (MOR-12).
type offerExtortionPayment struct {
	Remaining catalog.Factions `json:"left"`
}

// InputRequest asks the next faction regardless of its spice, which is secret.
func (s offerExtortionPayment) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.QueueOrder().First(s.Remaining).Set(), Queue: engine.SeatQueue{Remaining: s.Remaining, HasAnyAnswer: s.Remaining.Len() < g.SeatCount-1}}
}

func (offerExtortionPayment) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.MOR12, Text: "Pay {by} {amount} spice to be rid of their Extortion token? Unless somebody does, they can use it again", DeclineLabel: "Don't pay",
		By: catalog.Moritani, Amount: extortionRemovalPrice,
	}
}

// Run queues the next faction's decision, or returns the token to the supply if none remains.
func (s offerExtortionPayment) Run(g *engine.Game) {
	if remaining := s.Remaining.Without(g.QueueOrder().First(s.Remaining)); remaining != 0 {
		g.QueueSteps(offerExtortionPayment{remaining})
		return
	}
	getTerrorPosition(g, catalog.Extortion).OffBoard = state.TokenInSupply
	g.EmitEvent(event.ExtortionReturned, rule.MOR12, "Nobody pays, so Extortion returns to {by}", engine.EventParams{By: catalog.Moritani})
}

func (offerExtortionPayment) ValidateFields(g *engine.Game) error {
	if position := getTerrorPosition(g, catalog.Extortion).OffBoard; position != state.TokenSpent {
		return fmt.Errorf("the Extortion token is %q, expected %q", position, state.TokenSpent)
	}
	return nil
}

var payExtortionAction = engine.Action{
	Verb: verb.PayExtortion, Label: "Pay", Rule: rule.MOR12,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return g.CheckAffordable(m.By, extortionRemovalPrice, rule.MOR12)
	},
	Preview: func(*engine.Game, *engine.Move) engine.Preview { return engine.Preview{Cost: extortionRemovalPrice} },
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[offerExtortionPayment]()
		payment := g.ChargePrice(m.By, extortionRemovalPrice, 0, "extortion")
		payment.To, payment.RecipientAmount = catalog.Moritani, extortionRemovalPrice
		g.EmitEvent(event.Paid, rule.MOR12, "{by} pay {amount} spice, and Extortion leaves the game",
			engine.EventParams{By: m.By, Amount: extortionRemovalPrice})
		g.QueueSteps(payment)
	},
}

// SabotageGift lets Moritani give a card to To, the victim of Sabotage (MOR-14).
type SabotageGift struct {
	engine.NoOpStep
	To catalog.Faction `json:"to"`
}

// InputRequest skips the decision if Moritani have no card, or the victim's hand is full.
func (s SabotageGift) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Player(catalog.Moritani).Hand.IsEmpty() || g.FreeHandSlotCount(s.To) <= 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Moritani.Set()}
}

func (s SabotageGift) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.MOR14, Text: "Give {target} one of your cards?", Target: s.To}
}

func (s SabotageGift) ValidateFields(*engine.Game) error {
	if s.To == 0 || s.To == catalog.Moritani {
		return fmt.Errorf("to is %q, expected a faction other than Moritani", s.To)
	}
	return nil
}

var sabotageGiftAction = engine.Action{
	Verb: verb.GiveCards, Label: "Give them a card", Rule: rule.MOR14,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
			return g.MustPending[SabotageGift]().To.Set()
		}).WithPreposition("To"),
		NewSingleCardParam(rule.MOR14),
	},
	Execute: func(g *engine.Game, m *engine.Move) { g.TransferCards(m.By, m.Target, m.Cards) },
}

const maxSneakAttackForces = 5

func countSneakAttackForces(g *engine.Game) int {
	return min(maxSneakAttackForces, g.Reserves(catalog.Moritani).Count())
}

// SneakAttack lets Moritani put forces from reserves into a territory (MOR-15).
type SneakAttack struct {
	engine.NoOpStep
	Territory board.Territory `json:"territory"`
}

func (s SneakAttack) findDestinations(g *engine.Game) board.Locations {
	destinations := s.Territory.Locations()
	for location := range destinations.All() {
		if g.ValidateDestination(engine.DestinationCheckQuery{Faction: catalog.Moritani, To: location, Mode: engine.ArrivalByPlacement}) != nil {
			destinations = destinations.Without(location)
		}
	}
	return destinations
}

// InputRequest skips the decision if the reserves are empty or there is no legal destination.
func (s SneakAttack) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Reserves(catalog.Moritani).Count() == 0 || s.findDestinations(g).IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Moritani.Set()}
}

func (s SneakAttack) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.MOR15, Text: "Put up to {amount} of your reserves into {territory}?", Territory: s.Territory, Amount: countSneakAttackForces(g)}
}

var sneakAttackAction = engine.Action{
	Verb: verb.Place, Label: "Attack", Rule: rule.MOR15,
	Params: append(newReserveForcesParams(rule.MOR15, maxSneakAttackForces),
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, _ *engine.Move) board.Locations {
			return g.MustPending[SneakAttack]().findDestinations(g)
		}).
			WithPreposition("To").WithRefusal(rule.MOR15, "The forces go where the token was, outside the storm."),
	),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueArrival(m.Arrival(engine.ArrivalByPlacement))
	},
}
