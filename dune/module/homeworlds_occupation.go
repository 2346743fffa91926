package module

import (
	"fmt"
	"math"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

var (
	// arrivalOrderCounter holds the sequence number of a foreign faction's arrival on a world, which is the counter's subject.
	arrivalOrderCounter = engine.Counter{Name: counter.Landed, Scope: engine.ScopeGame}
	// arrivalCountCounter holds the last sequence number issued. It is reset when no world has a foreign force or an occupier.
	arrivalCountCounter = engine.Counter{Name: counter.Landings, Scope: engine.ScopeGame}
)

// occupierChangedNotice is sent when World gains, changes or loses its occupier.
type occupierChangedNotice struct {
	World            board.Territory
	PreviousOccupier catalog.Faction
}

func (occupierChangedNotice) QueryID() query.ID { return query.OccupierChangedNotice }

var invaderAllianceRefusal = engine.Refuse(rule.HOME35, "Two factions cannot ally while one has forces on a world of the other.")

func registerOccupation(r engine.Registrar) {
	r.RegisterLastingCounters(arrivalOrderCounter, arrivalCountCounter)
	r.OnNotice("occupiers", func(g *engine.Game, _ engine.ForcesMovedNotice) { updateOccupiers(g, g.Battle.Territory) })
	r.BeforeStep("occupiers", func(g *engine.Game, _ battle.Aftermath) { updateOccupiers(g, 0) })
	r.DuringPhase(catalog.Storm).BeforeStep("occupiers", func(g *engine.Game, _ phase.PhaseStarted) { assignOccupiersByArrival(g) })
	r.BeforeStep("occupiers", func(g *engine.Game, _ phase.CheckVictory) { assignOccupiersByArrival(g) })
	r.ModifyQuery("invaders", func(g *engine.Game, q engine.AllianceCheckQuery) engine.AllianceCheckQuery {
		if g.Player(q.First).Territories&g.Player(q.Second).Homeworlds != 0 || g.Player(q.Second).Territories&g.Player(q.First).Homeworlds != 0 {
			q.Refusal = invaderAllianceRefusal
		}
		return q
	})

	r.RegisterSteps(engine.StepsByName{"share-tribute": shareOccupationIncome{}})
	r.BeforeStep("tribute", collectOccupationIncome)
	r.RegisterAction[shareOccupationIncome](shareOccupationIncomeAction)
}

// invadedWorlds returns the worlds that have a foreign force or an occupier.
func invadedWorlds(g *engine.Game) (worlds board.Territories) {
	for p := range g.AllPlayers() {
		worlds |= p.Territories & g.Homeworlds() &^ p.Homeworlds
	}
	for world := range g.Homeworlds().All() {
		if g.HomeworldOccupiers[world] != 0 {
			worlds = worlds.With(world)
		}
	}
	return worlds
}

// updateOccupiers gives each world except battleWorld to the faction that is alone on it (HOME-30 to HOME-33).
func updateOccupiers(g *engine.Game, battleWorld board.Territory) {
	worlds := invadedWorlds(g)
	if worlds == 0 && !g.HasCounter(arrivalCountCounter, 0) {
		return
	}
	recordArrivals(g, worlds)
	if worlds == 0 {
		g.SetCounter(arrivalCountCounter, 0, 0)
	}
	for world := range worlds.Without(battleWorld).All() {
		if present := g.FactionsPresent(world); present.Len() == 1 {
			setOccupier(g, world, present.Without(nativeFactionOf(world)).First())
		}
	}
}

func recordArrivals(g *engine.Game, worlds board.Territories) {
	g.RemoveCounters(func(entry *engine.CounterEntry) bool {
		return entry.Name == arrivalOrderCounter.Name && engine.ParseCounterSubject(entry, worlds&g.Player(entry.Faction).Territories) == 0
	})
	for world := range worlds.All() {
		for f := range g.FactionsPresent(world).Without(nativeFactionOf(world)).All() {
			if order := arrivalOrderCounter.WithSubject(world); !g.HasCounter(order, f) {
				g.IncrementCounter(arrivalCountCounter, 0, 1)
				g.SetCounter(order, f, g.CounterValue(arrivalCountCounter, 0))
			}
		}
	}
}

// assignOccupiersByArrival gives each world whose occupier is absent to the foreign faction that arrived first (HOME-31). If
// the order of arrival is unknown, storm order decides.
func assignOccupiersByArrival(g *engine.Game) {
	for world := range invadedWorlds(g).All() {
		foreigners := g.FactionsPresent(world).Without(nativeFactionOf(world))
		if foreigners.Has(g.HomeworldOccupiers[world]) {
			continue
		}
		first, earliest := catalog.Faction(0), math.MaxInt
		for f := range g.StormOrder().All() {
			if arrivalOrder := g.CounterValue(arrivalOrderCounter.WithSubject(world), f); foreigners.Has(f) && arrivalOrder < earliest {
				first, earliest = f, arrivalOrder
			}
		}
		setOccupier(g, world, first)
	}
}

func setOccupier(g *engine.Game, world board.Territory, f catalog.Faction) {
	previous := g.HomeworldOccupiers[world]
	if f == previous {
		return
	}
	g.HomeworldOccupiers[world] = f
	if f == 0 {
		g.EmitEvent(event.WorldFreed, rule.HOME32, "{by} no longer occupy {territory}", engine.EventParams{By: previous, Territory: world})
	} else {
		g.EmitEvent(event.WorldOccupied, rule.HOME30, "{by} now occupy {territory}", engine.EventParams{By: f, Territory: world})
	}
	g.Notify(occupierChangedNotice{world, previous})
}

// collectOccupationIncome pays each occupier the spice printed on the worlds that it occupies (HOME-34).
func collectOccupationIncome(g *engine.Game, _ phase.CollectionEnded) {
	worlds := invadedWorlds(g)
	for f := range g.StormOrder().All() {
		total := 0
		for world := range worlds.All() {
			if g.HomeworldOccupiers[world] == f {
				share := phase.SpiceShare{Faction: f, Territory: world, Amount: catalog.HomeworldCardOf(world).OccupierSpice}
				phase.CollectSpice(g, phase.SpiceCollectedNotice{SpiceShare: share}, rule.HOME34)
				total += share.Amount
			}
		}
		if total > 0 && g.Ally(f) != 0 {
			g.QueueSteps(shareOccupationIncome{By: f, Remaining: total})
		}
	}
}

// payOccupier gives occupier its half of a native faction's income, and lets it share that amount (HOME-34).
func payOccupier(g *engine.Game, occupier catalog.Faction, amount int, ruleID rule.ID, text string) {
	g.EarnSpice(occupier, amount, ruleID, text)
	g.QueueSteps(shareOccupationIncome{By: occupier, Remaining: amount})
}

// shareOccupationIncome lets an occupier give its ally any of the spice that occupation has just paid.
type shareOccupationIncome struct {
	engine.NoOpStep
	By        catalog.Faction `json:"by" game:"required"`
	Remaining int             `json:"left"`
}

func (s shareOccupationIncome) InputRequest(g *engine.Game) engine.InputRequest {
	if s.Remaining == 0 || g.Ally(s.By) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: s.By.Set()}
}

