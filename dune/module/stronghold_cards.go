package module

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// RegisterStrongholdCards registers the six cards that help their holder in a stronghold's battles.
func RegisterStrongholdCards(r engine.Registrar) {
	r = r.WithOption(catalog.StrongholdCards)
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"copy-stronghold": copyStronghold{}})
	r.BeforeStep("stronghold-cards", dealStrongholdCards)
	r.BeforeStep("copy-stronghold", func(g *engine.Game, _ battle.Prepare) {
		if f := strongholdCardUser(g, board.HiddenMobileStronghold); f != 0 {
			g.QueueSteps(copyStronghold{Faction: f})
		}
	})
	r.RegisterAction[copyStronghold](copyStrongholdAction)
	r.ShowCounter(copiedStrongholdFlag, event.CopiedStronghold, rule.HOLD13, "{by} have copied the Stronghold Card of {word}")

	r.ModifyQuery("arrakeen", func(g *engine.Game, army battle.ArmyQuery) battle.ArmyQuery {
		if strongholdCardUser(g, board.Arrakeen) == army.Combatant {
			army.FreeSupport = 2
		}
		return army
	})
	r.BeforeStep("carthag", func(g *engine.Game, _ battle.Resolve) {
		f := strongholdCardUser(g, board.Carthag)
		if side := g.Battle.Side(f); f != 0 && side.HarmBlocked != 0 && (side.HarmDealt|side.Plan.Weapon.HarmDealt())&catalog.PoisonHarm == 0 {
			side.HarmBlocked |= catalog.PoisonHarm
		}
	})
	r.ModifyQuery("habbanya-sietch", func(g *engine.Game, tie battle.TieBreakQuery) battle.TieBreakQuery {
		if f := strongholdCardUser(g, board.HabbanyaSietch); f != 0 {
			return battle.TieBreakQuery{Winner: f, Rule: rule.HOLD10}
		}
		return tie
	})
	r.BeforeStep("sietch-tabr", func(g *engine.Game, _ battle.Resolve) {
		if f := strongholdCardUser(g, board.SietchTabr); f != 0 && f == g.Battle.Winner {
			g.EarnSpice(f, int(battle.TotalDial(g, g.Battle.Loser())/2), rule.HOLD11, "Sietch Tabr pays {by} {amount} spice")
		}
	})
	r.BeforeStep("tueks-sietch", func(g *engine.Game, _ battle.Resolve) {
		if f := strongholdCardUser(g, board.TueksSietch); f != 0 {
			g.EarnSpice(f, 2*playedWorthlessCards(g, f).Len(), rule.HOLD12, "Tuek's Sietch pays {by} {amount} spice")
		}
	})
}

var copiedStrongholdFlag = engine.Counter{Name: counter.CopiedStronghold, Scope: engine.ScopeBattle} // the subject is the copied stronghold

// strongholdCardUser returns the combatant to which the Stronghold Card applies in this battle, or 0 (HOLD-4).
func strongholdCardUser(g *engine.Game, card board.Territory) catalog.Faction {
	for _, side := range battle.Sides(g) {
		f := side.Faction
		if g.Player(f).StrongholdCards.Has(card) && (g.Battle.Territory == card || g.HasCounter(copiedStrongholdFlag.WithSubject(card), f)) {
			return f
		}
	}
	return 0
}

// dealStrongholdCards gives each Stronghold Card to the faction that controls the stronghold (HOLD-1, HOLD-2).
func dealStrongholdCards(g *engine.Game, _ phase.GameTurnEnded) {
	for p := range g.AllPlayers() {
		before := p.StrongholdCards
		p.StrongholdCards = 0
		for t := range (p.OccupiedTerritories() & board.Stronghold.Territories()).Without(board.JacurutuSietch).All() {
			rivals := g.Occupants(t).Without(p.Faction)
			if rivals != 0 && (p.Faction != catalog.Ecaz || rivals != p.Ally.Set()) {
				continue
			}
			p.StrongholdCards = p.StrongholdCards.With(t)
			if !before.Has(t) {
				g.EmitEvent(event.StrongholdCard, rule.HOLD1, "{by} take the Stronghold Card of {territory}", engine.EventParams{By: p.Faction, Territory: t})
			}
		}
	}
}

// copyStronghold has the holder of the mobile stronghold's card pick another card's effect (HOLD-13).
type copyStronghold struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

func copyableStrongholdCards(g *engine.Game, f catalog.Faction) board.Territories {
	return g.Player(f).StrongholdCards.Without(board.HiddenMobileStronghold)
}

func (s copyStronghold) InputRequest(g *engine.Game) engine.InputRequest {
	if copyableStrongholdCards(g, s.Faction).Len() < 2 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: s.Faction.Set()}
}

func (copyStronghold) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOLD13, Text: "Choose the Stronghold Card to copy for this battle"}
}

func (s copyStronghold) Run(g *engine.Game) {
	if only := copyableStrongholdCards(g, s.Faction); only.Len() == 1 {
		copyStrongholdCard(g, s.Faction, only.First())
	}
}

func copyStrongholdCard(g *engine.Game, f catalog.Faction, card board.Territory) {
	g.SetFlag(copiedStrongholdFlag.WithSubject(card), f)
	g.EmitEvent(event.StrongholdCopied, rule.HOLD13, "{by} copy the Stronghold Card of {territory}", engine.EventParams{By: f, Territory: card})
}

var copyStrongholdAction = engine.Action{
	Verb: verb.CopyStronghold, Label: "Copy a Stronghold Card", Rule: rule.HOLD13,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, m *engine.Move) board.Territories { return copyableStrongholdCards(g, m.By) }).
			WithLabel("Stronghold").WithRefusal(rule.HOLD14, "You do not hold that stronghold's card."),
	},
	Execute: func(g *engine.Game, m *engine.Move) { copyStrongholdCard(g, m.By, m.Territory) },
}
