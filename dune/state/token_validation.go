package state

import (
	"cmp"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
	"arrakis/dune/enum"
)

// CheckTokens returns an error if a token or Stronghold Card is in a position that the game's rules do not allow.
func (s *State) CheckTokens() error {
	var tech enum.Set[catalog.TechToken]
	var cards board.Territories // held by the players checked so far
	for p := range s.AllPlayers() {
		sheet := p.Faction.Sheet()
		invalidCards := p.StrongholdCards & (cards | ^board.Stronghold.Territories())
		err := cmp.Or(
			check.That(p.Tech&tech == 0 && (p.Tech == 0 || s.UsesOption(catalog.TechTokens)), "tech has a Tech Token that is not in play or is held twice"),
			check.That(invalidCards == 0 && (p.StrongholdCards == 0 || s.UsesOption(catalog.StrongholdCards)),
				"stronghold_cards has a Stronghold Card that is not in play or is held twice"),
			check.That(sheet.HasCache || p.Cache.IsEmpty(), "cache is set, but the faction has no cache"),
			check.That(sheet.HasNoFields || p.NoField == 0, "no_field is set, but the faction has no No-Fields"),
			check.That(sheet.HasAdvisors || p.AdvisorTerritories == 0, "advisors is set, but the faction has no advisors"),
			checkTokenPositions(p.AmbassadorPositions[:], "Ambassador", func(token catalog.Faction, position TokenPosition) bool {
				isAllowed := position.Territory != 0 || position.OffBoard != 0 && position.OffBoard != TokenRevealed
				return position.isValidIf(HasAmbassador(p.Faction, token), isAllowed)
			}),
			checkTokenPositions(p.TerrorPositions[:], "Terror token", func(_ catalog.TerrorToken, position TokenPosition) bool {
				isOffBoard := position.OffBoard == TokenInSupply || position.OffBoard == TokenSpent || position.OffBoard == TokenRevealed
				return position.isValidIf(sheet.HasTerrorTokens, position.Territory != 0 || isOffBoard)
			}),
		)
		if err != nil {
			return fmt.Errorf("%s: %w", p.Faction, err)
		}
		tech |= p.Tech
		cards |= p.StrongholdCards
	}
	hms := s.ParentLocation(board.HiddenMobileStronghold)
	hasHMS := s.UsesOption(catalog.NeutralMobileStronghold) || s.findFaction(func(sheet *catalog.Sheet) bool { return sheet.HasMobileStronghold }) != 0
	return cmp.Or(
		check.That(hms == 0 || hasHMS && s.PlanetLocations().Has(hms) && hms.Territory() != board.HiddenMobileStronghold, "hms cannot point there"),
		check.That(s.NewDiscoveries&^s.RevealedDiscoveries == 0, "new_discoveries must be a subset of revealed_discoveries"),
		check.That(s.RevealedDiscoveries&^enum.SetBelow(catalog.NumDiscoveries) == 0, "revealed_discoveries must be a list of tokens"),
		checkTokenPositions(s.DiscoveryPositions[:], "Discovery token", s.isValidDiscoveryPosition),
	)
}

// isValidIf returns isAllowed for a token that is in the game. Any other token must have the zero position.
func (p TokenPosition) isValidIf(inGame, isAllowed bool) bool {
	return inGame && isAllowed || !inGame && p == TokenPosition{}
}

func checkTokenPositions[T enum.ID](positions []TokenPosition, pieceKind string, isValid func(T, TokenPosition) bool) error {
	for i, position := range positions[1:] {
		if !isValid(T(i+1), position) {
			return fmt.Errorf("the %s %v cannot be in %q", pieceKind, T(i+1), position)
		}
	}
	return nil
}

func (s *State) isValidDiscoveryPosition(token catalog.Discovery, position TokenPosition) bool {
	if s.RevealedDiscoveries.Has(token) {
		return s.UsesOption(catalog.Discoveries) && board.PrintedLocations().Has(position.Location) && s.ParentLocation(token.Territory()) == position.Location
	}
	isAllowed := board.PrintedLocations().Has(position.Location) || s.Seated.Has(position.Holder) || position.OffBoard == TokenInSupply || position.OffBoard == TokenSpent
	return position.isValidIf(s.UsesOption(catalog.Discoveries), isAllowed) && s.ParentLocation(token.Territory()) == 0
}