func (s shareOccupationIncome) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.HOME34, Text: "Give {target} any of the {amount} spice from occupation?",
		Target: g.Ally(s.By), Amount: s.Remaining,
	}
}

func (s shareOccupationIncome) ValidateFields(*engine.Game) error {
	if s.By == 0 || s.Remaining < 0 {
		return fmt.Errorf("faction is missing, or left %d is negative", s.Remaining)
	}
	return nil
}

var toAllyParam = engine.AllyTargetParam.WithPreposition("To")

var shareOccupationIncomeAction = engine.Action{
	Verb: verb.GiveSpice, Label: "Share it with your ally", Rule: rule.HOME34, KeepsDecisionOpen: true,
	Params: []engine.Param{
		toAllyParam,
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) {
			return 1, min(g.MustPending[shareOccupationIncome]().Remaining, g.SpendableSpice(m.By))
		}).WithLabel("Spice").WithRefusal(rule.HOME34, "You may share only the spice that occupation has just paid."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *shareOccupationIncome) { s.Remaining -= m.Amount })
		g.TransferSpice(m.By, m.Target, m.Amount)
		g.EmitEvent(event.Gift, rule.HOME34, "{by} give {target} {amount} spice", engine.EventParams{By: m.By, Target: m.Target, Amount: m.Amount})
	},
}
