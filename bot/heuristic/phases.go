package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var phaseHandlers = stepHandlers{
	"keep-traitor": keepTraitor,
	"storm-dials":  dialStorm,
	"nexus":        negotiateAlliance,
	"claims": func(agent *Agent) bool {
		return agent.Player.Spice < 2 && agent.TryMove(engine.Move{Verb: verb.ClaimCharity})
	},
	"bids":     placeBid,
	"revivals": func(agent *Agent) bool { return reviveLeader(agent) || reviveForces(agent) },
	"turn":     shipAndMove,
}

func keepTraitor(agent *Agent) bool {
	var best catalog.Leader
	var bestScore float32
	for leader := range agent.Player.Traitors.All() {
		if value := agent.AddNoise(float32(agent.Game.LeaderStrength(leader)) - calc.ValueIf[float32](leader.Faction() == agent.Faction, 4)); best == 0 ||
			value > bestScore {
			best, bestScore = leader, value
		}
	}
	return agent.TryMove(engine.Move{Verb: verb.KeepTraitor, Leader: best})
}

func dialStorm(agent *Agent) bool {
	if agent.Game.Turn == 1 {
		return agent.TryMove(engine.Move{Verb: verb.DialStorm, Amount: agent.Rand.IntN(21)})
	}
	best, bestScore := 1, float32(-100)
	for dial := 1; dial <= 3; dial++ {
		if gain := agent.AddNoise(stormGain(agent, dial+2, agent.Game.ShieldWallDestroyed)) + agent.Rand.Float32(); gain > bestScore {
			best, bestScore = dial, gain
		}
	}
	return agent.TryMove(engine.Move{Verb: verb.DialStorm, Amount: best})
}

// spiceSavingFactions are the factions that do better to save spice for shipping than to spend it on cards.
var spiceSavingFactions = catalog.Richese.Set().With(catalog.Ecaz).With(catalog.Moritani)

// bidLimit returns the most that the bot would pay for the card up for bid.
func bidLimit(agent *Agent) int {
	g := agent.Game
	hand := agent.Player.Hand
	value := agent.Weights.UnseenCardValue + calc.ValueIf(!hand.Intersects(assess.Weapons), agent.Weights.NoWeaponBidBonus) +
		calc.ValueIf(!hand.Intersects(assess.Defenses), agent.Weights.NoDefenseBidBonus)
	if g.Auction.SeenBy.Has(agent.Faction) {
		value = cardValue(agent, g.Auction.Card) * agent.Weights.SeenCardFactor
	}
	if agent.Faction == catalog.Harkonnen && hand.Len() < 7 {
		value *= agent.Weights.BonusCardFactor
	}
	availableSpice := agent.Player.Spice - agent.Player.Pledge + phase.GetSponsorPledge(g, agent.Faction)
	if agent.Player.Ally != 0 {
		availableSpice += g.AvailablePledge(agent.Faction)
	}
	if agent.IsBeginner { // a beginner saves no spice for shipping
		return min(availableSpice, int(value)+3)
	}
	if agent.Network != nil {
		const maxSingleBid = 20
		if g.Auction.Style == "" { // the bot can raise again, so only the next bid matters
			return computeBidLimitByNetwork(agent, min(availableSpice, g.Auction.HighBid+1))
		}
		return computeBidLimitByNetwork(agent, min(availableSpice, maxSingleBid))
	}
	savedSpice := calc.ValueIf(spiceSavingFactions.Has(agent.Faction), 3)
	value *= 1 - calc.ValueIf(g.Auction.Seller == agent.Faction, agent.Weights.OwnSaleDiscount)
	return min(max(availableSpice-savedSpice, min(availableSpice, 1)), int(agent.AddNoise(value*(0.6+agent.Weights.BidGrowthPerSpice*float32(min(availableSpice, 30))))))
}

