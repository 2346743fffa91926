package table

import (
	"slices"

	"arrakis/internal/store"
)

// maxDepartedPlayers bounds State.DepartedPlayers. The oldest is dropped first.
const maxDepartedPlayers = 32

// DepartedPlayer keeps the mute flag and the counters of a human who gave up a seat, in case they take another.
type DepartedPlayer struct {
	Credentials   []store.TokenHash `json:"keys"`
	IsMuted       bool              `json:"muted,omitempty"`
	ChatQuotaUsed int               `json:"said,omitempty"`
	ReportCount   int               `json:"reports,omitempty"`
	Address       AddressDigest     `json:"address,omitempty"`
}

// recordDeparture must be called before the owner of seat loses it.
func recordDeparture(s *State, seat *Seat) {
	credentials := seat.ListCredentials()
	s.DepartedPlayers = copyWithoutMatches(s.DepartedPlayers, func(departure DepartedPlayer) bool {
		return slices.ContainsFunc(departure.Credentials, func(hash store.TokenHash) bool { return slices.Contains(credentials, hash) })
	})
	if seat.IsHuman() && (seat.IsMuted || seat.ChatQuotaUsed > 0 || seat.ReportCount > 0) {
		departure := DepartedPlayer{Credentials: credentials, IsMuted: seat.IsMuted, ChatQuotaUsed: seat.ChatQuotaUsed, ReportCount: seat.ReportCount, Address: seat.Address}
		s.DepartedPlayers = appendDroppingOldest(s.DepartedPlayers, departure, maxDepartedPlayers)
	}
}

// restoreMuteFlagAndQuotas applies the departure of credential, if there is one, to its new seat.
func restoreMuteFlagAndQuotas(seat *Seat, departures []DepartedPlayer, credential store.TokenHash) {
	for _, departure := range departures {
		if slices.Contains(departure.Credentials, credential) {
			seat.IsMuted = seat.IsMuted || departure.IsMuted
			seat.ChatQuotaUsed = max(seat.ChatQuotaUsed, departure.ChatQuotaUsed)
			seat.ReportCount = max(seat.ReportCount, departure.ReportCount)
		}
	}
}
