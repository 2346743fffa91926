package league

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// A Command is a change to a league. Only an organiser may send it, unless it is a selfAuthorizingCommand.
type Command interface {
	apply(tx *transaction) error
}

// A selfAuthorizingCommand checks its sender itself, who may be no member.
type selfAuthorizingCommand interface{ authorizeItself() }

// A snapshot is a league, one of its seasons and that season's online tables, as loaded.
type snapshot struct {
	League
	id           string
	row          store.League // as stored
	season       Season
	seasonNumber int
	games        gameSet
}

func (s *snapshot) isCurrentSeason() bool { return s.seasonNumber == len(s.SeasonNames) }

// A transaction is a snapshot that one command modifies. It is discarded if the command fails.
type transaction struct {
	*snapshot
	sender sender
	now    time.Time
	random *rand.Rand
}

// sender identifies the profile that sends a request. The zero value is a guest.
type sender struct {
	ProfileID store.ProfileID
	Name      string // set only for the commands that add it to a league
}

var (
	// errNoSuchLeague is also the answer to an outsider, who does not learn that a private league exists.
	errNoSuchLeague = apierror.NotFound.Errorf("There is no such league, or it is private. To join it, you need a current invitation from an organiser.")
	errNotOrganiser = apierror.Forbidden.Errorf("Only an organiser can do that.")
)

func (tx *transaction) executeCommand(command Command) error {
	if _, ok := command.(selfAuthorizingCommand); !ok {
		if err := tx.requireOrganiser(tx.sender.ProfileID); err != nil {
			return err
		}
	}
	previousOrganiserIDs := tx.listOrganiserIDs()
	if err := command.apply(tx); err != nil {
		return err
	}
	// A league has no organisers before it is created, and after it is deleted.
	if ids := tx.listOrganiserIDs(); len(previousOrganiserIDs) > 0 && len(ids) > 0 && !slices.Equal(ids, previousOrganiserIDs) {
		tx.OrganiserRevision++
		tx.season.HasStaleModerators = true
	}
	return nil
}

func (l *League) requireOrganiser(profileID store.ProfileID) error {
	member := l.findCurrentMemberByProfile(profileID)
	switch {
	case member == nil && !l.Settings.IsPublic:
		return errNoSuchLeague
	case member == nil || !member.IsOrganiser:
		return errNotOrganiser
	}
	return nil
}

// addLogEntry records a change by the sender. args must not hold a member's name: see formatMemberReference.
func (tx *transaction) addLogEntry(reason, format string, args ...any) error {
	if len(tx.season.Log) >= maxLogEntries {
		return apierror.TooMany.Errorf("A season can record at most %d changes. Start a new season.", maxLogEntries)
	}
	if err := tx.requireFreeStorage(); err != nil {
		return err
	}
	author := tx.findMemberByProfile(tx.sender.ProfileID)
	author.IsReferenced = true
	tx.season.Log = append(tx.season.Log, LogEntry{At: tx.now.UTC(), AuthorID: author.ID, Text: fmt.Sprintf(format, args...), Reason: reason})
	return nil
}

// formatMemberReference returns the placeholder of a member in LogEntry.Text.
func formatMemberReference(id MemberID) string {
	if id == 0 {
		return "a bot or guest"
	}
	return fmt.Sprintf("{%d}", id)
}

var memberReferencePattern = regexp.MustCompile(`\{\d+\}`)

func (l *League) expandMemberReferences(text string) string {
	return memberReferencePattern.ReplaceAllStringFunc(text, func(reference string) string {
		id, _ := strconv.Atoi(reference[1 : len(reference)-1]) // the pattern matches only digits
		return l.getMemberName(MemberID(id))
	})
}
