package table

import (
	"cmp"
	"fmt"
	"slices"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/truth"
	"arrakis/internal/apierror"
)

// Deal is a bribe and what it buys: a move, terms in words, or both.
type Deal struct {
	game.Deal
	Text string `json:"text,omitempty" doc:"Terms that the server cannot enforce."`
}

// Offer is a deal that one party has proposed to the other. Nobody else sees it until it is accepted.
type Offer struct {
	ID             string          `json:"id"`
	Proposer       catalog.Faction `json:"by"`
	ClaimText      string          `json:"claim,omitempty" doc:"A promise's claim, as said to the seller."`
	IsCounterOffer bool            `json:"counter,omitempty" doc:"A bot has declined your offer, and names its own price."`
	Deal
}

// StoredOffer is an offer with the [autoplay.TimeIndex] at which it was made.
type StoredOffer struct {
	Offer
	CreatedTimeIndex int `json:"made"`
}

const maxOffersPerSeat = 10

// OfferDeal proposes a deal to the other party.
type OfferDeal Deal

func (c OfferDeal) apply(tx *transition) error {
	deal := Deal(c)
	if err := cmp.Or(tx.requirePlaying(), ValidateRange("The price", deal.Price, 0, maxSpiceAmount)); err != nil {
		return err
	}
	if err := validateAndNormalizeDeal(tx.Game, &deal, tx.senderSeat.Faction); err != nil {
		return err
	}
	if deal.Text != "" || deal.SellerMove == nil {
		text, err := chargeQuotaAndNormalizeChat(tx, "The terms", deal.Text)
		if err != nil {
			return err
		}
		deal.Text = text
	}
	return submitOffer(tx, Offer{Deal: deal}, tx.senderSeat)
}

// validateAndNormalizeDeal validates a deal from proposer, and fills in the parties of deal.SellerMove.
func validateAndNormalizeDeal(g *game.Game, deal *Deal, proposer catalog.Faction) error {
	if refusal := g.CheckProposal(&deal.Deal, proposer); refusal != nil {
		return refusal
	}
	if deal.SellerMove == nil {
		return nil
	}
	move, err := copyMoveForStorage(&deal.ListMoves()[0])
	deal.SellerMove = move
	return err
}

// submitOffer completes offer and sends it to the other party. A bot answers immediately in its own seat, but not in a human's,
// whose secrets it must not sell.
func submitOffer(tx *transition, offer Offer, proposer *Seat) error {
	deal := &offer.Deal
	recipient := tx.findSeatByFaction(deal.Counterparty(proposer.Faction))
	offerCounts := make([]int, len(tx.Seats))
	copy(offerCounts, proposer.OfferCountsByRecipient)
	proposer.OfferCountsByRecipient = offerCounts
	offerCount := &offerCounts[tx.SeatIndex(recipient)]
	*offerCount++
	offer.ID = fmt.Sprintf("%s-%s-%d", proposer.Faction, recipient.Faction, *offerCount)
	offer.Proposer = proposer.Faction
	if deal.SellerMove != nil && deal.SellerMove.Claim != nil {
		offer.ClaimText = truth.FormatClaim(tx.Game.Edition(), deal.SellerMove.Claim)
	}
	if !recipient.IsHuman() {
		return answerDealAsBot(tx, deal, recipient)
	}
	ownOffers := copyWithoutMatches(tx.Offers, func(other StoredOffer) bool { return other.Proposer != proposer.Faction })
	if proposer.IsHuman() && len(ownOffers) >= maxOffersPerSeat {
		return apierror.TooMany.Errorf("You can have at most %d offers open.", maxOffersPerSeat)
	}
	tx.Offers = appendCopy(tx.Offers, StoredOffer{Offer: offer, CreatedTimeIndex: autoplay.TimeIndex(tx.Game)})
	return nil
}

// AnswerOffer accepts or declines an offer. Its proposer can only decline, which withdraws it.
type AnswerOffer struct {
	OfferID string `json:"offer"`
	Accept  bool   `json:"accept"`
}

