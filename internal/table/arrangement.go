package table

import (
	"cmp"
	"slices"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// CreateArrangedTable initializes the zero Table as a lobby whose players a league's organiser has chosen. It has no sender.
// Its players cannot change its settings, its start time or their assigned factions.
type CreateArrangedTable struct {
	LeagueID string
	// Revision increases with each arrangement of one table, so that a repeated or late [RearrangeLobby] has no effect.
	Revision int
	Settings Settings
	// Moderators who have one of Seats are ignored. If none is left, the first of Seats is the host.
	Moderators []Participant
	StartsAt   time.Time // zero for none; may be in the past
	// Seats are the first of Settings.SeatCount seats. The rest stay empty.
	Seats []AssignedSeat
}

// AssignedSeat is a player of an arranged table. Names that look alike get a number. Without credentials, the seat stays empty.
type AssignedSeat struct {
	Participant
	Faction catalog.Faction // 0 leaves it to Settings.FactionAssignment
}

// Validate returns an error if the settings and factions of c allow no game.
func (c CreateArrangedTable) Validate() error { return c.validateAndNormalize() }

func (c *CreateArrangedTable) validateAndNormalize() error {
	var assigned catalog.Factions
	for _, seat := range c.Seats {
		if assigned.Has(seat.Faction) {
			return apierror.Invalid.Errorf("Only one seat can play %s.", seat.Faction.Sheet().Name)
		}
		assigned = assigned.With(seat.Faction)
	}
	if assigned != 0 {
		c.Settings.FactionAssignment = AssignByChoice
	}
	if err := c.Settings.validateAndNormalize(); err != nil {
		return err
	}
	return cmp.Or(
		ValidateRange("The number of players", len(c.Seats), 0, c.Settings.SeatCount),
		ValidateRange("The number of moderators", len(c.Moderators), 0, MaxModerators),
		c.Settings.validateLineupExists(c.Settings.SeatCount, assigned))
}

func (CreateArrangedTable) allowWithoutSeat() {}

func (c CreateArrangedTable) apply(tx *transition) error {
	if err := c.validateAndNormalize(); err != nil {
		return err
	}
	tx.State = newLobby(c.Settings, tx.env.Now)
	tx.Schedule = Schedule{StartsAt: normalizeStartTime(c.StartsAt), IsReminded: c.StartsAt.Before(tx.env.Now)}
	c.assignRoles(tx)
	return nil
}

// assignRoles replaces the moderators and the factions, and seats and notifies each player whose seat is empty.
func (c *CreateArrangedTable) assignRoles(tx *transition) {
	tx.LeagueID, tx.ArrangementRevision = c.LeagueID, c.Revision
	hasSeat := func(person Participant) bool {
		return slices.ContainsFunc(c.Seats, func(seat AssignedSeat) bool { return seat.isSamePerson(&person) })
	}
	tx.SignUps = copyWithoutMatches(tx.SignUps, func(signUp SignUp) bool { return hasSeat(signUp.Participant) })
	setModerators(tx, copyWithoutMatches(c.Moderators, hasSeat))
	for i, assigned := range c.Seats {
		seat := &tx.Seats[i]
		if seat.isEmpty() && len(assigned.Credentials) > 0 {
			assigned.Name = makeUniqueName(&tx.State, assigned.Name)
			seatParticipant(tx, seat, assigned.Participant)
			notifySeat(tx, seat, "You have a seat at this table of your league.")
		}
		seat.Faction, seat.HasAssignedFaction = assigned.Faction, assigned.Faction != 0
	}
}

// setModerators replaces the moderators, and ends the sign-ups of the new ones.
func setModerators(tx *transition, moderators []Participant) {
	tx.Moderators = nil
	tx.SignUps = copyWithoutMatches(tx.SignUps, func(signUp SignUp) bool { return signUp.isAmong(moderators) })
	for _, moderator := range moderators {
		moderator.Name = makeUniqueName(&tx.State, moderator.Name)
		tx.Moderators = append(tx.Moderators, moderator)
	}
}

// WithdrawLobby closes an arranged table whose game has not begun.
type WithdrawLobby struct{}

func (WithdrawLobby) applyAsOperator(tx *transition) error {
	if tx.Status != store.Lobby {
		return tx.requireOpenLobby()
	}
	const text = "The organiser has withdrawn this table. Look at the league's page for your new one."
	tx.announce(text)
	finishTable(tx, store.Closed)
	for i := range tx.Seats {
		notifySeat(tx, &tx.Seats[i], text)
	}
	return nil
}
