package engine

import (
	"cmp"
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/rule"
)

// PaymentPurpose says what a payment is for.
type PaymentPurpose string

// The purposes that abilities distinguish.
const (
	PaymentForCard     PaymentPurpose = "card"
	PaymentForShipment PaymentPurpose = "shipment"
	PaymentForRevival  PaymentPurpose = "revival"
	PaymentForSupport  PaymentPurpose = "support"
	PaymentForBribe    PaymentPurpose = "bribe"
)

// ChargePrice deducts price from f, of which allyPart comes from its ally's pledge. It returns the step that delivers
// the spice.
func (g *Game) ChargePrice(f catalog.Faction, price, allyPart int, purpose PaymentPurpose) Payment {
	g.SpendSpice(f, price-allyPart)
	if allyPart > 0 {
		ally := g.Player(g.Ally(f))
		ally.Pledge = max(0, ally.Pledge-allyPart)
		g.SpendSpice(ally.Faction, allyPart)
		g.EmitEvent(event.AllyPaid, rule.ALLY4, "{by} pay {amount} spice of it for {target}", EventParams{By: ally.Faction, Target: f, Amount: allyPart})
	}
	return Payment{From: f, Amount: price, AllyAmount: allyPart, Purpose: purpose}
}

// Payment is the step that delivers spice already deducted from its payer. Its hooks set the recipient.
type Payment struct {
	From            catalog.Faction `json:"from" game:"required"`
	Amount          int             `json:"amount"`    // the whole price
	AllyAmount      int             `json:"ally_part"` // how much of it the payer's ally gave
	Purpose         PaymentPurpose  `json:"for"`
	To              catalog.Faction `json:"to"` // receives RecipientAmount; the rest goes to the bank
	RecipientAmount int             `json:"share"`
	BankOnly        bool            `json:"bank_only"` // no power may redirect it
}

// BankAmount returns the part of the payment that goes to the bank.
func (s Payment) BankAmount() int { return s.Amount - s.RecipientAmount }

// getPayer returns the faction whose spice To receives. A faction that pays itself receives only its ally's part.
func (s Payment) getPayer(g *Game) catalog.Faction {
	if s.To == s.From && s.AllyAmount > 0 {
		return cmp.Or(g.Ally(s.From), s.From)
	}
	return s.From
}

// Run delivers the spice.
func (s Payment) Run(g *Game) {
	switch {
	case s.To == 0 || s.RecipientAmount == 0:
	case s.Purpose == PaymentForBribe:
		g.Player(s.To).Bribes += s.RecipientAmount
	default:
		g.Player(s.To).Spice += s.RecipientAmount
		g.EmitEvent(event.Income, rule.SECRET2, "{by} receive {amount} spice from {target}", EventParams{By: s.To, Target: s.getPayer(g), Amount: s.RecipientAmount})
	}
}

// ValidateFields implements Validator.
func (s Payment) ValidateFields(*Game) error {
	if s.From == 0 || s.RecipientAmount < 0 || s.RecipientAmount > s.Amount || s.AllyAmount < 0 || s.AllyAmount > s.Amount {
		return fmt.Errorf("from (%q) must be set, and share (%d) and ally_part (%d) must be from 0 to amount (%d)", s.From, s.RecipientAmount, s.AllyAmount, s.Amount)
	}
	return nil
}

// RedirectPayment gives share of the pending Payment to the owner of income, and queues the Karama window that can
// undo it. Call it from a hook of Payment.
func (g *Game) RedirectPayment(income *Ability, share int) {
	p := g.MustPending[Payment]()
	if share > 0 && !p.BankOnly {
		p.To, p.RecipientAmount = income.Owner, share
		g.ReplaceStep(p)
		g.QueueSteps(income.NewUse(nil, EventParams{Target: p.getPayer(g), Amount: share}).WithCancelStep(RedirectToBank{}))
	}
}

// RedirectToBank is the step that undoes RedirectPayment.
type RedirectToBank struct{}

// Run amends the payment.
func (RedirectToBank) Run(g *Game) { g.AmendStep(func(p *Payment) { p.To, p.RecipientAmount = 0, 0 }) }
