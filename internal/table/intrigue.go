package table

import (
	"math/rand/v2"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
)

// intrigueFactionsPerSeat is the number of factions that Intrigue deals to each seat (HOUSE-43).
const intrigueFactionsPerSeat = 2

// validateIntrigueFactionCount returns an error if the settings ask for Intrigue with too few factions.
func (s *Settings) validateIntrigueFactionCount() error {
	neededCount := intrigueFactionsPerSeat * s.SeatCount
	if s.FactionAssignment == AssignByIntrigue && s.AllowedFactions.Len() < neededCount {
		return apierror.Invalid.Errorf("Intrigue deals two factions to each seat, so %d seats need %d factions to choose from, not %d.",
			s.SeatCount, neededCount, s.AllowedFactions.Len())
	}
	return nil
}

// startIntrigue secretly deals two factions to each seat, and queues every seat to choose one.
func startIntrigue(s *State, random *rand.Rand) error {
	// A sealed choice cannot be refused because of another, which would reveal that one.
	for lineup := range s.Settings.allLineups(len(s.Seats), 0) {
		if err := s.Settings.validateLineup(lineup); err != nil {
			return apierror.Conflict.Errorf("With Intrigue any of the factions may meet, but not all can. %v", err)
		}
	}
	factions := s.Settings.AllowedFactions.List()
	for position, factionIndex := range random.Perm(len(factions))[:intrigueFactionsPerSeat*len(s.Seats)] {
		seat := &s.Seats[position/intrigueFactionsPerSeat]
		seat.IntrigueFactions = seat.IntrigueFactions.With(factions[factionIndex])
	}
	for i := range s.Seats {
		s.FactionPickQueue = appendCopy(s.FactionPickQueue, i)
	}
	return nil
}

// sealIntrigueChoice makes faction the secret choice of seat. If faction is 0, it chooses at random.
func sealIntrigueChoice(seat *Seat, faction catalog.Faction, random *rand.Rand) error {
	dealt := seat.IntrigueFactions.List()
	switch {
	case faction == 0 && len(dealt) > 0:
		faction = dealt[random.IntN(len(dealt))]
	case !seat.IntrigueFactions.Has(faction):
		return apierror.Invalid.Errorf("Choose one of the two factions that you were dealt.")
	}
	seat.IntrigueFactions = faction.Set()
	return nil
}

// revealIntrigueChoices gives each seat the faction that it has sealed.
func revealIntrigueChoices(s *State) {
	for i := range s.Seats {
		seat := &s.Seats[i]
		if seat.IntrigueFactions != 0 {
			seat.Faction, seat.IntrigueFactions = seat.IntrigueFactions.First(), 0
		}
	}
}
