package league

import (
	"cmp"
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

var (
	errTooManyMembers = apierror.TooMany.Errorf("A league can have at most %d members, and %d with its former ones.", MaxMembers, maxMemberEntries)
	errLastOrganiser  = apierror.Conflict.Errorf("A league needs an organiser. Make another member an organiser first.")
)

// findMemberByName returns the member, current or former, whose name looks like name, or nil.
func (l *League) findMemberByName(name string) *Member {
	key := table.NormalizeNameForComparison(name)
	index := slices.IndexFunc(l.Members, func(member Member) bool { return table.NormalizeNameForComparison(member.Name) == key })
	if index < 0 {
		return nil
	}
	return &l.Members[index]
}

// normalizeUniqueName validates name, which no member but owner may have.
func (l *League) normalizeUniqueName(name string, owner *Member) (string, error) {
	name, err := table.NormalizePlayerName(name)
	if err != nil {
		return "", err
	}
	if other := l.findMemberByName(name); other != nil && other != owner {
		return "", apierror.Conflict.Errorf("The league has a member called %s already.", other.Name)
	}
	return name, nil
}

func (l *League) addMember(name string) (*Member, error) {
	name, err := l.normalizeUniqueName(name, nil)
	if err != nil {
		return nil, err
	}
	return l.appendMember(name), l.checkMemberLimits()
}

func (l *League) appendMember(name string) *Member {
	l.LastMemberID++
	l.Members = append(l.Members, Member{ID: l.LastMemberID, Name: name, Status: Active})
	return &l.Members[len(l.Members)-1]
}

func (l *League) checkMemberLimits() error {
	if l.countCurrentMembers() > MaxMembers || len(l.Members) > maxMemberEntries {
		return errTooManyMembers
	}
	return nil
}

// removeMember makes member a former member, or deletes it if it has no profile and no season refers to it.
// A profile is kept, because it may have scored as a substitute, and so that a removed member cannot join again.
func (l *League) removeMember(member *Member) {
	id := member.ID
	member.Status, member.IsOrganiser = Former, false
	l.Claims = slices.DeleteFunc(l.Claims, func(claim Claim) bool { return claim.MemberID == id })
	if !member.IsReferenced && member.ProfileID == "" {
		l.Members = slices.DeleteFunc(l.Members, func(member Member) bool { return member.ID == id })
	}
}

// UpdateMember changes a member. Members may change their own name and status, and organisers anything.
type UpdateMember struct {
	MemberID       MemberID     `json:"member"`
	Name           string       `json:"name,omitempty"`
	Status         MemberStatus `json:"status,omitempty" enum:"active,sitting-out,former" doc:"Only active members are paired. A former member keeps the results."`
	IsOrganiser    *bool        `json:"organiser,omitempty"`
	UnlinksProfile bool         `json:"unlink,omitempty" doc:"Take the entry from its profile, so that it can be claimed again."`
}

func (UpdateMember) authorizeItself() {}

func (c UpdateMember) apply(tx *transaction) error {
	sender := tx.findCurrentMemberByProfile(tx.sender.ProfileID)
	if sender == nil || sender.ID != c.MemberID || c.IsOrganiser != nil || c.UnlinksProfile {
		if err := tx.requireOrganiser(tx.sender.ProfileID); err != nil {
			return err
		}
	}
	member := tx.findMember(c.MemberID)
	if member == nil {
		return newNoSuchMemberError(c.MemberID)
	}
	if err := cmp.Or(c.applyName(tx, member), c.applyRole(tx, member), c.applyStatus(tx, member)); err != nil {
		return err
	}
	switch organiserCount := len(tx.listOrganisers()); {
	case organiserCount == 0:
		return errLastOrganiser
	case organiserCount > MaxOrganisers:
		return apierror.TooMany.Errorf("A league can have at most %d organisers.", MaxOrganisers)
	}
	return tx.checkMemberLimits()
}

func (c UpdateMember) applyName(tx *transaction, member *Member) (err error) {
	if c.Name != "" {
		member.Name, err = tx.normalizeUniqueName(c.Name, member)
	}
	return err
}

func (c UpdateMember) applyRole(tx *transaction, member *Member) error {
	if c.UnlinksProfile && member.ProfileID != "" {
		if err := tx.addLogEntry("", "Took %s from its profile.", formatMemberReference(member.ID)); err != nil {
			return err
		}
		member.ProfileID, member.IsOrganiser = "", false
		tx.markTablesForSync(member.ID)
	}
	if c.IsOrganiser != nil {
		member.IsOrganiser = *c.IsOrganiser
	}
	if member.IsOrganiser && (member.ProfileID == "" || member.Status == Former) {
		return apierror.Conflict.Errorf("Only a member who has joined with a profile can be an organiser.")
	}
	return nil
}

func (c UpdateMember) applyStatus(tx *transaction, member *Member) error {
	if c.Status == "" {
		return nil
	}
	if err := table.NormalizeKeyword("The status", &c.Status, Active, SittingOut, Former); err != nil {
		return err
	}
	member.Status = c.Status
	if c.Status == Former {
		tx.removeMember(member)
	}
	return nil
}
