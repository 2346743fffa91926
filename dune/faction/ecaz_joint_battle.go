package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	jointBattleAbility = &engine.Ability{
		Owner: catalog.Ecaz, Name: "joint-battle", Rule: rule.ECAZ40, PromptTemplate: "{by} and {target} fight together in {territory}", CancelScope: engine.ScopeBattle,
	}
	// ecazDialedCounter stores countEcazDialed when the plans are revealed, so that later losses do not change it.
	ecazDialedCounter = engine.Counter{Name: counter.Levy, Scope: engine.ScopeBattle}
)

// findSharedTerritories returns where both Ecaz and their ally have fighting forces.
func findSharedTerritories(g *engine.Game) board.Territories {
	ally := g.Ally(catalog.Ecaz)
	if ally == 0 {
		return 0
	}
	return g.Player(catalog.Ecaz).OccupiedTerritories() & g.Player(ally).OccupiedTerritories()
}

func registerJointBattles(r engine.Registrar) {
	r.RegisterAbilities(jointBattleAbility)
	r.RegisterSteps(engine.StepsByName{"choose-combatant": ChooseCombatant{}, "fight-alone": fightAlone{}})
	r.BeforeStep("joint-battle", func(g *engine.Game, _ battle.Prepare) {
		f := g.AlliedCombatant(catalog.Ecaz)
		if f != 0 && battle.IsJoint(g, f) {
			g.QueueSteps(ChooseCombatant{By: catalog.Ecaz})
		}
	})
	r.RegisterAction[ChooseCombatant](chooseCombatantAction)
	r.BeforeStep("no-field-shown", showNoFieldToCombatant)
	r.BeforeStep("levy", func(g *engine.Game, _ battle.RevealPlans) {
		if side := findJointSide(g); side != nil {
			g.SetCounter(ecazDialedCounter, catalog.Ecaz, countEcazDialed(g))
		}
	})
	r.ModifyQuery("levy", func(g *engine.Game, q battle.ArmyQuery) battle.ArmyQuery {
		if side := findJointSide(g); side != nil && side.Faction == q.Combatant {
			q.PartnerForceCount = countEcazDialed(g)
		}
		return q
	})
	r.ModifyQuery("levy", func(g *engine.Game, q battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		if side := findJointSide(g); side != nil && side.Faction == q.Faction {
			return q.WithTerm(battle.Term{Label: "Half of the Ecaz forces", Rule: rule.ECAZ42, Value: state.ToHalfPoints(countEcazDialed(g))})
		}
		return q
	})
	r.BeforeStep("levy-losses", func(g *engine.Game, _ battle.ResolveWinnerLosses) {
		if side := findJointSide(g); side != nil && g.Battle.Outcome == state.OutcomeStrength && side.Faction == g.Battle.Winner {
			lost := state.Troops{Forces: int8(countEcazDialed(g))}.Min(g.TroopsInBattle(catalog.Ecaz))
			g.QueueSteps(battle.ChooseLosses{Faction: catalog.Ecaz, Sets: []state.Troops{lost}})
		}
	})
}

// findJointSide returns the side that fights a joint battle, or nil.
func findJointSide(g *engine.Game) *state.BattleSide {
	for _, side := range battle.Sides(g) {
		if side.Partner != 0 && !g.IsCancelled(jointBattleAbility) {
			return side
		}
	}
	return nil
}

// countEcazDialed returns how many Ecaz forces count as dialed in a joint battle: half, rounded up (ECAZ-42).
func countEcazDialed(g *engine.Game) int {
	if g.Battle.ArePlansRevealed {
		return g.CounterValue(ecazDialedCounter, catalog.Ecaz)
	}
	return int(countHalfRoundedUp(g.TroopsInBattle(catalog.Ecaz)))
}

// ChooseCombatant lets By name which of Ecaz and their ally leads their joint battle (ECAZ-40).
type ChooseCombatant struct {
	battle.InBattle
	By catalog.Faction `json:"by" game:"required"`
}

func (s ChooseCombatant) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set()}
}

func (ChooseCombatant) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.ECAZ40, Text: "Which of {factions} leads the battle for {territory}?",
		Factions: g.Alliance(catalog.Ecaz), Territory: g.Battle.Territory,
	}
}

var chooseCombatantAction = engine.Action{
	Verb: verb.ChooseCombatant, Label: "Name the fighter", Rule: rule.ECAZ40,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions { return g.Alliance(catalog.Ecaz) }).
			WithLabel("Fighter").WithRefusal(rule.ECAZ40, "Name Ecaz or their ally."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		battleState := &g.Battle
		ally := g.Ally(catalog.Ecaz)
		side := battleState.Side(g.AlliedCombatant(catalog.Ecaz))
		side.Faction = m.Target
		side.ForceOwner = ally
		side.Partner = g.Ally(m.Target)
		battleState.TieWinner = g.StormOrder().First(battleState.Combatants())
		g.EmitEvent(event.CombatantChosen, rule.ECAZ40, "{by} name {target} to lead the joint battle",
			engine.EventParams{By: m.By, Target: m.Target, Factions: g.Alliance(catalog.Ecaz)})
		g.QueueSteps(jointBattleAbility.NewUse(nil, engine.EventParams{Target: ally, Territory: battleState.Territory}).WithCancelStep(fightAlone{}))
	},
}

// fightAlone makes the combatant dial its own forces, after a Karama has cancelled the joint battle (ECAZ-49).
type fightAlone struct{ battle.InBattle }

func (fightAlone) Run(g *engine.Game) {
	side := g.Battle.Side(g.AlliedCombatant(catalog.Ecaz))
	side.ForceOwner = side.Faction
}

// showNoFieldToCombatant shows Ecaz the value of their ally's No-Field, whose forces they dial (ECAZ-42).
func showNoFieldToCombatant(g *engine.Game, _ battle.Prepare) {
	if side := findJointSide(g); side != nil && side.Faction != side.ForceOwner {
		if player := g.Player(side.ForceOwner); g.HasNoFieldInBattle(player.Faction) {
			g.EmitPrivateEvent(g.Alliance(catalog.Ecaz), event.NoFieldShown, rule.ECAZ42, "The No-Field of {by} stands for {amount}",
				engine.EventParams{By: player.Faction, Amount: player.NoField.Value()})
		}
	}
}
