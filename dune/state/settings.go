package state

import (
	"cmp"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// Settings replace printed values (HOUSE-38). A zero field keeps the printed value. Copies of a State share the maps,
// so they must never be modified.
type Settings struct {
	LastTurn         int                                `json:"last_turn,omitzero"`
	StrongholdsToWin StrongholdCounts                   `json:"strongholds_to_win,omitzero"`
	StartingPieces   map[catalog.Faction]StartingPieces `json:"start,omitzero"`
	TreacheryCopies  map[catalog.Card]int               `json:"treachery_cards,omitzero"`
	SpiceCardCopies  map[catalog.SpiceCard]int          `json:"spice_cards,omitzero"`
	AdvancedWithout  catalog.AdvancedParts              `json:"advanced_without,omitzero"`
}

// StrongholdCounts holds the numbers of strongholds that win the game (HOUSE-42).
type StrongholdCounts struct {
	Alone  int `json:"alone,omitzero"`
	Allied int `json:"allied,omitzero"`
}

// ForSide returns the number that applies to side, which is one faction or an alliance.
func (c StrongholdCounts) ForSide(side catalog.Factions) int {
	if side.Len() > 1 {
		return c.Allied
	}
	return c.Alone
}

// StartingPieces replaces what a faction's sheet gives it at setup (HOUSE-40). A nil field is not replaced.
type StartingPieces struct {
	Spice  *int                   `json:"spice,omitzero"`
	Forces map[board.Location]int `json:"forces,omitzero"`
	Elite  map[board.Location]int `json:"elite,omitzero"`
}

// FinalTurn returns the number of the turn after which the game ends (HOUSE-39).
func (s *Settings) FinalTurn() int { return cmp.Or(s.LastTurn, PrintedLastTurn) }

// StrongholdsNeeded returns the numbers of strongholds that win this game (WIN-2, HOUSE-42).
func (s *State) StrongholdsNeeded() StrongholdCounts {
	printedAlone := 3
	if s.SeatCount == 2 {
		printedAlone = 4
	}
	return StrongholdCounts{Alone: cmp.Or(s.StrongholdsToWin.Alone, printedAlone), Allied: cmp.Or(s.StrongholdsToWin.Allied, 4)}
}

// TreacheryDeckList returns the cards that setup shuffles into the Treachery deck (CARD-1, HOUSE-41).
func (s *SharedState) TreacheryDeckList() catalog.Cards {
	deck := catalog.TreacheryDeck(s.Rules)
	for card, copyCount := range s.TreacheryCopies {
		deck = deck.AndNot(card.Copies())
		for range min(copyCount, card.MaxDeckCopies()) {
			deck = deck.With(card)
		}
	}
	return deck
}

// CountSpiceCardCopies returns the copies of card that setup shuffles into the Spice deck (HOUSE-41).
func (s *SharedState) CountSpiceCardCopies(card catalog.SpiceCard) int {
	if copyCount, isSet := s.SpiceCardCopies[card]; isSet {
		return copyCount
	}
	if card.Info().RequiredOptions&^s.Rules != 0 || !s.Edition().SpiceCards.Has(card) {
		return 0
	}
	return card.Info().Copies
}

// HasCustomPlacement reports whether a setting replaces the starting forces of f, and with them any choice (HOUSE-40).
func (s *Settings) HasCustomPlacement(f catalog.Faction) bool {
	return s.StartingPieces[f].Forces != nil || s.StartingPieces[f].Elite != nil
}

// AdvancedParts returns the parts of the Advanced game that are in use (HOUSE-47).
func (s *State) AdvancedParts() catalog.AdvancedParts {
	return catalog.AdvancedPartsOf(s.Rules) &^ s.AdvancedWithout
}

// UsesAdvancedPart reports whether part is played as in the Advanced game.
func (s *State) UsesAdvancedPart(part catalog.AdvancedPart) bool { return s.AdvancedParts().Has(part) }
