package league

import (
	"cmp"
	"slices"
	"time"

	"arrakis/internal/apierror"
)

var errDraftExists = apierror.Conflict.Errorf("The last round is still a draft. Publish or withdraw it first.")

// maxStartDelay bounds MakeRound.StartsAt.
const maxStartDelay = 365 * 24 * time.Hour

// MakeRound pairs the active members and, unless it is a draft, makes their tables.
type MakeRound struct {
	Number      int       `json:"number" doc:"The new round's, so that a second request does nothing."`
	IsFinal     bool      `json:"final,omitempty" doc:"One table for the leaders."`
	IsDraft     bool      `json:"draft,omitempty" doc:"Only organisers see it until it is published."`
	IsCardboard bool      `json:"cardboard,omitempty" doc:"Make no online tables."`
	StartsAt    time.Time `json:"starts_at,omitzero"`
}

func (c MakeRound) apply(tx *transaction) error {
	if c.Number > 0 && c.Number == len(tx.season.Rounds) {
		return nil
	}
	if err := cmp.Or(c.validateNextRound(tx), tx.requireFreeStorage()); err != nil {
		return err
	}
	round := Round{TableSettings: tx.Settings.Table, StartsAt: c.StartsAt.UTC(), IsFinal: c.IsFinal, IsDraft: true, IsCardboard: c.IsCardboard}
	pairRound(tx, &round)
	if err := validatePairings(tx, &round); err != nil {
		return err
	}
	tx.season.Rounds = append(tx.season.Rounds, round)
	if c.IsDraft {
		return nil
	}
	return PublishRound{c.Number}.apply(tx)
}

func (c MakeRound) validateNextRound(tx *transaction) error {
	lastRound := cmp.Or(tx.season.getLastRound(), &Round{})
	switch nextNumber := len(tx.season.Rounds) + 1; {
	case c.Number != nextNumber:
		return apierror.Conflict.Errorf("The next round is number %d, not %d.", nextNumber, c.Number)
	case lastRound.IsDraft:
		return errDraftExists
	case lastRound.IsFinal:
		return apierror.Conflict.Errorf("The season has had its final. Start a new season.")
	case c.Number > MaxRounds:
		return apierror.TooMany.Errorf("A season can have at most %d rounds. Start a new season.", MaxRounds)
	case !c.StartsAt.IsZero() && (c.StartsAt.Before(tx.now) || c.StartsAt.After(tx.now.Add(maxStartDelay))):
		return apierror.Invalid.Errorf("A round's start time must be within the coming year.")
	case c.IsFinal:
		return requireAllResults(tx)
	}
	return nil
}

func requireAllResults(tx *transaction) error {
	if len(tx.season.Rounds) == 0 {
		return apierror.Conflict.Errorf("A final seats the leaders, so it cannot be the first round.")
	}
	for roundIndex, round := range tx.season.Rounds {
		tableIndex := slices.IndexFunc(round.Tables, func(table Table) bool { return tx.games.getResult(&table) == nil })
		if tableIndex >= 0 {
			return apierror.Conflict.Errorf("Table %d of round %d has no result, so the leaders are not known. Enter one, or declare the game void.", tableIndex+1, roundIndex+1)
		}
	}
	return nil
}

// PublishRound shows a draft to the members, and makes its tables.
type PublishRound struct {
	Number int `json:"number"`
}

func (c PublishRound) apply(tx *transaction) error {
	round, err := tx.season.getRound(c.Number)
	if err != nil || !round.IsDraft {
		return err
	}
	round.IsDraft, round.HasUnannouncedByes = false, len(round.Byes) > 0
	for i := range round.Tables {
		markTableForSync(tx, round, &round.Tables[i])
	}
	return nil
}

// WithdrawRound deletes the last round, none of whose games may have begun.
type WithdrawRound struct {
	Number int `json:"number"`
}

