// Package secondedition implements the Second Edition as its differences from the first, in one file for each topic of
// docs/rules/second-edition.md. It disables the hooks and actions that the edition replaces, and registers its own.
// The edition's components are in package catalog.
package secondedition

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// Register registers the Second Edition and its optional rules. Call it after the rules that it disables.
func Register(r engine.Registrar) {
	r = r.WithOption(catalog.SecondEdition)
	registerSetup(r.WithStepPhase(catalog.Setup))
	registerStorm(r.WithStepPhase(catalog.Storm))
	registerSpiceBlow(r.WithStepPhase(catalog.SpiceBlow))
	registerRevival(r)
	registerMovement(r)
	registerBattles(r.WithStepPhase(catalog.Battle))
	// AddActionParam would also reach the first edition's action, and change the random draws of its seeded games.
	r.ReplaceActions[battle.MakePlans](verb.Plan, addSpiceStrengthParam)
	registerSpiceStrength(r.WithoutOption(catalog.ClassicSpiceDialing).WithStepPhase(catalog.Battle))
	registerCollection(r)
	registerVictory(r)
	registerDeals(r)
	registerKarama(r)
	registerSolaris(r)
	registerAtreides(r.IfFactionSeated(catalog.Atreides))
	registerBeneGesserit(r.IfFactionSeated(catalog.BeneGesserit))
	registerFremen(r.IfFactionSeated(catalog.Fremen))
	registerFremenWorms(r.IfFactionSeated(catalog.Fremen).WithStepPhase(catalog.SpiceBlow))
	registerGuild(r.IfFactionSeated(catalog.Guild))
	registerHarkonnen(r.IfFactionSeated(catalog.Harkonnen))
	registerEmperor(r.IfFactionSeated(catalog.Emperor)) // last, because the gift follows everything else in a phase (SE-61)
}

// askOptionally returns the request of an optional decision of f. If isPossible is false, the decision is skipped.
func askOptionally(f catalog.Faction, isPossible bool) engine.InputRequest {
	if !isPossible {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: f.Set()}
}

// newLateParam returns the "late" parameter of a move that has two windows. If it is true, the move is legal only while
// isLateWindow reports true. A form does not ask for it.
func newLateParam(ruleID rule.ID, isLateWindow func(*engine.Game) bool) engine.Param {
	tooEarlyRefusal := engine.Refuse(ruleID, "You chose to wait for the later window.")
	return engine.FlagParam(engine.ArgLate).WithLabel("Wait for the later window").
		WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.Late }).
		WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
			if m.Late && !isLateWindow(g) {
				return tooEarlyRefusal
			}
			return nil
		})
}
