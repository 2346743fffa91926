package table

import (
	"slices"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// State is everything that a table stores apart from its game. It contains secrets.
type State struct {
	Status           store.Status `json:"status" enum:"lobby,playing,finished,closed,archived"`
	Settings         Settings     `json:"settings"`
	Seats            []Seat       `json:"seats"`
	FactionPickQueue []int        `json:"draft,omitempty"` // the indexes of the seats that have yet to pick a faction, next first
	// AreFactionsDealt is set while the lobby is open again after the deal, so that players can trade.
	AreFactionsDealt bool `json:"dealt,omitempty"`

	// Moderators run the table in place of a host. Only the table's league can add one after it is created.
	Moderators        []Participant `json:"moderators,omitempty"`
	HasFixedSeatOrder bool          `json:"fixed_order,omitempty"` // Seats is the order round the board
	Schedule          Schedule      `json:"schedule,omitzero"`
	SignUps           []SignUp      `json:"sign_ups,omitempty"`
	LastSignUpID      int           `json:"last_sign_up,omitempty"`

	LeagueID            string            `json:"league,omitempty"`             // set for an arranged table
	ArrangementRevision int               `json:"arrangement,omitempty"`        // see CreateArrangedTable.Revision
	ModeratorRevision   int               `json:"moderator_revision,omitempty"` // see ReplaceModerators.Revision
	AnnouncedByes       []store.ProfileID `json:"byes,omitempty"`

	TakeBackLimit TakeBackLimit `json:"take_back,omitzero"`
	HighestTurn   int           `json:"highest_turn,omitempty"` // undone turns included; set only with a caster's view
	SpectatorChat SpectatorChat `json:"spectator_chat,omitzero"`

	// MoveNumber counts the public moves. Unlike the storage version, it reveals no secret move.
	MoveNumber int           `json:"step,omitempty"`
	UndoCount  int           `json:"undos,omitempty"`
	FreeUndo   FreeUndoRange `json:"free,omitzero"`

	DeclaredLastTurn int `json:"last_turn,omitempty"` // set once Settings.LastTurnAt is reached

	PhaseState  PhaseState  `json:"stage,omitzero"`
	PromptState PromptState `json:"stop,omitzero"`

	PausedAt     time.Time `json:"paused,omitzero"`
	FreezeReason string    `json:"frozen,omitempty"` // set if only the operator can resume

	Vote      *Vote           `json:"vote,omitempty"`
	Offers    []StoredOffer   `json:"offers,omitempty"`
	Outbox    []OutboxMessage `json:"outbox,omitempty"`
	Webhook   Webhook         `json:"webhook,omitzero"`
	RematchID string          `json:"rematch,omitempty"`

	MailCooldowns []MailCooldown `json:"mail_cooldowns,omitempty"`

	// Totals over everyone who has had a seat, so that a new cookie does not reset a limit.
	ChatQuotaUsed          int              `json:"said_total,omitempty"`
	ModeratorChatQuotaUsed int              `json:"moderator_said,omitempty"`
	ProblemReportCount     int              `json:"report_total,omitempty"`
	DepartedPlayers        []DepartedPlayer `json:"departures,omitempty"`

	ProfileNames []ProfileName `json:"profile_names,omitempty"`

	LastActivityAt time.Time `json:"active"`            // of the latest public move or message
	FinishedAt     time.Time `json:"finished,omitzero"` // zero in a game that release 1.0 finished

	RatedSeats []RatedSeat `json:"rated_seats,omitempty"` // by seat index; set when a rated game starts
	// HasImportedProfiles is set if the seats' profiles came from a file. They keep their seats, but the game joins no record.
	HasImportedProfiles bool `json:"imported_profiles,omitempty"`

	CustomStart *CustomStart `json:"custom_start,omitempty"`
	IsUploaded  bool         `json:"uploaded,omitempty"` // from a file that anyone could have written, so it has no Result
}

var errNoSeat = apierror.Forbidden.Errorf("You have no seat at this table.")

// findSeat returns the first seat for which match is true, or nil.
func (s *State) findSeat(match func(*Seat) bool) *Seat {
	for i := range s.Seats {
		if match(&s.Seats[i]) {
			return &s.Seats[i]
		}
	}
	return nil
}

// FindSeatByCredential returns the seat of a device, a profile or an API token, or nil for a spectator.
func (s *State) FindSeatByCredential(credential store.TokenHash) *Seat {
	if id := credential.ProfileID(); id != "" {
		return s.findSeat(func(seat *Seat) bool { return seat.ProfileID == id })
	}
	return s.findSeat(func(seat *Seat) bool {
		return credential != "" && (seat.APITokenHash == credential || slices.Contains(seat.DeviceHashes, credential))
	})
}

func (s *State) findSeatByFaction(faction catalog.Faction) *Seat {
	return s.findSeat(func(seat *Seat) bool { return faction != 0 && seat.Faction == faction })
}

func (s *State) findHost() *Seat { return s.findSeat(func(seat *Seat) bool { return seat.IsHost }) }

// SeatIndex returns the index of seat in s.Seats, or -1 for nil.
func (s *State) SeatIndex(seat *Seat) int {
	for i := range s.Seats {
		if seat == &s.Seats[i] {
			return i
		}
	}
	return -1
}

func (s *State) getSeatAt(index int) (*Seat, error) {
	if index < 0 || index >= len(s.Seats) {
		return nil, apierror.Invalid.Errorf("There is no seat %d: this table has seats 0 to %d.", index, len(s.Seats)-1)
	}
	return &s.Seats[index], nil
}

// SelectFactions returns the factions of the seats for which match is true.
func (s *State) SelectFactions(match func(*Seat) bool) catalog.Factions {
	var factions catalog.Factions
	for i := range s.Seats {
		if match(&s.Seats[i]) {
			factions = factions.With(s.Seats[i].Faction)
		}
	}
	return factions
}

// AssignedFactions returns the factions that have a seat.
func (s *State) AssignedFactions() catalog.Factions {
	return s.SelectFactions(func(*Seat) bool { return true })
}

// IsAwaited reports whether the table needs a move from seat. In a window that is a secret.
func (s *State) IsAwaited(seat *Seat) bool {
	return seat.IsClockRunning() && !s.PromptState.PassedSeats.Has(seat.Faction)
}

// IsSolo reports whether at most one human is seated, so that no delay can reveal a secret to an opponent.
func (s *State) IsSolo() bool { return s.countHumans() <= 1 }

// IsPaused reports whether the game and its clocks are stopped.
func (s *State) IsPaused() bool { return !s.PausedAt.IsZero() }

// IsPubliclyListed reports whether the table belongs in the public list.
func (s *State) IsPubliclyListed() bool {
	return s.Settings.IsPublic && (s.Status == store.Lobby || s.findSeat((*Seat).IsJoinable) != nil)
}

func (s *State) countHumans() int {
	count := 0
	for i := range s.Seats {
		if s.Seats[i].IsHuman() {
			count++
		}
	}
	return count
}

// requirePlaying returns an error unless the game has started and is not over.
func (s *State) requirePlaying() error {
	switch {
	case s.Status == store.Lobby:
		return apierror.Conflict.Errorf("The game has not started.")
	case s.Status.IsOver():
		return apierror.Conflict.Errorf("The game is over.")
	}
	return nil
}

// requireOpenLobby returns an error once the draft or the game has started.
func (s *State) requireOpenLobby() error {
	if s.Status != store.Lobby || len(s.FactionPickQueue) > 0 {
		return apierror.Conflict.Errorf("The game has started.")
	}
	return nil
}

// requireUnpaused returns an error while the game is paused.
func (s *State) requireUnpaused() error {
	if s.IsPaused() {
		return apierror.Conflict.Errorf("The game is paused.")
	}
	return nil
}

// requirePlayingAndUnfrozen is requirePlaying, and also returns an error while the operator has frozen the game.
func (s *State) requirePlayingAndUnfrozen() error {
	if s.FreezeReason != "" {
		return apierror.Conflict.Errorf("%s", s.FreezeReason)
	}
	return s.requirePlaying()
}