func (c WithdrawRound) apply(tx *transaction) error {
	round, err := tx.season.getRound(c.Number)
	if err != nil {
		return err
	}
	if round != tx.season.getLastRound() {
		return apierror.Conflict.Errorf("Only the last round can be withdrawn.")
	}
	for i, table := range round.Tables {
		if tx.games.isLocked(&table) {
			return newLockedTableError(i)
		}
		retireGame(tx, &table)
	}
	tx.season.Rounds = tx.season.Rounds[:c.Number-1]
	if round.IsDraft {
		return nil
	}
	return tx.addLogEntry("", "Withdrew round %d.", c.Number)
}

func newLockedTableError(tableIndex int) error {
	return apierror.Conflict.Errorf("Table %d has begun or has a result, so its pairing cannot change.", tableIndex+1)
}

// EditPairings replaces the pairings of a round. A table that has begun must keep its position and its seats.
type EditPairings struct {
	Number   int        `json:"number"`
	Revision int        `json:"revision" doc:"Of the pairings that were edited."`
	Tables   [][]Seat   `json:"tables" doc:"A table without seats is removed."`
	Byes     []MemberID `json:"byes,omitempty"`
}

func (c EditPairings) apply(tx *transaction) error {
	round, err := tx.season.getRound(c.Number)
	switch {
	case err != nil:
		return err
	case c.Revision != round.Revision:
		return apierror.Conflict.Errorf("The pairings have changed meanwhile. Look at them again.")
	case len(c.Tables) > maxTablesPerRound:
		return errTooManyTables
	}
	tables, err := c.mergeTables(tx, round)
	if err != nil {
		return err
	}
	round.HasUnannouncedByes = round.HasUnannouncedByes || !slices.Equal(round.Byes, c.Byes)
	round.Tables, round.Byes = tables, c.Byes
	round.Revision++
	if err := validatePairings(tx, round); err != nil || round.IsDraft {
		return err
	}
	return tx.addLogEntry("", "Changed the pairings of round %d.", c.Number)
}

// mergeTables returns the tables of round with the seats of c.
func (c EditPairings) mergeTables(tx *transaction, round *Round) ([]Table, error) {
	var tables []Table
	for i := range max(len(c.Tables), len(round.Tables)) {
		table, seats := getOrZero(round.Tables, i), slices.Clone(getOrZero(c.Tables, i))
		isChanged := !slices.Equal(table.Seats, seats)
		switch {
		case isChanged && tx.games.isLocked(&table):
			return nil, newLockedTableError(i)
		case len(seats) == 0:
			retireGame(tx, &table)
			continue
		case tx.games.isClosed(&table):
			table = Table{} // its online table is made anew
		}
		table.Seats = seats
		if isChanged || table.GameID == "" || len(tables) != i { // an online table's name has its number
			markTableForSync(tx, round, &table)
		}
		tables = append(tables, table)
	}
	return tables, nil
}

var errTooManyTables = apierror.TooMany.Errorf("A round can have at most %d tables.", maxTablesPerRound)

// validatePairings checks that each table of round can be played and that no member is listed twice, and marks the members as referenced.
func validatePairings(tx *transaction, round *Round) error {
	if len(round.Tables) == 0 {
		return apierror.Conflict.Errorf("A round needs a table with at least two players. Invite members, or add a roster.")
	}
	if slices.Contains(round.Byes, 0) {
		return newNoSuchMemberError(0)
	}
	for i, table := range round.Tables {
		if table.IsExtra {
			continue
		}
		if err := newArrangement(&tx.League, round, &table).Validate(); err != nil {
			return apierror.Invalid.Errorf("Table %d: %v", i+1, err)
		}
	}
	return tx.referenceMembers(round.listPairedIDs())
}

// referenceMembers marks the members of ids as referenced. It fails if one is unknown or repeated, and ignores 0.
func (l *League) referenceMembers(ids []MemberID) error {
	isSeen := map[MemberID]bool{}
	for _, id := range ids {
		member := l.findMember(id)
		switch {
		case id == 0:
			continue
		case member == nil:
			return newNoSuchMemberError(id)
		case isSeen[id]:
			return apierror.Invalid.Errorf("%s is listed twice.", member.Name)
		}
		isSeen[id], member.IsReferenced = true, true
	}
	return nil
}
