// Package turnplanner chooses a bot's shipment and move, and other placements of forces. It scores the options by
// heuristics, or by the network if the bot's level has one.
package turnplanner

import (
	"math"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// Planner lists and scores a bot's options for shipping and moving. It is reused between decisions to avoid allocation.
type Planner struct {
	Survey *assess.Survey
	// Options holds the options found since the last survey.
	Options []Option

	ctx          *decision.Context
	optionBuffer [64]Option
	// isPruning is set while only the best option is needed. Options that cannot beat an earlier one may be skipped.
	isPruning bool
	scorer    *networkScorer // allocated on first use
}

// NewPlanner returns a planner for the bot in c.
func NewPlanner(c *decision.Context) *Planner { return &Planner{ctx: c, Survey: assess.NewSurvey(c)} }

// Option is a candidate shipment, move or placement.
type Option struct {
	From, To  board.Location
	Troops    state.Troops
	NoField   catalog.NoField
	Gain      float32 // relative to passing, in spice
	lossCount int     // the forces that die on arrival; set only for options that the network scores
	price     int     // set only for options that the network scores
}

// AddOptionIfPositiveGain adds option if its gain, after noise, is positive.
func (p *Planner) AddOptionIfPositiveGain(option Option) {
	if option.Gain > -p.ctx.NoiseAmplitude/2 && len(p.Options) < cap(p.Options) {
		option.Gain = p.ctx.AddNoise(option.Gain)
		if option.Gain > 0 {
			p.Options = append(p.Options, option)
		}
	}
}

// pruningThreshold returns the gain below which a further option can be skipped.
func (p *Planner) pruningThreshold() (gain float32) {
	if p.isPruning {
		for i := range p.Options {
			gain = calc.Max(gain, p.Options[i].Gain)
		}
		return gain
	}
	return -math.MaxFloat32
}

// TryOptions tries the options with a positive gain as moves with verbID, the best first.
func (p *Planner) TryOptions(verbID verb.ID) bool {
	c := p.ctx
	if c.Network != nil && c.StepName != "turn" && c.StepName != "take-their-place" {
		p.rescoreByNetwork()
	}
	for {
		option := p.BestOption()
		if option == nil || option.Gain <= 0 {
			return false
		}
		if p.TryOption(verbID, option) {
			return true
		}
		option.Gain = 0
	}
}

// TryOption tries option as a move with verbID.
func (p *Planner) TryOption(verbID verb.ID, option *Option) bool {
	c := p.ctx
	p.BuildMove(verbID, option)
	if t := option.To.Territory(); c.Player.AdvisorTerritories.Has(option.From.Territory()) &&
		p.Survey.EnemyTerritories.Has(t) && !c.Player.Territories.Has(t) && t != board.PolarSink {
		c.MoveBuffer.As = engine.AsFighters
	}
	return p.submitWithSkill() || p.submitBufferedMove()
}

// BuildMove fills the context's move buffer with the move for option, and returns it.
func (p *Planner) BuildMove(verbID verb.ID, option *Option) *engine.Move {
	m := p.ctx.ResetMoveBuffer(verbID)
	m.From = option.From
	m.To = option.To
	m.NoField = option.NoField
	if option.NoField == 0 || p.ctx.Faction != catalog.Richese { // Richese ship their own No-Field without forces
		m.Troops = option.Troops
	}
	return m
}

// BestOption returns the option with the highest gain, or nil if there is none.
func (p *Planner) BestOption() (best *Option) {
	for i := range p.Options {
		if option := &p.Options[i]; best == nil || option.Gain > best.Gain {
			best = option
		}
	}
	return best
}

// TryShipment plans a shipment and tries the options.
func (p *Planner) TryShipment() bool {
	isPruned := p.computeOptionsWithPruning((*Planner).ComputeShipmentOptions)
	return p.tryComputedOptions(verb.Ship, (*Planner).ComputeShipmentOptions, isPruned)
}

// TryMovement plans a move and tries the options.
func (p *Planner) TryMovement() bool {
	isPruned := p.computeOptionsWithPruning((*Planner).ComputeMovementOptions)
	return p.tryComputedOptions(verb.Move, (*Planner).ComputeMovementOptions, isPruned)
}

// computeOptionsWithPruning calls plan, with pruning if the scores are heuristic and free of noise. It reports whether it pruned.
func (p *Planner) computeOptionsWithPruning(plan func(*Planner)) bool {
	isPruned := p.ctx.NoiseAmplitude == 0 && p.ctx.Network == nil
	p.isPruning = isPruned
	plan(p)
	p.isPruning = false
	return isPruned
}

// tryComputedOptions tries the planned options. The best is seldom refused, so pruned options are recomputed only then.
func (p *Planner) tryComputedOptions(verbID verb.ID, plan func(*Planner), isPruned bool) bool {
	if best := p.BestOption(); isPruned && best != nil && best.Gain > 0 {
		if p.TryOption(verbID, best) {
			return true
		}
		plan(p)
	}
	return p.TryOptions(verbID)
}

// SurveyBoard clears the options and updates the survey for all of Arrakis outside the storm.
func (p *Planner) SurveyBoard() *assess.Survey {
	return p.SurveyLocations(p.ctx.Game.PlanetLocations().Minus(p.ctx.Game.StormLocations()))
}

// SurveyLocations is SurveyBoard with targets only among locations.
func (p *Planner) SurveyLocations(locations board.Locations) *assess.Survey {
	p.Options = p.optionBuffer[:0]
	p.Survey.Update(locations)
	return p.Survey
}

// submitWithSkill submits the buffered shipment or move with the free force or spice that a leader skill adds. If that
// fails, it restores the buffer.
func (p *Planner) submitWithSkill() bool {
	c := p.ctx
	m := &c.MoveBuffer
	troops := c.MoveBuffer.Troops
	switch t := m.To.Territory(); {
	case m.Verb == verb.Ship && c.HasLeaderSkill(catalog.Smuggler) && c.Game.FactionsPresent(t) == 0:
		m.Smuggle = true
		if m.NoField != 0 && m.Count() == 0 { // the smuggled force is the only one beside the token
			m.Troops = c.Game.Reserves(c.Faction).TakeOrdinaryFirst(1)
		}
	case m.Verb == verb.Move && c.Game.Spice[m.To] > 0 && c.HasLeaderSkill(catalog.Sandmaster):
		m.CollectionTerritories = t.Set()
	default:
		return false
	}
	if p.submitBufferedMove() {
		return true
	}
	m.Smuggle, m.CollectionTerritories, m.Troops = false, 0, troops
	return false
}

// submitBufferedMove submits the buffered move. A shipment spends the ally's pledge first, which leaves the bot's own
// spice for its battles.
func (p *Planner) submitBufferedMove() bool {
	c := p.ctx
	m := &c.MoveBuffer
	m.By, m.AllySpice = c.Faction, 0
	if pledge := c.Game.AvailablePledge(c.Faction); pledge > 0 && m.Verb == verb.Ship && c.StepName == "turn" && c.Game.ValidateMove(m) == nil {
		cost := phase.ShipmentCostOf(c.Game, m)
		m.AllySpice = min(pledge, cost.Price())
	}
	return c.TryBufferedMove()
}
