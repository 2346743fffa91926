// Package partner is what a bot says to a human ally, and what it agrees to.
//
// [Bot.Consult] answers a [Request], or reacts to a new prompt, and returns the next [Memory] for the caller to store.
// A [Bot] created with that memory keeps the agreements in it.
//
// Whatever a bot says may depend on the public state, on its spice and hand, and on what it shares outright. It depends
// on no other secret, because every estimate is made in the games that sampleDisclosedWorld returns.
package partner

import (
	"fmt"

	"arrakis/bot/heuristic"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/truth"
)

// Kind is what a request asks for.
type Kind string

// The kinds of request.
const (
	Hold         Kind = "hold"
	Attack       Kind = "attack"
	Leave        Kind = "leave"
	FundShipment Kind = "fund-shipment"
	FundBid      Kind = "fund-bid"
	PassLot      Kind = "pass-lot"
	Report       Kind = "report" // the bot's plan, and the cards and tokens that it has seen
)

// Kinds lists the kinds of request.
var Kinds = []Kind{Hold, Attack, Leave, FundShipment, FundBid, PassLot, Report}

func (k Kind) hasTerritory() bool { return k.needsForces() || k == Leave }
func (k Kind) needsForces() bool  { return k == Hold || k == Attack }
func (k Kind) isFunding() bool    { return k == FundBid || k == FundShipment }
func (k Kind) isForLot() bool     { return k == FundBid || k == PassLot }

// Request is something that a human asks of a bot ally.
type Request struct {
	Kind      Kind            `json:"kind" enum:"hold,attack,leave,fund-shipment,fund-bid,pass-lot,report"`
	Territory board.Territory `json:"territory,omitzero" doc:"For hold, attack and leave."`
	Amount    int             `json:"amount,omitempty" doc:"The spice to fund, or the least forces to hold or attack with. Without it a bot holds with all that it has there, and attacks with as many as the defender has."`
}

// A RequestError is the reason that a request cannot be made, as a sentence for the player.
type RequestError string

func (e RequestError) Error() string { return string(e) }

func newRequestError(format string, args ...any) error {
	return RequestError(fmt.Sprintf(format, args...))
}

// Validate returns a [RequestError] if the fields of r do not fit its kind.
func (r Request) Validate() error {
	switch {
	case r.Kind.hasTerritory() && r.Territory == 0:
		return newRequestError(`A request to %s needs a "territory".`, r.Kind)
	case !r.Kind.hasTerritory() && r.Territory != 0:
		return RequestError(`Only a request to hold, attack or leave has a "territory".`)
	case r.Kind.isFunding() && (r.Amount < 1 || r.Amount > heuristic.MaxPledge):
		return newRequestError("The spice to fund must be from 1 to %d, not %d.", heuristic.MaxPledge, r.Amount)
	case r.Kind.needsForces() && (r.Amount < 0 || r.Amount > catalog.ForcesPerFaction):
		return newRequestError("The number of forces must be from 1 to %d, not %d.", catalog.ForcesPerFaction, r.Amount)
	case !r.Kind.isFunding() && !r.Kind.needsForces() && r.Amount != 0:
		return newRequestError(`A request of kind %s has no "amount".`, r.Kind)
	}
	return nil
}

// HasSameSubject reports whether an agreement to r replaces one to other.
func (r Request) HasSameSubject(other Request) bool {
	return r.Territory == other.Territory && (r.Kind.hasTerritory() || r.Kind == other.Kind)
}

// Describe returns r as a verb phrase. possessive is "my" or "your", whichever refers to the human.
func (r Request) Describe(edition *catalog.Edition, possessive string) string {
	switch r.Kind {
	case Hold, Attack:
		phrase := string(r.Kind) + " " + edition.TerritoryName(r.Territory)
		if r.Amount > 0 {
			phrase += " with at least " + formatForceCount(r.Amount)
		}
		return phrase
	case Leave:
		return "leave " + edition.TerritoryName(r.Territory) + " and stay out"
	case FundShipment:
		return fmt.Sprintf("put %d spice towards %s shipment", r.Amount, possessive)
	case FundBid:
		return fmt.Sprintf("put %d spice towards %s bid", r.Amount, possessive)
	case PassLot:
		return "pass on this card"
	}
	return "tell me your plan, and what you have seen"
}

// CheckTiming returns a [RequestError] if the bot f cannot take a request of kind now. It reads public state only.
func CheckTiming(g *engine.Game, f catalog.Faction, kind Kind) error {
	refusal := checkTalkAllowed(g, f)
	switch {
	case refusal != nil:
		return RequestError(refusal.Error())
	case kind.hasTerritory() && !hasTurnLeft(g, f):
		return RequestError("Your ally has already moved. Ask again next turn.")
	case kind == FundShipment && !hasShipmentLeft(g, g.Ally(f)):
		return RequestError("Your shipment is over. Ask again next turn.")
	case kind.isForLot() && !isLotOpen(g):
		return RequestError("No card is up for bid.")
	case kind == FundBid && !g.HasHandSpace(g.Ally(f)):
		return RequestError("Your hand is full, so you cannot bid.")
	}
	return nil
}

// checkTalkAllowed returns the rule that forbids f to coordinate with anyone now, or nil.
func checkTalkAllowed(g *engine.Game, f catalog.Faction) *engine.Refusal {
	return g.EvaluateQuery(truth.DealCheckQuery{Faction: f}).Refusal
}

func isLotOpen(g *engine.Game) bool { return g.Phase == catalog.Bidding && g.Auction.Card != 0 }

// hasShipmentLeft reports whether the shipment of f in this game turn is neither made nor passed.
func hasShipmentLeft(g *engine.Game, f catalog.Faction) bool {
	isPhaseStarting := g.Phase == catalog.Movement && g.IsPending[phase.Start]()
	return g.Phase > catalog.Setup && g.Phase < catalog.Movement || isPhaseStarting || phase.FactionsYetToShip(g).Has(f)
}

// hasTurnLeft reports whether f can still ship or move in this game turn.
func hasTurnLeft(g *engine.Game, f catalog.Faction) bool {
	return hasShipmentLeft(g, f) || phase.ActiveMover(g).Has(f)
}
