// Package correction lets a moderator change the public position of a game in progress, or end it.
//
// Whether a correction is accepted, the text of a refusal, and everything that a spectator sees afterwards depend on
// public facts only. The state check reads secrets, so each correction tests its own preconditions instead of relying on it.
package correction

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// Kind selects what a Correction changes.
type Kind string

// The kinds of correction.
const (
	MoveForces     Kind = "forces"      // Troops of Faction, From and To
	ChangeSpice    Kind = "spice"       // of Faction, by Amount
	ChangeSpiceAt  Kind = "board-spice" // at To, by Amount
	MoveStorm      Kind = "storm"       // to Sector
	KillLeader     Kind = "kill"        // Leader, who may lie IsFaceDown
	ReviveLeader   Kind = "revive"      // Leader
	RecoverDiscard Kind = "recover"     // Card, to the hand of Faction
	DiscardCard    Kind = "discard"     // Card, from the hand of Faction
)

// Correction is one change of the public position. Fields that its Kind does not use are ignored.
type Correction struct {
	Kind       Kind            `json:"kind" enum:"forces,spice,board-spice,storm,kill,revive,recover,discard"`
	Faction    catalog.Faction `json:"faction,omitzero" doc:"For forces, spice, recover and discard."`
	Troops     state.Troops    `json:"troops,omitzero"`
	From       board.Location  `json:"from,omitzero" doc:"For forces: a location, reserves or tanks."`
	To         board.Location  `json:"to,omitzero" doc:"The same, and the location of board-spice."`
	Amount     int             `json:"amount,omitzero" doc:"The spice to add. Negative takes it away."`
	Sector     int             `json:"sector,omitzero" doc:"For the storm."`
	Leader     catalog.Leader  `json:"leader,omitzero" doc:"For kill and revive."`
	IsFaceDown bool            `json:"face_down,omitzero" doc:"For kill: as after a second death."`
	Card       catalog.Card    `json:"card,omitzero" doc:"For recover and discard."`
	Reason     string          `json:"reason" doc:"Logged for everyone."`
}

// Apply returns a copy of g with c applied and run to its next decision, and the events. It does not modify g.
// The error is an [*engine.Refusal] unless a rule has failed.
func Apply(g *engine.Game, c *Correction, chance engine.Chance) (corrected *engine.Game, events []engine.Event, err error) {
	defer func() {
		if panicValue := recover(); panicValue != nil {
			corrected, events, err = nil, nil, fmt.Errorf("a rule failed in a correction of kind %s: %v", c.Kind, panicValue)
		}
	}()
	corrected = g.Clone()
	if refusal := CheckTiming(corrected); refusal != nil {
		return nil, nil, refusal
	}
	if refusal := c.changeState(corrected); refusal != nil {
		return nil, nil, refusal
	}
	corrected.RunUntilDecision(chance) // the pending decision may now wait for other seats, or for none
	return corrected, corrected.TakeEvents(), corrected.CheckInvariants()
}

// CheckTiming returns the reason that no correction is possible at the current prompt, or nil. Corrections are limited
// to the start of a phase and to free moments (CARD-2), where pending steps already tolerate a change of the position.
func CheckTiming(g *engine.Game) *engine.Refusal {
	step, _, _ := g.CurrentDecision()
	_, isPhaseStart := step.(phase.Start)
	switch {
	case g.Over():
		return newRefusal("The game is over.")
	case g.Phase == catalog.Setup:
		return newRefusal("The position can be corrected once setup is over.")
	case g.Battle != state.Battle{}:
		return newRefusal("A battle is being fought. Correct the position after it, or take back the move that began it.")
	case g.FactionsWithPromises() != 0: // a promise is released in public if its maker's secrets no longer let it be kept
		return newRefusal("A promise is in force, and a correction could show whether it can still be kept. Wait until it is kept or released.")
	case !isPhaseStart && !g.Prompt().FreeMoment:
		return newRefusal("The game is in the middle of a move, a card or a power. Correct the position when that is resolved.")
	}
	return nil
}

func (c *Correction) changeState(g *engine.Game) *engine.Refusal {
	switch c.Kind {
	case MoveForces:
		return c.moveForces(g)
	case ChangeSpice:
		return c.changeSpice(g)
	case ChangeSpiceAt:
		return c.changeBoardSpice(g)
	case MoveStorm:
		return c.moveStorm(g)
	case KillLeader:
		return c.killLeader(g)
	case ReviveLeader:
		return c.reviveLeader(g)
	case RecoverDiscard:
		return c.recoverDiscard(g)
	case DiscardCard:
		return c.discardCard(g)
	}
	return newRefusal("The kind must be one of forces, spice, board-spice, storm, kill, revive, recover and discard.")
}

// emitEvent logs the correction for everyone. action is a template over params that follows "The moderator".
func (c *Correction) emitEvent(g *engine.Game, action string, params engine.EventParams) {
	params.Quote = c.Reason
	g.EmitEvent(event.Corrected, rule.None, "The moderator "+action+": {quote}", params)
}

func (c *Correction) checkFaction(g *engine.Game) *engine.Refusal {
	return checkCondition(g.Seated.Has(c.Faction), "Name a faction that is in the game.")
}

func newRefusal(text string) *engine.Refusal { return engine.Refuse(rule.None, text) }

func checkCondition(condition bool, text string) *engine.Refusal {
	return engine.Require(condition, rule.None, text)
}
