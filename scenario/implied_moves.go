package scenario

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/house"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// The notation omits some of the engine's moves. These three tables restore them.
var (
	// moveSplitters turn one listed move into several. Each returns nil if it does not apply.
	moveSplitters = []func(*game.Game, game.Move) []game.Move{splitTruthtranceQuestion, splitCardTrade}
	// impliedMoveRules return the moves to play immediately before a listed move. Illegal ones are skipped.
	impliedMoveRules = []func(*Runner, *game.Move) []game.Move{listImpliedPledges, listImpliedFunding, listImpliedNoFieldOffer}
	// forcedVerbs are not listed when there is only one way to play them.
	forcedVerbs = []verb.ID{verb.TakeLosses, verb.Unsold, verb.CopyStronghold, verb.ShowCard, verb.TakeTech, verb.TakeCard, verb.HideSkill}
)

func splitMove(g *game.Game, m game.Move) []game.Move {
	for _, split := range moveSplitters {
		if parts := split(g, m); parts != nil {
			return parts
		}
	}
	return []game.Move{m}
}

// splitTruthtranceQuestion splits m into the declaration of the card and its question.
func splitTruthtranceQuestion(_ *game.Game, m game.Move) []game.Move {
	if m.Verb != verb.Play || m.Card != catalog.Truthtrance || m.Target == 0 {
		return nil
	}
	ask := m
	ask.Verb = verb.Ask
	ask.Card = 0
	ask.ExplicitArgs = 0
	return []game.Move{{By: m.By, Verb: m.Verb, Card: m.Card}, ask}
}

// splitCardTrade follows the ally's half of a trade with CHOAM's confirmation.
func splitCardTrade(_ *game.Game, m game.Move) []game.Move {
	if m.Verb != verb.TradeCard || m.By == catalog.CHOAM {
		return nil
	}
	return []game.Move{m, {By: catalog.CHOAM, Verb: verb.ConfirmTrade}}
}

// listImpliedNoFieldOffer returns the move by which the Richese lend the No-Field token that m ships.
func listImpliedNoFieldOffer(_ *Runner, m *game.Move) []game.Move {
	if m.Verb != verb.Ship || m.By == catalog.Richese || m.NoField == 0 {
		return nil
	}
	return []game.Move{{By: catalog.Richese, Verb: verb.LendNoField, NoField: m.NoField}}
}

// listImpliedPledges returns the pledges that cover m.AllySpice, and that withdraw unreserved spice implied for
// earlier moves. It does not change a pledge that the position or a listed move made.
func listImpliedPledges(r *Runner, m *game.Move) (pledges []game.Move) {
	g := r.Game
	for player := range g.AllPlayers() {
		needed := 0
		if player.Ally == m.By {
			needed = m.AllySpice
		}
		// A plan's share may be needed for a Prescience answer, when it is too late to pledge.
		if m.Verb == verb.Battle && (player.Ally == m.By || player.Ally == m.Target) {
			needed = player.Spice
		}
		if !r.impliedPledgers.Has(player.Faction) && (needed == 0 || player.Pledge != 0) {
			continue
		}
		if amount := g.Engine().Reservations(player.Faction).Pledge + needed; amount != player.Pledge {
			pledges = append(pledges, game.Move{By: player.Faction, Verb: verb.Pledge, Amount: amount})
		}
	}
	return pledges
}

// listImpliedFunding is listImpliedPledges for m.EmperorSpice (HOUSE-26). Withdrawals come first, since they free spice.
func listImpliedFunding(r *Runner, m *game.Move) (pledges []game.Move) {
	g := r.Game.Engine()
	addPledge := func(target catalog.Faction, needed int) {
		if amount := house.GetReservedFunding(g, target) + needed; amount != house.GetFundingPledge(g, target) {
			pledges = append(pledges, game.Move{By: catalog.Emperor, Verb: verb.Pledge, Target: target, Amount: amount})
		}
	}
	for target := range r.impliedFunding.Without(m.By).All() {
		addPledge(target, 0)
	}
	if r.impliedFunding.Has(m.By) || m.EmperorSpice > 0 && house.GetFundingPledge(g, m.By) == 0 {
		addPledge(m.By, m.EmperorSpice)
	}
	return pledges
}

// waitsForSale reports whether m is a special Karama, listed after an auction's last bid, that must wait until the
// sale is complete. The notation has no move for the payment, so it cannot list m before the payment.
func waitsForSale(g *game.Game, m *game.Move) bool {
	if _, kind, _ := g.Engine().CurrentDecision(); m.Use != "special" || kind != game.Window {
		return false
	}
	_, paying := g.Engine().Pending[phase.AuctionPaymentWindow]()
	_, settling := g.Engine().Pending[phase.CardBought]()
	return paying || settling
}

// repeatsReducedDial reports whether m is a reveal of the dial to which a Karama has lowered its answer (ATR-4).
// The engine lowers it without a prompt, so the move is optional and has no effect.
func repeatsReducedDial(g *game.Game, m *game.Move) bool {
	step, _, _ := g.Engine().CurrentDecision()
	if _, planning := step.(battle.MakePlans); !planning || m.Verb != verb.Reveal || !m.ExplicitArgs.Has(engine.ArgDial) {
		return false
	}
	side := g.Battle.Side(m.By)
	return side.Faction == m.By && side.AnsweredElements.HasDial && side.PrescienceAnswers.Dial == m.Dial && battle.ArmyOf(g.Engine(), m.By).Weakened
}

// findForcedMove returns the only legal move of a seat that is prompted merely to keep a secret, or nil.
func findForcedMove(g *game.Game, asked catalog.Factions) *game.Move {
	for f := range asked.All() {
		if m, ok := g.Default(f); ok && slices.Contains(forcedVerbs, m.Verb) && hasNoAlternatives(g, m) {
			return &m
		}
	}
	return nil
}

func hasNoAlternatives(g *game.Game, m game.Move) bool {
	m.ExplicitArgs = ^engine.ArgSet(0)
	options, _ := g.Options(&m)
	for _, arg := range options.Args {
		if len(slices.DeleteFunc(arg.Choices, func(c engine.Choice) bool { return c.Refusal != nil })) > 1 {
			return false
		}
	}
	return true
}
