package view

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// Battle is the battle in progress.
type Battle struct {
	Territory board.Territory     `json:"territory"`
	Sides     []Combatant         `json:"sides" doc:"The aggressor's first."`
	TieWinner catalog.Faction     `json:"ties_to"`
	Revealed  bool                `json:"revealed,omitzero"`
	Outcome   state.BattleOutcome `json:"outcome,omitzero" enum:"strength,traitor,two-traitors,explosion"`
	Winner    catalog.Faction     `json:"winner,omitzero"`

	UnavailableLeaders catalog.Leaders  `json:"unavailable_leaders,omitzero" doc:"Those that have fought in another territory in this phase."`
	Locations          []board.Location `json:"locations,omitzero" doc:"Where the forces in the battle stand. Given only if the storm cuts the territory."`
}

// Combatant is one side of a battle.
type Combatant struct {
	Faction    catalog.Faction `json:"faction"`
	ForceOwner catalog.Faction `json:"army" doc:"Whose forces are dialed."`
	Partner    catalog.Faction `json:"partner,omitzero" doc:"An ally whose forces share this side's fate."`

	Voice             state.VoiceCommand `json:"voice,omitzero" doc:"The Voice used on this side."`
	AnsweredElements  state.PlanElements `json:"answered,omitzero" doc:"What it has answered to Prescience."`
	PrescienceAnswers *state.Plan        `json:"foretold,omitzero" doc:"Those answers, if you heard them."`
	PlanSubmitted     bool               `json:"sealed,omitzero"`
	Plan              *state.Plan        `json:"plan,omitzero" doc:"If it is yours, you were shown it, or it is revealed."`

	PlayedCards   catalog.Cards    `json:"played,omitzero" doc:"Revealed cards not yet kept or discarded."`
	TraitorCaller catalog.Faction  `json:"caller,omitzero" doc:"Who called the opposing leader as a traitor."`
	LeaderKilled  bool             `json:"slain,omitzero"`
	TotalStrength state.HalfPoints `json:"total,omitzero"`
}

func (v viewer) buildBattle() *Battle {
	battle := &v.Battle
	if battle.Territory == 0 {
		return nil
	}
	sides := []Combatant{v.buildCombatant(battle.Sides[0]), v.buildCombatant(battle.Sides[1])}
	var locations []board.Location
	if battlefield := v.Battlefield(); battlefield != battle.Territory.Locations() {
		locations = battlefield.List()
	}
	return &Battle{battle.Territory, sides, battle.TieWinner, battle.ArePlansRevealed, battle.Outcome, battle.Winner, v.FilterFoughtElsewhere(v.AllLeaders(), battle.Territory), locations}
}

func (v viewer) buildCombatant(side state.BattleSide) Combatant {
	combatant := Combatant{Faction: side.Faction, ForceOwner: side.ForceOwner, Partner: side.Partner, Voice: side.ReceivedVoice, AnsweredElements: side.AnsweredElements, PlanSubmitted: side.IsPlanSealed}
	if side.AnsweredElements != (state.PlanElements{}) && v.isInAudience(side.PrescienceViewers.With(side.Faction)) {
		combatant.PrescienceAnswers = &side.PrescienceAnswers
	}
	if side.IsPlanSealed && (v.Battle.ArePlansRevealed || v.isInAudience(side.PlanSeenBy.With(side.Faction))) {
		combatant.Plan = &side.Plan
	}
	if v.Battle.ArePlansRevealed {
		combatant.PlayedCards = side.UnresolvedCards
	}
	isResolved := v.Battle.Outcome != ""
	if isResolved {
		combatant.LeaderKilled = side.LeaderKilled
		combatant.TotalStrength = side.TotalStrength
	}
	if isResolved || v.isInAudience(side.TraitorCaller.Set()) {
		combatant.TraitorCaller = side.TraitorCaller
	}
	return combatant
}
