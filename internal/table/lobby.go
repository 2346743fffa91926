package table

import (
	"cmp"
	"slices"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/game"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// getAuthorizedTargetSeat returns the seat at index, which only the host or a moderator may name, or the sender's if index is nil.
func getAuthorizedTargetSeat(tx *transition, index *int) (*Seat, error) {
	if tx.senderSeat != nil && (index == nil || *index == tx.SeatIndex(tx.senderSeat)) {
		return tx.senderSeat, nil
	}
	if index == nil {
		return nil, errNoSeat
	}
	if err := tx.requireHostOrModerator(); err != nil {
		return nil, err
	}
	return tx.getSeatAt(*index)
}

// ChangeSettings replaces the settings in the lobby. If that changes the game, everyone must be ready again.
type ChangeSettings struct{ Settings }

func (c ChangeSettings) apply(tx *transition) error {
	if err := cmp.Or(tx.requireHostOrModerator(), tx.requireOpenLobby(), tx.requireChangeableArrangement(), tx.ValidateAndNormalizeSettings(&c.Settings)); err != nil {
		return err
	}
	if c.Name != tx.Settings.Name && isBlankName(c.Name) {
		return apierror.Invalid.Errorf("A table's name cannot be empty.")
	}
	isSameGame := tx.Settings.hasSameGameplaySettings(c.Settings)
	if !isSameGame && tx.findSeat(func(seat *Seat) bool { return seat.IsReady && !seat.IsHost }) != nil {
		tx.announce("%s has changed the settings, so everyone must say again that they are ready.", tx.getSenderName())
	}
	tx.Settings = c.Settings
	tx.Seats = resizeSeats(tx.Seats, c.SeatCount)
	tx.AreFactionsDealt = tx.AreFactionsDealt && isSameGame
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		seat.IsReady = seat.IsReady && isSameGame
		if c.FactionAssignment != AssignByChoice && !tx.AreFactionsDealt || !c.AllowedFactions.Has(seat.Faction) {
			cancelTradeRequests(&tx.State, seat)
			seat.Faction, seat.HasAssignedFaction = 0, false
		}
	}
	return c.validateLineupExists(c.SeatCount, tx.AssignedFactions())
}

// resizeSeats adds empty seats, or removes empty seats and then bots from the end, until there are count.
func resizeSeats(seats []Seat, count int) []Seat {
	for _, isRemovable := range []func(*Seat) bool{(*Seat).isEmpty, (*Seat).IsBotControlled} {
		for i := len(seats) - 1; i >= 0 && len(seats) > count; i-- {
			if isRemovable(&seats[i]) {
				seats = slices.Delete(seats, i, i+1)
			}
		}
	}
	return append(seats, make([]Seat, count-len(seats))...)
}

// ValidateAndNormalizeSettings normalizes settings, and rejects them if they are invalid or have fewer seats than humans.
func (s *State) ValidateAndNormalizeSettings(settings *Settings) error {
	if err := settings.validateAndNormalize(); err != nil {
		return err
	}
	if err := validateCustomStartSettings(s, settings); err != nil {
		return err
	}
	if humanCount := s.countHumans(); humanCount > settings.SeatCount {
		return apierror.Conflict.Errorf("%d people are seated already.", humanCount)
	}
	return nil
}

// SetReady answers the ready check.
type SetReady struct {
	Ready bool `json:"ready"`
}

func (c SetReady) apply(tx *transition) error {
	tx.senderSeat.IsReady = c.Ready
	return tx.requireOpenLobby()
}

// StartGame starts the game, or the deal of the factions, once every guest is ready; a moderator need not wait,
// unless the players must agree to a caster's view or a rated game. Medium bots take the empty seats.
type StartGame struct{}

func (StartGame) apply(tx *transition) error {
	if err := cmp.Or(tx.requireHostOrModerator(), tx.requireOpenLobby(), tx.Settings.requireTimeToPlay(tx.env.Now)); err != nil {
		return err
	}
	unready := tx.findSeat(func(seat *Seat) bool { return seat.IsHuman() && seat != tx.senderSeat && !seat.IsReady })
	if unready != nil && (tx.findSenderModerator() == nil || tx.Settings.HasCasterView() || tx.IsRated()) {
		return apierror.Conflict.Errorf("%s is not ready yet.", unready.Name)
	}
	fillEmptySeats(&tx.State, bot.Medium)
	switch {
	case tx.AreFactionsDealt:
		return createGame(tx)
	case tx.Settings.FactionAssignment == AssignByDraft:
		tx.FactionPickQueue = tx.env.Random.Perm(len(tx.Seats))
		return nil
	case tx.Settings.FactionAssignment == AssignByIntrigue:
		return startIntrigue(&tx.State, tx.env.Random)
	}
	return finishDeal(tx)
}

// finishDeal creates the game, or opens the lobby again with every faction dealt if the players may trade them.
func finishDeal(tx *transition) error {
	revealIntrigueChoices(&tx.State)
	if !tx.Settings.PausesForTrades || tx.IsSolo() {
		return createGame(tx)
	}
	for i := range tx.Seats {
		if err := dealFaction(&tx.State, &tx.Seats[i], tx.env.Random); err != nil {
			return err
		}
		tx.Seats[i].IsReady = false
	}
	tx.AreFactionsDealt = true
	tx.announce("The factions are dealt. Trade them if you wish, then say again that you are ready.")
	return nil
}

// newGame returns the game that tx starts with, and its first events. Every seat must have a faction.
func newGame(tx *transition) (*game.Game, []game.Event, error) {
	if tx.CustomStart != nil {
		return createCustomGame(tx)
	}
	config := tx.Settings.toGameConfig(tx.AssignedFactions())
	orderFactions(tx, config.Factions)
	return dune.New(config, tx.env.NewChance())
}

// createGame deals the remaining factions, and creates the game in the seating order.
func createGame(tx *transition) error {
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		if err := dealFaction(&tx.State, seat, tx.env.Random); err != nil {
			return err
		}
		seat.TimeBank = tx.Settings.Clock.initialTimeBank()
		seat.IsReady = false
		seat.RequestedFaction = 0
		seat.AlwaysAsk = seat.AlwaysAskNextTurn
	}
	g, events, err := newGame(tx)
	if err != nil {
		return err
	}
	fixRatedSeats(tx)
	tx.Status = store.Playing
	tx.AreFactionsDealt = false
	recordMove(tx, nil, Position{Game: g}, events)
	for i := range tx.Seats {
		issueDefaultOrders(tx, &tx.Seats[i])
	}
	return nil
}
