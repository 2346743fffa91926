package decision

import (
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// KnownCards returns the cards that the bot knows to be in the hand of f.
func (c *Context) KnownCards(f catalog.Faction) catalog.Cards {
	switch {
	case f == c.Faction:
		return c.Player.Hand
	case c.IsBeginner:
		return catalog.Cards{}
	}
	return c.Player.Knowledge.KnownHands[c.Game.SeatIndex(f)]
}

// IsFriendly reports whether f is the bot's faction or its ally.
func (c *Context) IsFriendly(f catalog.Faction) bool {
	return f == c.Faction || f != 0 && f == c.Player.Ally
}

// IsBeginnersFirstTurn reports whether the bot plays like a beginner and it is turn 1, when it starts no battle and tries no win.
func (c *Context) IsBeginnersFirstTurn() bool { return c.IsBeginner && c.Game.Turn == 1 }

// HasUsableSpecialCard reports whether the bot holds card and its level plays special cards.
func (c *Context) HasUsableSpecialCard(card catalog.Card) bool {
	return c.Player.Hand.Has(card) && !c.IsBeginner
}

// CanUseWorthlessCards reports whether the bot's faction has an ability that uses Worthless cards.
func (c *Context) CanUseWorthlessCards() bool {
	return c.Faction == catalog.CHOAM || c.Faction == catalog.BeneGesserit && c.Game.UsesAdvancedPart(catalog.WorthlessKaramaPart)
}

// HasLeaderSkill reports whether one of the bot's leaders has skill.
func (c *Context) HasLeaderSkill(skill catalog.Skill) bool {
	if !c.Game.UsesOption(catalog.LeaderSkills) {
		return false
	}
	for leader := range c.Player.Leaders.All() {
		if c.Game.SkillByLeader[leader] == skill {
			return true
		}
	}
	return false
}

// KnownLeaders returns the leaders of f, as far as the bot can know them (SECRET-17).
func (c *Context) KnownLeaders(f catalog.Faction) catalog.Leaders {
	leaders := c.Game.Player(f).Leaders
	secretlyMissing := c.Game.PublicKnowledge.SecretlyCapturedLeaders
	if secretlyMissing.IsEmpty() || f == c.Faction {
		return leaders
	}
	return leaders.Minus(secretlyMissing).Or(secretlyMissing.And(c.Game.OrdinaryLeaders(f)))
}

// UnusedLeaders returns the known leaders of f that have not fought this turn.
func (c *Context) UnusedLeaders(f catalog.Faction) catalog.Leaders {
	leaders := c.KnownLeaders(f)
	for leader := range leaders.All() {
		if c.Game.LeaderBattleTerritories[leader] != 0 {
			leaders = leaders.Without(leader)
		}
	}
	return leaders
}

// EstimateSpice returns the spice of f: exact if it is public or the bot owns or tracks it, otherwise an assumed amount.
func (c *Context) EstimateSpice(f catalog.Faction) int {
	switch {
	case f == c.Faction || c.Network != nil && IsSpiceTrackable(c.Game, f) || c.Game.IsSpicePublic():
		return c.Game.Player(f).Spice
	case f == catalog.Emperor || f == catalog.Guild || f == catalog.CHOAM:
		return int(c.Weights.AssumedIncomeFactionSpice + 0.5)
	}
	return int(c.Weights.AssumedEnemySpice + 0.5)
}

// IsSpiceTrackable reports whether the spice of f follows from public payments. Every payment is public (SECRET-2)
// except the Ecaz homeworld's income for poison discarded face down (HOME-65).
func IsSpiceTrackable(g *engine.Game, f catalog.Faction) bool {
	return f != catalog.Ecaz || !g.UsesOption(catalog.Homeworlds) || g.IsSpicePublic()
}

// CountPubliclyCommittedSpice returns the spice that f must have for its standing bid and for the revealed battle plans.
func CountPubliclyCommittedSpice(g *engine.Game, f catalog.Faction) int {
	spice := calc.ValueIf(g.Auction.HighBidder == f && g.Auction.Style != state.SilentAuction, g.Auction.HighBid)
	if g.Battle.ArePlansRevealed && g.Battle.Outcome == "" && g.AlliedCombatant(f) != 0 {
		plan := &g.Battle.Side(g.AlliedCombatant(f)).Plan
		spice += plan.Spice + plan.BankerSpice
	}
	return spice
}

// EstimateNoFieldForceCount returns the number of forces that player's No-Field token stands for. An opponent's is assumed to be
// 3.
func (c *Context) EstimateNoFieldForceCount(player *state.Player) int8 {
	if player == c.Player {
		return int8(min(player.NoField.Value(), c.Game.Reserves(c.Faction).Count()))
	}
	return 3
}

// UnseenCards returns the Treachery cards whose location the bot does not know.
func (c *Context) UnseenCards() catalog.Cards {
	located := c.Game.PublicKnowledge.Discards
	for f := range c.Game.Seated.All() {
		located = located.Plus(c.KnownCards(f))
	}
	return c.Game.TreacheryDeckList().Minus(located)
}

// AvailableSpice returns the bot's unpledged spice plus what its ally has pledged.
func (c *Context) AvailableSpice() int {
	return c.Player.Spice - c.Player.Pledge + c.Game.AvailablePledge(c.Faction)
}

// MoveOriginLocations returns the locations on Arrakis, outside the storm, where the bot has forces.
func (c *Context) MoveOriginLocations() board.Locations {
	return c.Player.Locations.And(c.Game.PlanetLocations()).Minus(c.Game.StormLocations())
}

// SampleWorld returns a copy of c.Game whose hidden state is resampled consistently with the bot's knowledge. The copy
// is valid until the next call.
func (c *Context) SampleWorld() *engine.Game {
	if c.sampledWorld == nil {
		c.sampledWorld = new(engine.Game)
	}
	c.Game.CopyTo(c.sampledWorld)
	c.sampledWorld.EventsDisabled = true
	for f := range c.Game.Seated.Without(c.Faction).All() {
		if p := c.sampledWorld.Player(f); !IsSpiceTrackable(c.Game, f) {
			p.Spice = max(c.EstimateSpice(f), CountPubliclyCommittedSpice(c.Game, f)+calc.ValueIf(f == c.Player.Ally, p.Pledge))
		}
	}
	determinize.Determinize(c.sampledWorld, c.Faction, c.Rand.IntN)
	return c.sampledWorld
}
