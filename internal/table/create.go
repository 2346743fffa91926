package table

import (
	"cmp"
	"slices"
	"time"

	"arrakis/bot"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// CreateTable initializes the zero Table as a lobby with the sender as its host or its moderator.
type CreateTable struct {
	Name        string    `json:"name" doc:"The host's or the moderator's."`
	Settings    *Settings `json:"settings,omitempty" doc:"By default a private, live Basic game for six."`
	IsModerated bool      `json:"moderate,omitempty" doc:"Run the table as its moderator, without a seat."`
	StartsAt    time.Time `json:"starts,omitzero" doc:"The planned start."`
}

func (CreateTable) allowWithoutSeat() {}

func (c CreateTable) apply(tx *transition) error {
	name, err := NormalizePlayerName(c.Name)
	if err != nil {
		return err
	}
	settings := *cmp.Or(c.Settings, new(DefaultSettings()))
	if isBlankName(settings.Name) {
		settings.Name = name + "'s table"
	}
	if err := settings.validateAndNormalize(); err != nil {
		return err
	}
	tx.State = newLobby(settings, tx.env.Now)
	if !c.StartsAt.IsZero() {
		if err := setStartTime(tx, c.StartsAt); err != nil {
			return err
		}
	}
	if !c.IsModerated {
		return assignSeat(tx, &tx.Seats[0], name)
	}
	moderator, err := newSenderParticipant(tx, name)
	tx.Moderators = []Participant{moderator}
	return err
}

func newLobby(settings Settings, now time.Time) State {
	return State{Status: store.Lobby, Settings: settings, Seats: make([]Seat, settings.SeatCount), LastActivityAt: now}
}

// NewRematchCommand returns the command that initializes the zero Table with the settings and players of previous.
// The seat of credential becomes the host.
func NewRematchCommand(previous *State, credential store.TokenHash) (Command, error) {
	host := previous.FindSeatByCredential(credential)
	switch {
	case host == nil:
		return nil, errNoSeat
	case !previous.Status.IsOver():
		return nil, apierror.Conflict.Errorf("The game is not over.")
	}
	return createRematch{previous: previous, host: host}, nil
}

type createRematch struct {
	previous *State
	host     *Seat // in previous
}

func (createRematch) allowWithoutSeat() {}

func (c createRematch) apply(tx *transition) error {
	tx.State = newLobby(c.previous.Settings, tx.env.Now)
	tx.Webhook.URL = c.previous.Webhook.URL
	tx.Settings.LastTurnAt = time.Time{}
	if start := c.previous.CustomStart; start != nil && start.Source != "" {
		tx.CustomStart = start
	}
	for i := range c.previous.Seats {
		seat := &c.previous.Seats[i]
		if seat.IsHuman() && !slices.Contains(seat.DeviceHashes, unreachableDevice) {
			tx.Seats[i] = Seat{
				Name: seat.Name, ProfileID: seat.ProfileID, DeviceHashes: seat.DeviceHashes, APITokenHash: seat.APITokenHash, Delegations: seat.Delegations,
				IsHost: seat == c.host, IsMuted: seat.IsMuted, Address: seat.Address, Availability: seat.Availability, DiscordUserID: seat.DiscordUserID,
			}
			tx.Seats[i].removeOrphans()
		} else {
			seatBot(&tx.State, i, cmp.Or(seat.BotLevel, bot.Medium))
		}
	}
	return nil
}

// LinkRematch records at a finished table the ID of the table that follows it.
type LinkRematch struct{ TableID string }

func (c LinkRematch) apply(tx *transition) error {
	tx.RematchID = c.TableID
	tx.announce("%s calls for a rematch.", tx.senderSeat.Name)
	return nil
}
