package autoplay

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/rule"
)

// ListHeldReactions returns the reactions that faction can use in a react order. The result is never nil.
func ListHeldReactions(g *game.Game, faction catalog.Faction) []game.Reaction {
	return append([]game.Reaction{}, g.Clone().Engine().HeldReactions(faction)...)
}

// findHeldReaction returns the reaction of move.By that matches move.
func findHeldReaction(g *game.Game, move *game.Move) (game.Reaction, bool) {
	for _, reaction := range g.Engine().HeldReactions(move.By) {
		if reaction.Matches(move) {
			return reaction, true
		}
	}
	return game.Reaction{}, false
}

// findOrderedReaction returns the held reaction of order, and a refusal if no window of g could ever match order.
func findOrderedReaction(g *game.Game, order *Order) (game.Reaction, *game.Refusal) {
	reaction, isHeld := findHeldReaction(g, order.Move)
	switch abilityName := order.Move.AbilityName; {
	case !isHeld:
		return reaction, engine.Refuse(rule.None, "That is not a reaction that you hold.")
	case abilityName != "" && !slices.Contains(reaction.AbilityNames, abilityName):
		return reaction, engine.Refusef(rule.None, "That reaction cannot cancel a power called %.40q in this game.", abilityName)
	case order.AboutFaction != 0 && !g.Seated.Has(order.AboutFaction):
		return reaction, engine.Refusef(rule.None, "No seat plays %s in this game.", order.AboutFaction.Sheet().Name)
	}
	return reaction, nil
}

// FindReaction returns the move that o has for window, the current prompt of g, or nil.
// needsPlayer is true if the player must complete or confirm that move.
func (o *Order) FindReaction(g *game.Game, window *game.Prompt) (move *game.Move, needsPlayer bool) {
	if o.Kind != ReactOrder || o.AboutFaction != 0 && !window.Factions.With(window.By).With(window.Target).Has(o.AboutFaction) {
		return nil, false
	}
	move, hasChoice := g.Engine().CompleteReaction(*o.Move)
	return move, hasChoice || o.ShouldAsk
}

// PassesWindows reports whether o passes every window of the current phase of g.
func (o *Order) PassesWindows(g *game.Game) bool {
	return o.Kind == QuietOrder || o.Kind == PassOrder && o.Phase == g.Phase
}
