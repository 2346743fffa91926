package partner

import (
	"fmt"
	"slices"

	"arrakis/bot"
	"arrakis/bot/heuristic"
	"arrakis/dune/autoplay"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// Message is a line of private chat from a bot to its ally.
type Message struct {
	Text string
	// Target, if set, is a territory to point at, and Origin the tail of an arrow to it.
	Origin, Target board.Territory
}

// Input is what a bot is consulted about. The zero value stands for a new prompt.
type Input struct {
	// Request must pass Validate and, unless IsWithdrawn is set, CheckTiming.
	Request     Request
	IsWithdrawn bool
}

// Outcome is the result of consulting a bot.
type Outcome struct {
	Memory   Memory
	Messages []Message
	// Moves are any-time moves to play at once: pledges, and secrets shown to the ally.
	Moves []engine.Move
	// NeedsPadding marks a prompt at which the bot may simulate its turn, for a time that depends on its hand and its
	// agreements. It follows from public facts.
	NeedsPadding bool
}

// maxTerritoryAgreementCount bounds the cost of a simulation.
const maxTerritoryAgreementCount = 5

// consultation is the working state of one call of Consult.
type consultation struct {
	Outcome
	game    *engine.Game
	faction catalog.Faction
	level   bot.Level
}

// Consult returns what the bot f says and does about input. The same arguments give the same outcome.
func (b *Bot) Consult(g *game.Game, f catalog.Faction, input Input) Outcome {
	c := &consultation{game: g.Engine(), faction: f, level: b.Level()}
	previousMemory := b.memory.GetCurrent(c.game, f)
	c.Memory = previousMemory
	if c.level == bot.Brutal { // its playouts are too slow for a caller that waits
		c.level = bot.Hard
	}
	switch {
	case checkTalkAllowed(c.game, f) != nil:
		return c.Outcome
	case input == Input{}:
		isPlanDue := getPlanStage(c.game, f) > c.Memory.PlanStage
		c.NeedsPadding = isPlanDue || isOwnTurn(c.game, f)
		c.reviewAgreements()
		c.shareForesight()
		if isPlanDue {
			c.updatePlan(c.Memory.Plan.Describe(c.game.Edition()))
		}
	case input.IsWithdrawn:
		c.withdrawAgreement(input.Request)
	case input.Request.Kind == Report:
		c.sendReport()
	default:
		c.answerRequest(input.Request)
	}
	if input != (Input{}) {
		c.Memory.RequestCount++
	}
	c.updatePledge(previousMemory)
	return c.Outcome
}

func (c *consultation) sendMessage(format string, args ...any) {
	c.Messages = append(c.Messages, Message{Text: fmt.Sprintf(format, args...)})
}

func (c *consultation) describeAgreement(agreement Agreement) string {
	return agreement.Describe(c.game.Edition(), "your")
}

// answerRequest agrees to request, or to a part of the spice that it asks for, or says why not.
func (c *consultation) answerRequest(request Request) {
	g, f := c.game, c.faction
	remaining := c.Memory.withoutAgreement(request)
	earlier := remaining.listActiveAgreements(g, f)
	agreement := Agreement{Request: request, CreatedTimeIndex: autoplay.TimeIndex(game.FromEngine(g))}
	agreement.Amount = resolveAmount(g, earlier, request)
	objection := findImmediateObjection(g, earlier, agreement)
	if objection == "" {
		objection = assessAgreement(g, earlier, agreement).findObjection(1)
	}
	for objection != "" && request.Kind.isFunding() && agreement.Amount > 1 {
		agreement.Amount /= 2
		objection = assessAgreement(g, earlier, agreement).findObjection(1)
	}
	switch {
	case objection != "":
		c.sendMessage("No. %s", objection)
		return
	case agreement.Amount < request.Amount:
		c.sendMessage("I cannot spare %d, but I will %s.", request.Amount, c.describeAgreement(agreement))
	case request.Kind == PassLot && g.Auction.HighBidder == f:
		c.sendMessage("My bid of %d stands, but I will not raise it.", g.Auction.HighBid)
	default:
		c.sendMessage("Agreed: I will %s.", c.describeAgreement(agreement))
	}
	c.Memory = remaining
	c.Memory.Agreements = append(c.Memory.Agreements, agreement)
	c.reviseAnnouncedPlan()
}

// resolveAmount returns the forces that request stands for, or as much of its spice as the bot has.
func resolveAmount(g *engine.Game, earlier agreementSet, request Request) int {
	switch {
	case request.Kind.isFunding():
		available := min(heuristic.MaxPledge, getMaxPledge(g, earlier.faction))
		for _, agreement := range earlier.agreements {
			if agreement.Kind.isFunding() {
				available -= agreement.Amount
			}
		}
		return max(0, min(request.Amount, available))
	case request.Amount > 0 || !request.Kind.needsForces():
		return request.Amount
	case request.Kind == Hold:
		return max(1, countFighters(g, earlier.faction, request.Territory))
	}
	_, defenderCount := findLargestEnemy(g, earlier.faction, request.Territory)
	return max(1, defenderCount)
}

// findImmediateObjection returns a reason against agreement that needs no simulation, or "".
func findImmediateObjection(g *engine.Game, earlier agreementSet, agreement Agreement) string {
	territoryCount := 0
	for _, other := range earlier.agreements {
		if other.Kind.hasTerritory() {
			territoryCount++
		}
	}
	switch {
	case agreement.Kind.isFunding() && agreement.Amount == 0:
		return "I have no spice to spare."
	case agreement.Kind.hasTerritory() && territoryCount >= maxTerritoryAgreementCount:
		return fmt.Sprintf("We have already agreed on %d territories. Withdraw one of those requests first.", territoryCount)
	case agreement.Kind.hasTerritory() && !agreement.Territory.Locations().Intersects(g.ValidLocations()):
		return g.Edition().TerritoryName(agreement.Territory) + " is not in play."
	}
	return ""
}

func (c *consultation) withdrawAgreement(request Request) {
	c.Memory = c.Memory.withoutAgreement(request)
	c.sendMessage("Understood.")
	c.reviseAnnouncedPlan()
}

// reviewAgreements drops, with a reason, each agreement about a territory that the bot can no longer keep, that has
// become far worse by the start of its turn, or that its turn has left unmet.
func (c *consultation) reviewAgreements() {
	g, f := c.game, c.faction
	isTurnOver := g.Phase == catalog.Movement && !hasTurnLeft(g, f) && !phase.ActiveFaction(g).Has(f)
	if !isTurnOver && !isOwnTurn(g, f) {
		return
	}
	kept := agreementSet{faction: f}
	for _, agreement := range c.Memory.listActiveAgreements(g, f).agreements {
		var objection string
		switch {
		case !agreement.Kind.hasTerritory():
		case isTurnOver && !agreement.isMet(g, f):
			objection = "Something that happened during my turn has prevented it."
		case isTurnOver:
		case getPendingPart(g) == shipmentPart:
			objection = assessAgreement(g, kept, agreement).findObjection(breakingLossFactor)
		case !agreement.isMet(g, f): // after the shipment, only an obstacle ends an agreement
			objection = assessAgreement(g, kept, agreement).findObjection(anyLossAcceptedFactor)
		}
		if objection == "" {
			kept = kept.withAgreement(agreement)
			continue
		}
		c.sendMessage("I cannot %s after all. %s", c.describeAgreement(agreement), objection)
		c.Memory = c.Memory.withoutAgreement(agreement.Request)
		c.Memory.Plan = Plan{}
	}
}

// updatePledge pledges the spice that an agreement needs now, and takes it back once that agreement has ended.
// previous is the memory before this consultation.
func (c *consultation) updatePledge(previous Memory) {
	g, f := c.game, c.faction
	pledge := g.Player(f).Pledge
	amount := pledge
	for _, agreement := range previous.Agreements {
		isUnchanged := slices.Contains(c.Memory.Agreements, agreement)
		switch {
		case !agreement.Kind.isFunding() || isUnchanged && agreement.isActive(g, f):
		case isUnchanged && !g.Prompt().FreeMoment: // it stays in the memory until the pledge can be taken back
		default:
			if agreement.isPledgeDue(g) {
				amount = g.Reservations(f).Pledge
			}
			c.Memory.Agreements = slices.DeleteFunc(slices.Clone(c.Memory.Agreements), func(other Agreement) bool { return other == agreement })
		}
	}
	for _, agreement := range c.Memory.listActiveAgreements(g, f).agreements {
		if !agreement.isPledgeDue(g) || !g.Prompt().FreeMoment {
			continue
		}
		available := getMaxPledge(g, f)
		if available < agreement.Amount {
			c.sendMessage("I cannot %s after all: I have only %d left.", c.describeAgreement(agreement), available)
			c.Memory = c.Memory.withoutAgreement(agreement.Request)
		}
		amount = max(amount, min(available, agreement.Amount))
	}
	if amount != pledge {
		c.addMoveIfLegal(engine.Move{Verb: verb.Pledge, Amount: amount})
	}
}

func (c *consultation) addMoveIfLegal(move engine.Move) {
	move.By = c.faction
	if c.game.ValidateMove(&move) == nil {
		c.Moves = append(c.Moves, move)
	}
}

// updatePlan makes a new plan, and announces it unless its description is knownText.
func (c *consultation) updatePlan(knownText string) {
	edition := c.game.Edition()
	c.Memory.Plan = buildPlan(c.game, c.faction, c.level, c.Memory)
	c.Memory.PlanStage = max(c.Memory.PlanStage, getPlanStage(c.game, c.faction))
	if text := c.Memory.Plan.Describe(edition); text != "" && text != knownText {
		c.Messages = append(c.Messages, c.Memory.Plan.buildMessage(edition))
	}
}

// reviseAnnouncedPlan is updatePlan if the bot has a plan.
func (c *consultation) reviseAnnouncedPlan() {
	if c.Memory.Plan != (Plan{}) {
		c.updatePlan(c.Memory.Plan.Describe(c.game.Edition()))
	}
}
