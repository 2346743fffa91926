package table

import (
	"slices"
	"time"

	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// NexusState is the grace period of a Nexus, in which no bot allies with another. It follows from public facts only.
type NexusState struct {
	// Ordinal is 1 for the first Nexus of a phase, and 2 for a later one.
	Ordinal int `json:"ordinal"`
	// AwaitedSeats are the humans who have yet to pass or ally. The grace period ends when none is left.
	AwaitedSeats catalog.Factions `json:"awaited,omitzero"`
	Deadline     time.Time        `json:"ends,omitzero"` // zero for a single human, who has no clock
	IsAnnounced  bool             `json:"announced,omitempty"`
	// AnsweredOffers are the open offers from humans that a bot has considered.
	AnsweredOffers []phase.AllianceProposal `json:"answered,omitempty"`
}

// findNexus returns the Nexus that g is asking about.
func findNexus(g *game.Game) (phase.Nexus, bool) {
	step, _, _ := g.Engine().CurrentDecision()
	nexus, ok := step.(phase.Nexus)
	return nexus, ok
}

// updateNexusAndListWaitingBots returns the bots that must not move yet: those with an offer from another bot during the
// grace period, unless they owe a human an answer.
func updateNexusAndListWaitingBots(tx *transition, prompt *game.Prompt) (waiting catalog.Factions) {
	nexus, ok := findNexus(tx.Game)
	if !ok {
		return 0
	}
	updateNexusState(tx, &nexus, prompt.Asked)
	state := &tx.PhaseState.Nexus
	for faction := range prompt.Asked.All() {
		if isPairingDeferred(&tx.State, &nexus, faction) && listUnansweredOffers(&tx.State, &nexus, faction) == nil {
			waiting = waiting.With(faction)
		}
	}
	if waiting != 0 && !state.IsAnnounced {
		state.IsAnnounced = true
		announceGracePeriod(tx)
	}
	return waiting
}

func updateNexusState(tx *transition, nexus *phase.Nexus, asked catalog.Factions) {
	state := &tx.PhaseState.Nexus
	humans := tx.SelectFactions(func(seat *Seat) bool { return seat.isHumanControlled() && !seat.HasTimedOut })
	ordinal := 1
	if tx.Game.Engine().HasCounter(phase.NexusHeldFlag, 0) {
		ordinal = 2
	}
	if state.Ordinal != ordinal {
		*state = NexusState{Ordinal: ordinal, AwaitedSeats: humans}
		if !tx.IsSolo() {
			state.Deadline = tx.addTimeForEveryone(tx.env.Now, tx.Settings.Clock.getTimeouts().nexusGracePeriod)
		}
	}
	state.AwaitedSeats &= humans & asked &^ nexus.NewlyAllied
	if state.AwaitedSeats != 0 && !state.Deadline.IsZero() && tx.checkDeadlineOrScheduleTick(state.Deadline) {
		state.AwaitedSeats = 0
	}
	state.AnsweredOffers = copyWithoutMatches(state.AnsweredOffers, func(offer phase.AllianceProposal) bool { return !slices.Contains(nexus.Offers, offer) })
}

func announceGracePeriod(tx *transition) {
	limit := ""
	if !tx.IsSolo() {
		limit = ", for up to " + formatSeconds(int(tx.Settings.Clock.getTimeouts().nexusGracePeriod/time.Second))
	}
	for faction := range tx.PhaseState.Nexus.AwaitedSeats.All() {
		tx.announcePrivately(tx.findSeatByFaction(faction), "The bots wait for your offers before they ally with each other%s.", limit)
	}
}

// isPairingDeferred reports whether the grace period is running and a bot that plays faction has an offer from another bot.
func isPairingDeferred(s *State, nexus *phase.Nexus, faction catalog.Faction) bool {
	bots := s.SelectFactions((*Seat).IsBotControlled)
	return s.PhaseState.Nexus.AwaitedSeats != 0 && bots.Has(faction) &&
		slices.ContainsFunc(nexus.Offers, func(offer phase.AllianceProposal) bool { return offer.To == faction && bots.Has(offer.From) })
}

// listUnansweredOffers returns the offers from humans that the bot that plays faction has not considered.
func listUnansweredOffers(s *State, nexus *phase.Nexus, faction catalog.Faction) (offers []phase.AllianceProposal) {
	for _, offer := range nexus.Offers {
		if offer.To == faction && s.findSeatByFaction(offer.From).isHumanControlled() && !slices.Contains(s.PhaseState.Nexus.AnsweredOffers, offer) {
			offers = append(offers, offer)
		}
	}
	return offers
}

// playBotNexusMove is playBotMoveOrDefault in a Nexus. While its pairing is deferred a bot makes no move but to choose a
// human, so nobody learns what else it would do. It gives a reason to each human whom it does not accept.
func playBotNexusMove(tx *transition, seat *Seat, nexus *phase.Nexus, move *game.Move) {
	unanswered := listUnansweredOffers(&tx.State, nexus, seat.Faction)
	isTowardsHuman := move != nil && (move.Verb == verb.AcceptAlliance || move.Verb == verb.OfferAlliance) && tx.findSeatByFaction(move.Target).isHumanControlled()
	if isTowardsHuman || !isPairingDeferred(&tx.State, nexus, seat.Faction) {
		playBotMoveOrDefault(tx, seat, move)
	}
	for _, offer := range unanswered {
		tx.PhaseState.Nexus.AnsweredOffers = appendCopy(tx.PhaseState.Nexus.AnsweredOffers, offer)
		if seat.IsHuman() || tx.Game.Ally(seat.Faction) == offer.From {
			continue
		}
		reason := partner.ExplainAllianceRefusal(tx.Game.Engine(), seat.Faction, offer.From)
		if tx.Settings.BotsNeverAlly {
			reason = "No: bots do not ally at this table."
		}
		sendBotMessages(tx, seat, offer.From, partner.Message{Text: reason})
	}
}
