package league

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

const (
	syncRetryInterval = 10 * time.Second
	// syncConcurrency lets the store commit several new tables in one group.
	syncConcurrency = 8
)

// Run makes the tables that a crash or a canceled request left unmade, until ctx is canceled.
func (s *Service) Run(ctx context.Context) {
	retryTicks := time.Tick(syncRetryInterval)
	for {
		select {
		case <-retryTicks:
			if err := s.SyncAll(ctx); err != nil && ctx.Err() == nil {
				slog.ErrorContext(ctx, "could not make the tables of a league", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

// SyncAll brings the online tables of every league up to date with its pairings.
func (s *Service) SyncAll(ctx context.Context) error {
	ids, err := s.store.Leagues().ListUnsyncedIDs(ctx)
	for _, id := range ids {
		loaded, syncErr := loadSnapshot(ctx, s.store, id, 0)
		if syncErr == nil {
			syncErr = s.syncTables(ctx, loaded)
		}
		err = errors.Join(err, syncErr)
	}
	return err
}

// syncTables creates, changes and closes online tables until they match the stored pairings. Each step is idempotent,
// so several nodes may run it at once.
func (s *Service) syncTables(ctx context.Context, loaded *snapshot) error {
	for loaded.season.needsSync() {
		done := markSynced{
			seasonNumber: loaded.seasonNumber, closedIDs: loaded.season.RetiredGameIDs, organiserRevision: loaded.OrganiserRevision,
			revisions: map[string]int{}, byeRevisions: map[string]int{},
		}
		err := s.arrangeTables(ctx, loaded, done)
		if err == nil { // both need the tables to exist
			err = errors.Join(s.announceByes(ctx, loaded, done), s.syncModerators(ctx, loaded))
		}
		if err == nil {
			loaded, err = s.commitCommand(ctx, Request{LeagueID: loaded.id}, done)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// arrangeTables closes the tables of done.closedIDs, creates or changes the others, and adds those to done.revisions.
func (s *Service) arrangeTables(ctx context.Context, loaded *snapshot, done markSynced) error {
	var group errgroup.Group
	group.SetLimit(syncConcurrency)
	for _, id := range done.closedIDs {
		group.Go(func() error { return ignoreRejection(s.hub.ExecuteOperation(ctx, id, table.WithdrawLobby{})) })
	}
	for roundIndex, round := range loaded.season.Rounds {
		for tableIndex, paired := range round.Tables {
			if paired.needsSync() {
				done.revisions[paired.GameID] = paired.Revision
				arrangement := newArrangement(&loaded.League, &round, &paired)
				arrangement.LeagueID = loaded.id
				arrangement.Settings.Name = formatTableName(loaded.Settings.Name, &round, roundIndex+1, tableIndex+1)
				group.Go(func() error { return s.syncTable(ctx, &paired, arrangement) })
			}
		}
	}
	return group.Wait()
}

// announceByes notifies the members who have a new bye, and adds their rounds to done.byeRevisions.
func (s *Service) announceByes(ctx context.Context, loaded *snapshot, done markSynced) (err error) {
	for i, round := range loaded.season.Rounds {
		if gameID := round.findByeAnnouncerID(); gameID != "" {
			done.byeRevisions[gameID] = round.Revision
			operation := table.AnnounceByes{LeagueName: loaded.Settings.Name, RoundNumber: i + 1, ProfileIDs: loaded.listProfileIDs(round.Byes)}
			err = errors.Join(err, ignoreRejection(s.hub.ExecuteOperation(ctx, gameID, operation)))
		}
	}
	return err
}

// syncModerators gives the organisers of current to the unfinished tables of every season, if they have changed.
func (s *Service) syncModerators(ctx context.Context, current *snapshot) error {
	if !current.season.HasStaleModerators {
		return nil
	}
	for seasonNumber := 1; seasonNumber <= current.seasonNumber; seasonNumber++ {
		loaded, err := s.loadWithGames(ctx, current.id, seasonNumber)
		if err != nil {
			return err
		}
		if err := s.replaceModerators(ctx, loaded); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) replaceModerators(ctx context.Context, loaded *snapshot) error {
	var group errgroup.Group
	group.SetLimit(syncConcurrency)
	for _, round := range loaded.season.Rounds {
		for _, paired := range round.Tables {
			if game, exists := loaded.games[paired.GameID]; exists && !game.status.IsOver() {
				operation := table.ReplaceModerators{Revision: loaded.OrganiserRevision, Moderators: listModerators(&loaded.League, &paired)}
				group.Go(func() error { return ignoreRejection(s.hub.ExecuteOperation(ctx, paired.GameID, operation)) })
			}
		}
	}
	return group.Wait()
}

func (s *Service) syncTable(ctx context.Context, paired *Table, arrangement table.CreateArrangedTable) error {
	_, err := s.hub.CreateArrangedTable(ctx, paired.GameKey, arrangement)
	if err == nil && paired.Revision > 1 {
		err = s.hub.ExecuteOperation(ctx, paired.GameID, table.RearrangeLobby(arrangement))
	}
	return ignoreRejection(err)
}

// ignoreRejection returns nil if a retry would also fail with err, as it does for a game that has begun meanwhile.
func ignoreRejection(err error) error {
	if rejection, ok := errors.AsType[*apierror.Error](err); ok && rejection.Kind != apierror.Unavailable {
		return nil
	}
	return err
}

func formatTableName(leagueName string, round *Round, roundNumber, tableNumber int) string {
	if round.IsFinal {
		return leagueName + " final"
	}
	return fmt.Sprintf("%s round %d table %d", leagueName, roundNumber, tableNumber)
}

// newArrangement returns the online table for paired. The seats of bots and of members without a profile stay empty.
func newArrangement(l *League, round *Round, paired *Table) table.CreateArrangedTable {
	arrangement := table.CreateArrangedTable{Revision: paired.Revision, Settings: round.TableSettings, StartsAt: round.StartsAt, Moderators: listModerators(l, paired)}
	arrangement.Settings.SeatCount = len(paired.Seats)
	arrangement.Seats = mapSlice(paired.Seats, func(seat Seat) table.AssignedSeat {
		assigned := table.AssignedSeat{Faction: seat.Faction}
		if member := l.findMember(seat.MemberID); member != nil && member.ProfileID != "" {
			assigned.Participant = member.toParticipant()
		}
		return assigned
	})
	return arrangement
}

// listModerators returns the organisers who do not play at paired.
func listModerators(l *League, paired *Table) []table.Participant {
	return mapSlice(l.listMembers(func(member Member) bool { return member.IsOrganiser && !paired.hasMember(member.ID) }), Member.toParticipant)
}

func (m Member) toParticipant() table.Participant {
	return table.NewProfileParticipant(m.Name, m.ProfileID)
}

// markSynced records the work of one pass of syncTables.
type markSynced struct {
	revisions         map[string]int // by game ID: the Table.Revision that the online table was given
	byeRevisions      map[string]int // by the announcing table's game ID: the Round.Revision whose byes it was given
	closedIDs         []string
	organiserRevision int
	seasonNumber      int
}

func (markSynced) authorizeItself() {}

func (c markSynced) apply(tx *transaction) error {
	tx.season.RetiredGameIDs = slices.DeleteFunc(tx.season.RetiredGameIDs, func(id string) bool { return slices.Contains(c.closedIDs, id) })
	if c.organiserRevision == tx.OrganiserRevision {
		tx.season.HasStaleModerators = false
	}
	isPaired := map[string]bool{}
	for roundIndex := range tx.season.Rounds {
		round := &tx.season.Rounds[roundIndex]
		if revision, ok := c.byeRevisions[round.findByeAnnouncerID()]; ok && revision == round.Revision {
			round.HasUnannouncedByes = false
		}
		for i := range round.Tables {
			paired := &round.Tables[i]
			if revision, ok := c.revisions[paired.GameID]; ok {
				paired.SyncedRevision, isPaired[paired.GameID] = max(paired.SyncedRevision, revision), true
			}
		}
	}
	for id := range c.revisions {
		if !isPaired[id] && tx.seasonNumber == c.seasonNumber {
			tx.season.RetiredGameIDs = append(tx.season.RetiredGameIDs, id) // it was withdrawn while it was being created
		}
	}
	return nil
}
