package table

import "arrakis/bot/partner"

// answerDealAsBot accepts deal for the bot in seat, or declines it. A human gets the reason, and any counter-offer.
func answerDealAsBot(tx *transition, deal *Deal, seat *Seat) error {
	if err := requireDealTiming(&tx.Table, deal); err != nil {
		return err
	}
	answer := tx.env.Bots.AnswerDeal(toNonSearchingLevel(seat.BotLevel), tx.Game, seat.Faction, deal.Deal)
	if answer.IsAccepted {
		return executeDeal(tx, deal)
	}
	other := deal.Counterparty(seat.Faction)
	if !tx.findSeatByFaction(other).IsHuman() {
		return nil
	}
	sendBotMessages(tx, seat, other, partner.Message{Text: answer.Describe()})
	if answer.CounterPrice <= 0 {
		return nil
	}
	tx.Offers = copyWithoutMatches(tx.Offers, func(offer StoredOffer) bool { return offer.Proposer == seat.Faction && offer.Parties().Has(other) })
	counterOffer := Offer{Deal: Deal{Deal: deal.Deal}, IsCounterOffer: true}
	counterOffer.Price = answer.CounterPrice
	return submitOffer(tx, counterOffer, seat)
}

// collectBotOffers lets each bot offer a deal, which replaces its earlier one unless that is a counter-offer.
func collectBotOffers(tx *transition) {
	for faction := range tx.SelectFactions(func(seat *Seat) bool { return !seat.IsHuman() }).All() {
		seat := tx.findSeatByFaction(faction)
		proposal, ok := tx.env.Bots.ProposeDeal(toNonSearchingLevel(seat.BotLevel), tx.Game, faction)
		if !ok {
			continue
		}
		tx.Offers = copyWithoutMatches(tx.Offers, func(offer StoredOffer) bool { return offer.Proposer == faction && !offer.IsCounterOffer })
		_ = submitOffer(tx, Offer{Deal: Deal{Deal: proposal}}, seat) // a rejected offer is dropped
	}
}
