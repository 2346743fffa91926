package battle

import (
	"cmp"
	"errors"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerLosses(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"attrition": ResolveWinnerLosses{}, "losses": ChooseLosses{}, "lose": TakeLosses{}})
	r.BeforeStep("winner-losses", func(g *engine.Game, _ ResolveWinnerLosses) {
		if battle := &g.Battle; battle.Outcome == state.OutcomeStrength {
			side, army := battle.Side(battle.Winner), ArmyOf(g, battle.Winner)
			g.QueueSteps(ChooseLosses{Faction: side.ForceOwner, Sets: army.listLosses(side.Plan.Dial, side.Plan.Spice)})
		}
	})
	r.RegisterAction[ChooseLosses](takeLossesAction)
}

// ResolveWinnerLosses is step 8 of a battle: the winner's losses, and the effects that follow them.
type ResolveWinnerLosses struct{ InBattle }

// ChooseLosses asks the winner which of its forces die: one of Sets, from any sectors (BATTLE-22, BATTLE-23).
type ChooseLosses struct {
	InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
	Sets    []state.Troops  `json:"sets"`
}

// forcedLosses returns the only possible losses and true, or false if the winner has a choice.
func (s ChooseLosses) forcedLosses(g *engine.Game) (lost []engine.ForceGroup, isForced bool) {
	if len(s.Sets) != 1 {
		return nil, false
	}
	p := g.Player(s.Faction)
	remaining := s.Sets[0]
	all := g.TroopsInBattle(s.Faction)
	// A force type leaves no choice if none or all of its tokens die, or if they are all in one sector.
	hasNoChoice := func(dying, here, total int8) bool { return dying == 0 || dying == total || here == 0 || here == total }
	for location := range p.Locations.And(g.Battlefield()).All() {
		here := p.Forces[location]
		if !hasNoChoice(s.Sets[0].Forces, here.Forces, all.Forces) || !hasNoChoice(s.Sets[0].Elite, here.Elite, all.Elite) {
			return nil, false
		}
		if part := remaining.Min(here); part.Count() > 0 {
			lost = append(lost, engine.ForceGroup{From: location, Troops: part})
			remaining = remaining.Sub(part)
		}
	}
	return lost, true
}

// InputRequest asks only if there is a choice.
func (s ChooseLosses) InputRequest(g *engine.Game) engine.InputRequest {
	if _, isForced := s.forcedLosses(g); isForced {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: s.Faction.Set()}
}

func (s ChooseLosses) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.BATTLE23, Text: "Choose the forces that you lose in {territory}, such as {troops}",
		Territory: g.Battle.Territory, Troops: findCheapestSet(s.Sets),
	}
}

// findCheapestSet returns the one of sets with the fewest elite forces, and among those the fewest forces.
func findCheapestSet(sets []state.Troops) state.Troops {
	return slices.MinFunc(sets, func(a, battle state.Troops) int {
		return cmp.Or(cmp.Compare(a.Elite, battle.Elite), cmp.Compare(a.Forces, battle.Forces))
	})
}

// SuggestMove takes the cheapest set, from the sectors in order.
func (s ChooseLosses) SuggestMove(g *engine.Game) engine.Move {
	move := engine.Move{By: s.Faction, Verb: verb.TakeLosses}
	remaining := findCheapestSet(s.Sets)
	for location := range BattlefieldOrigins(g, &move).All() {
		group := engine.ForceGroup{From: location, Troops: remaining.Min(g.TroopsAt(s.Faction, location))}
		remaining = remaining.Sub(group.Troops)
		if move.Count() == 0 {
			move.ForceGroup = group
		} else if group.Count() > 0 {
			move.ExtraGroups = append(move.ExtraGroups, group)
		}
	}
	return move
}

// Run queues the losses if there was no choice.
func (s ChooseLosses) Run(g *engine.Game) {
	if lost, _ := s.forcedLosses(g); lost != nil {
		g.QueueSteps(TakeLosses{Faction: s.Faction, Groups: lost})
	}
}

// ValidateFields requires a Faction and at least one set, and that every set is in the battle.
func (s ChooseLosses) ValidateFields(g *engine.Game) error {
	if s.Faction == 0 || len(s.Sets) == 0 || slices.ContainsFunc(s.Sets, func(t state.Troops) bool { return !g.TroopsInBattle(s.Faction).Contains(t) }) {
		return errors.New("faction is missing, sets is empty, or a set has forces that are not in the battle")
	}
	return nil
}

// BattlefieldOrigins returns the battlefield locations that hold forces of the mover. It is meant for
// engine.ForceParamBuilder.From.
func BattlefieldOrigins(g *engine.Game, m *engine.Move) board.Locations {
	return g.Player(m.By).Locations.And(g.Battlefield())
}

var wrongLossesRefusal = engine.Refuse(rule.BATTLE23, "Those forces do not match what you dialed and supported.")

var takeLossesAction = engine.Action{
	Verb: verb.TakeLosses, Label: "Take your losses", Rule: rule.BATTLE23,
	Params: engine.ForceParamBuilder{
		Rule: rule.BATTLE22, Origins: BattlefieldOrigins,
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			if !slices.Contains(g.MustPending[ChooseLosses]().Sets, m.Total()) {
				return wrongLossesRefusal
			}
			return nil
		},
	}.Params(),
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[ChooseLosses]()
		g.QueueSteps(TakeLosses{Faction: m.By, Groups: slices.Collect(m.Groups())})
	},
}

// TakeLosses sends the winner's chosen losses to the tanks. Hooks may still change Groups.
type TakeLosses struct {
	Faction catalog.Faction     `json:"faction" game:"required"`
	Groups  []engine.ForceGroup `json:"groups"`
}

// Run kills the forces in Groups.
func (s TakeLosses) Run(g *engine.Game) {
	for _, group := range s.Groups {
		g.KillForces(s.Faction, group.From, group.Min(g.TroopsAt(s.Faction, group.From)), engine.LossByVictory)
	}
}
