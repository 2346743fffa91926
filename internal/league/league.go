// Package league runs leagues: members, seasons of rounds, results and standings.
//
// A league and each of its seasons are documents, which a Command changes by compare-and-swap. Standings are never
// stored. They are computed from the result rows of finished games and from the organisers' amendments, so a game counts exactly once.
package league

import (
	"cmp"
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// The limits on leagues.
const (
	MaxLeaguesPerProfile = 100
	MaxMembers           = 1000
	MaxOrganisers        = 20
	MaxSeasons           = 200
	MaxRounds            = 60 // in a season
	// MaxSeasonMegabytes bounds the JSON of all seasons of a league, which the other limits would let exceed 1 GB.
	MaxSeasonMegabytes = 32

	maxMemberEntries  = 5 * MaxMembers // former members included
	maxTablesPerRound = MaxMembers / 2
	maxLogEntries     = 20_000 // in a season
	maxNameLength     = 40     // of a league or season, which leaves room for a round and table in a table's name
	maxReasonLength   = 300
)

// League is the stored state that outlasts a season.
type League struct {
	Settings          Settings        `json:"settings"`
	Members           []Member        `json:"members"` // in order of ID
	LastMemberID      MemberID        `json:"last_member"`
	Claims            []Claim         `json:"claims,omitempty"`
	InvitationHash    store.TokenHash `json:"invitation,omitempty"`
	SeasonNames       []string        `json:"seasons"`                      // the last is the current season's
	SeasonByteCount   int             `json:"season_bytes,omitempty"`       // of the JSON of all seasons
	OrganiserRevision int             `json:"organiser_revision,omitempty"` // increases with each change of organisers
	// RecentRequests holds the hashes of the latest idempotency keys, each with its request.
	RecentRequests []store.TokenHash `json:"requests,omitempty"`
}

// A MemberID identifies a member within a league. 0 is nobody: a bot, or a player who is not a member.
type MemberID int

// MemberStatus says whether a member is paired in new rounds.
type MemberStatus string

// The values of MemberStatus.
const (
	Active     MemberStatus = "active"
	SittingOut MemberStatus = "sitting-out"
	Former     MemberStatus = "former" // has left or was removed, and is kept for the results
)

// A Member is a person on the roster.
type Member struct {
	ID           MemberID        `json:"id"`
	Name         string          `json:"name"`
	ProfileID    store.ProfileID `json:"profile,omitempty"` // empty until the entry is claimed
	Status       MemberStatus    `json:"status"`
	IsOrganiser  bool            `json:"organiser,omitempty"`
	IsReferenced bool            `json:"referenced,omitempty"` // by a season, so it is never deleted
}

// A Claim is a profile's request to become a member that has none. An organiser must approve it.
type Claim struct {
	ID          string          `json:"id"`
	MemberID    MemberID        `json:"member"`
	ProfileID   store.ProfileID `json:"profile"`
	ProfileName string          `json:"name"`
}

// findMember returns the member with id, or nil.
func (l *League) findMember(id MemberID) *Member {
	index, ok := slices.BinarySearchFunc(l.Members, id, func(member Member, id MemberID) int { return cmp.Compare(member.ID, id) })
	if !ok {
		return nil
	}
	return &l.Members[index]
}

// findMemberByProfile returns the member, current or former, who has profileID, or nil.
func (l *League) findMemberByProfile(profileID store.ProfileID) *Member {
	index := slices.IndexFunc(l.Members, func(member Member) bool { return member.ProfileID == profileID })
	if index < 0 || profileID == "" {
		return nil
	}
	return &l.Members[index]
}

// findCurrentMemberByProfile is findMemberByProfile without former members.
func (l *League) findCurrentMemberByProfile(profileID store.ProfileID) *Member {
	member := l.findMemberByProfile(profileID)
	if member == nil || member.Status == Former {
		return nil
	}
	return member
}

// getCurrentMember returns the member with id, or an error if there is none or it is a former member.
func (l *League) getCurrentMember(id MemberID) (*Member, error) {
	member := l.findMember(id)
	if member == nil || member.Status == Former {
		return nil, newNoSuchMemberError(id)
	}
	return member, nil
}

func (l *League) getMemberName(id MemberID) string {
	if member := l.findMember(id); member != nil {
		return member.Name
	}
	return "A former member"
}

func (l *League) listMembers(matches func(Member) bool) []Member {
	return slices.DeleteFunc(slices.Clone(l.Members), func(member Member) bool { return !matches(member) })
}

func (l *League) listOrganisers() []Member {
	return l.listMembers(func(member Member) bool { return member.IsOrganiser })
}

// listProfileIDs returns the profiles of those of ids who have one.
func (l *League) listProfileIDs(ids []MemberID) []store.ProfileID {
	members := l.listMembers(func(member Member) bool { return member.ProfileID != "" && slices.Contains(ids, member.ID) })
	return mapSlice(members, func(member Member) store.ProfileID { return member.ProfileID })
}

func (l *League) listOrganiserIDs() []MemberID {
	return mapSlice(l.listOrganisers(), func(member Member) MemberID { return member.ID })
}

// requireFreeStorage must precede each change that adds a round or a log entry. No other change can grow a season without bound.
func (l *League) requireFreeStorage() error {
	if l.SeasonByteCount >= MaxSeasonMegabytes<<20 {
		return apierror.TooMany.Errorf("A league can store at most %d MB of rounds, results and changes. Found a new league.", MaxSeasonMegabytes)
	}
	return nil
}

func (l *League) countCurrentMembers() int {
	return len(l.listMembers(func(member Member) bool { return member.Status != Former }))
}

// buildProfileIndex returns the profiles that the league refers to, each with whether it is a current member.
func (l *League) buildProfileIndex() map[store.ProfileID]bool {
	index := map[store.ProfileID]bool{}
	for _, claim := range l.Claims {
		index[claim.ProfileID] = false
	}
	for _, member := range l.Members {
		index[member.ProfileID] = member.Status != Former
	}
	delete(index, "")
	return index
}

func newNoSuchMemberError(id MemberID) error {
	return apierror.NotFound.Errorf("The league has no member number %d.", id)
}