func placeBid(agent *Agent) bool {
	auction := &agent.Game.Auction
	if !agent.IsFriendly(auction.HighBidder) && (auction.HighBid < agent.Player.Spice+calc.ValueIf(agent.Player.Ally != 0, 20) || phase.GetSponsorPledge(agent.Game, agent.Faction) > 0) {
		emperorPledge := calc.ValueIf(agent.Player.Ally == catalog.Emperor && auction.Seller == 0 && !agent.IsBeginner, agent.Game.AvailablePledge(agent.Faction)) // see pledgeForBid
		limit := max(emperorPledge, bidLimit(agent))
		amount := max(auction.HighBid+1, calc.ValueIf(agent.Network == nil, int(agent.Weights.JumpBidFraction*float32(limit))))
		if limit > auction.HighBid {
			m := agent.ResetMoveBuffer(verb.Bid)
			m.Amount = amount
			m.AllySpice = min(amount, agent.Game.AvailablePledge(agent.Faction))
			if agent.TryBufferedMove() {
				return true
			}
		}
	}
	return agent.TryPass("bid")
}

func reviveLeader(agent *Agent) bool {
	g := agent.Game
	if agent.Player.Leaders.Len() > 2 || g.HasCounter(phase.LeaderRevivedFlag, agent.Faction) {
		return false
	}
	for deadLeaders := g.DeadLeaders(agent.Faction); !deadLeaders.IsEmpty(); {
		leader := agent.Game.StrongestLeader(deadLeaders)
		if agent.Game.LeaderStrength(leader)+calc.ValueIf(!agent.Player.Leaders.IsEmpty(), 3) <= agent.Player.Spice &&
			(phase.RevivalRequest{Faction: agent.Faction, Payer: agent.Faction, Leader: leader}).Cost(g).Refusal == nil {
			return agent.TryMove(engine.Move{Verb: verb.ReviveLeader, Leader: leader})
		}
		deadLeaders = deadLeaders.Without(leader)
	}
	return false
}

func reviveForces(agent *Agent) bool {
	deadTroops := agent.Game.RevivableForces(agent.Faction)
	if deadTroops.Count() == 0 {
		return false
	}
	terms := phase.RemainingRevivalTerms(agent.Game, agent.Faction, agent.Faction)
	count := terms.Free
	switch {
	case !terms.MayBuy || terms.Price == 0:
	case agent.Network != nil:
		count = chooseRevivalCountByNetwork(agent, deadTroops, &terms)
	default:
		// Spice is saved for shipping the existing reserves.
		spareSpice := agent.AddNoise(float32(agent.Player.Spice) - agent.Weights.ShippingReservePerForce*float32(min(8, agent.Game.Reserves(agent.Faction).Count())) - agent.Weights.MinSpiceAfterRevival)
		count += min(agent.Player.Spice, max(0, int(spareSpice))) / terms.Price
	}
	count = min(count, terms.Limit, deadTroops.Count())
	for ; count > 0; count-- {
		agent.ResetMoveBuffer(verb.Revive).Troops = assess.TakeTroops(deadTroops, count, terms.FreeElite || count > terms.Free)
		if agent.TryBufferedMove() {
			return true
		}
	}
	return false
}

// chooseRevivalCountByNetwork returns the number of forces to revive on terms that the network scores highest.
func chooseRevivalCountByNetwork(agent *Agent, deadTroops state.Troops, terms *phase.RevivalTermsQuery) (bestCount int) {
	maxCount := min(terms.Limit, deadTroops.Count(), terms.Free+agent.Player.Spice/terms.Price)
	if maxCount <= terms.Free {
		return maxCount
	}
	current := assess.BuildPosition(agent.Context)
	bestScore := float32(-100)
	for count := terms.Free; count <= maxCount; count++ {
		position := current
		position.Player(agent.Faction).MoveTroops(board.Tanks, 0, assess.TakeTroops(deadTroops, count, count > terms.Free))
		position.PaySpice(agent.Faction, float32((count-terms.Free)*terms.Price), catalog.Tleilaxu)
		if value := agent.AddNoise(assess.ScorePosition(agent.Context, &position)); value > bestScore {
			bestCount, bestScore = count, value
		}
	}
	return bestCount
}

func shipAndMove(agent *Agent) bool {
	switch turn, _ := agent.Step().(phase.Turn); {
	case turn.Faction != agent.Faction || agent.IsStepClosable:
		return false
	case !turn.Shipped:
		return discountShipmentWithKarama(agent) || agent.Planner.TryShipment() || agent.TryPass("shipment")
	}
	return agent.Planner.TryMovement() || agent.TryPass("movement")
}