func (c AnswerOffer) apply(tx *transition) error {
	faction := tx.senderSeat.Faction
	index := slices.IndexFunc(tx.Offers, func(offer StoredOffer) bool { return offer.ID == c.OfferID && offer.Parties().Has(faction) })
	if index < 0 {
		return apierror.Conflict.Errorf("That offer is no longer open.")
	}
	offer := tx.Offers[index].Offer
	tx.Offers = copyWithoutMatches(tx.Offers, func(other StoredOffer) bool { return other.ID == offer.ID })
	switch {
	case !c.Accept:
		announceDeclinedOffer(tx, &offer, tx.senderSeat)
		return nil
	case offer.Proposer == faction:
		return apierror.Forbidden.Errorf("You cannot accept your own offer.")
	}
	if err := cmp.Or(requireHumanCanMove(&tx.State, tx.senderSeat), requireDealTiming(&tx.Table, &offer.Deal)); err != nil {
		return err
	}
	if proposer := tx.findSeatByFaction(offer.Proposer); !proposer.IsHuman() { // the position may have changed since it named its price
		return answerDealAsBot(tx, &offer.Deal, proposer)
	}
	return executeDeal(tx, &offer.Deal)
}

func announceDeclinedOffer(tx *transition, offer *Offer, decliner *Seat) {
	text := decliner.Faction.Sheet().Name + " declines the offer."
	if offer.Proposer == decliner.Faction {
		text = decliner.Faction.Sheet().Name + " withdraws the offer."
	}
	tx.appendMessageUnlessChatFull(ChatMessage{Text: text}, newAudience(&tx.State, tx.findSeatByFaction(offer.Seller), tx.findSeatByFaction(offer.Buyer)))
}

// requireDealTiming returns an error unless the moves of deal can be played at the current prompt.
func requireDealTiming(t *Table, deal *Deal) error {
	if err := t.requireUnpaused(); err != nil {
		return err
	}
	if refusal := t.Game.CheckDealTiming(&deal.Deal); refusal != nil {
		return refusal
	}
	return nil
}

// executeDeal plays both parties' moves, or neither.
func executeDeal(tx *transition, deal *Deal) error {
	failedParty, err := tx.Game.TryDeal(&deal.Deal)
	if isRefusal(err) && (tx.senderSeat == nil || failedParty != tx.senderSeat.Faction) { // the reason could reveal a secret
		return apierror.Conflict.Errorf("The other side cannot keep its part of this deal now.")
	}
	if err != nil {
		return wrapUnlessRefusal(tx, err)
	}
	for _, move := range deal.ListMoves() {
		if err := tx.playMove(move); err != nil {
			return err
		}
	}
	tx.FreeUndo = FreeUndoRange{}
	if deal.Text != "" { // ALLY-10: a deal is stated aloud
		tx.announce("%s and %s strike a deal for %d spice: %s", deal.Seller.Sheet().Name, deal.Buyer.Sheet().Name, deal.Price, deal.Text)
	}
	return nil
}

// expireStaleOffers expires an offer with a move when its lot or phase ends, and any other when its turn ends.
func expireStaleOffers(tx *transition) {
	now := autoplay.TimeIndex(tx.Game)
	expireOffers(tx, func(offer StoredOffer) bool {
		return offer.SellerMove != nil && offer.CreatedTimeIndex != now || offer.CreatedTimeIndex < autoplay.TurnStartIndex(tx.Game)
	})
}

// expireOffers removes the offers for which match is true, and informs both parties of each.
func expireOffers(tx *transition, match func(StoredOffer) bool) {
	for _, offer := range tx.Offers {
		if match(offer) {
			proposer := tx.findSeatByFaction(offer.Proposer)
			recipient := tx.findSeatByFaction(offer.Counterparty(offer.Proposer))
			tx.announcePrivately(proposer, "Your offer to %s has lapsed.", recipient.Faction.Sheet().Name)
			tx.announcePrivately(recipient, "The offer from %s has lapsed.", proposer.Faction.Sheet().Name)
		}
	}
	tx.Offers = copyWithoutMatches(tx.Offers, match)
}
