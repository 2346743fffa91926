package correction

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// Judge returns a copy of g that winners have won, and the events. It is possible at any prompt, and does not modify g.
// The error is an [*engine.Refusal] unless a rule has failed.
func Judge(g *engine.Game, winners catalog.Factions, reason string) (*engine.Game, []engine.Event, error) {
	switch {
	case g.Over():
		return nil, nil, newRefusal("The game is over.")
	case winners == 0 || winners&^g.Seated != 0:
		return nil, nil, newRefusal("Name one or more winners that are in the game.")
	}
	judged := g.Clone()
	returnHeldPieces(judged)
	judged.Battle = state.Battle{}
	judged.Turn, judged.StormSector = max(judged.Turn, 1), max(judged.StormSector, 1) // both are 0 during setup
	judged.EmitEvent(event.Won, rule.None, "{factions} win the game by the moderator's judgement: {quote}", engine.EventParams{Factions: winners, Quote: reason})
	judged.EndGame(winners, catalog.JudgedWin)
	judged.RunUntilDecision(nil) // clears the prompt; no step is left to use chance
	return judged, judged.TakeEvents(), judged.CheckInvariants()
}

// returnHeldPieces puts the pieces that pending steps hold back in their decks.
func returnHeldPieces(g *engine.Game) {
	for _, card := range g.CountTreacheryCards().Missing() {
		g.Deck.Push(card)
		g.PublicKnowledge.PossibleDeck = g.PublicKnowledge.PossibleDeck.Or(catalog.Cards{}.With(card))
	}
	for _, card := range g.CountSpiceCards().Missing() {
		g.SpiceDeck.Push(card)
	}
	for _, leader := range g.CountTraitorCards().Missing() {
		g.TraitorDeck = g.TraitorDeck.With(leader)
	}
	for _, skill := range g.CountSkillCards().Missing() {
		g.SkillDeck = g.SkillDeck.With(skill)
	}
}
