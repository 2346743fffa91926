package autoplay

import (
	"slices"

	"arrakis/dune/game"
)

// RevealsSecretInPublic reports whether the move from before to after showed everyone a hidden piece or a sealed choice.
// The result depends on public facts only.
func RevealsSecretInPublic(before, after *game.Game, events []game.Event) bool {
	return revealsSealedChoices(before, after) || before.SpiceDeck.Len() != after.SpiceDeck.Len() || before.StormSector != after.StormSector ||
		slices.ContainsFunc(events, func(e game.Event) bool { return e.VisibleTo(0) && isRevealingEvent(&e, 0) })
}

// revealsSealedChoices reports whether the move from before to after ended a decision that several seats answer in secret.
func revealsSealedChoices(before, after *game.Game) bool {
	prompt := before.Prompt()
	return prompt.Kind == game.Required && prompt.Seats.Len() > 1 && after.Prompt().Serial != prompt.Serial
}
