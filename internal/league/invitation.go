package league

import (
	"cmp"
	"slices"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// maxClaimsPerMember keeps room for the real person's claim unless several strangers have claimed the same entry.
const maxClaimsPerMember = 5

func (l *League) checkInvitation(secret string) error {
	if store.HashToken(secret) != l.InvitationHash {
		return errNoSuchLeague
	}
	return nil
}

func (l *League) removeClaimsOf(profileID store.ProfileID) {
	l.Claims = slices.DeleteFunc(l.Claims, func(claim Claim) bool { return claim.ProfileID == profileID })
}

func (m Member) isClaimable() bool { return m.ProfileID == "" && m.Status != Former }

// getCode returns a short text by which an organiser tells claims with equal profile names apart.
func (c Claim) getCode() string { return strings.ToUpper(c.ID[:4]) }

// JoinLeague follows an invitation: as a new member, or with a claim to a member who has no profile.
type JoinLeague struct {
	Secret   string   `json:"secret"`
	Name     string   `json:"name,omitempty" doc:"A new member's. By default the profile's."`
	MemberID MemberID `json:"member,omitempty" doc:"The roster entry to claim. An organiser must approve."`
}

func (JoinLeague) authorizeItself() {}

func (c JoinLeague) apply(tx *transaction) error {
	if err := tx.checkInvitation(c.Secret); err != nil {
		return err
	}
	if member := tx.findMemberByProfile(tx.sender.ProfileID); member != nil {
		if member.Status == Former {
			return apierror.Forbidden.Errorf("You have left this league or were removed from it. An organiser can bring you back.")
		}
		return nil
	}
	tx.removeClaimsOf(tx.sender.ProfileID)
	if c.MemberID != 0 {
		return addClaim(tx, c.MemberID)
	}
	member, err := tx.addMember(cmp.Or(c.Name, tx.sender.Name))
	if err != nil {
		return err
	}
	member.ProfileID = tx.sender.ProfileID
	return nil
}

func addClaim(tx *transaction, id MemberID) error {
	member, err := tx.getCurrentMember(id)
	if err != nil {
		return err
	}
	claimCount := 0
	for _, claim := range tx.Claims {
		claimCount += countIf(claim.MemberID == id)
	}
	switch {
	case !member.isClaimable():
		return apierror.Conflict.Errorf("That member has joined already.")
	case claimCount >= maxClaimsPerMember:
		return apierror.TooMany.Errorf("%d people have claimed that name. Ask an organiser to answer them first.", claimCount)
	}
	tx.Claims = append(tx.Claims, Claim{ID: newID(), MemberID: id, ProfileID: tx.sender.ProfileID, ProfileName: tx.sender.Name})
	return nil
}

// AnswerClaims approves or rejects claims. An approval rejects the other claims to the same member.
type AnswerClaims struct {
	ClaimIDs   []string `json:"claims"`
	IsApproved bool     `json:"approve"`
}

func (c AnswerClaims) apply(tx *transaction) error {
	for _, id := range c.ClaimIDs {
		index := slices.IndexFunc(tx.Claims, func(claim Claim) bool { return claim.ID == id })
		if index < 0 {
			return apierror.Conflict.Errorf("That request has been answered or withdrawn.")
		}
		claim := tx.Claims[index]
		tx.Claims = slices.DeleteFunc(tx.Claims, func(other Claim) bool { return other.ID == id || c.IsApproved && other.MemberID == claim.MemberID })
		if c.IsApproved {
			tx.findMember(claim.MemberID).ProfileID = claim.ProfileID
			tx.markTablesForSync(claim.MemberID)
		}
	}
	return nil
}

// Invitation is what the holder of an invitation sees before joining.
type Invitation struct {
	LeagueName       string       `json:"name"`
	MemberCount      int          `json:"members"`
	ClaimableMembers []MemberView `json:"unclaimed" doc:"The roster entries that have no profile."`
	IsMember         bool         `json:"is_member"`
	ClaimedMemberID  MemberID     `json:"claimed,omitempty" doc:"The entry for which your request waits."`
	ClaimCode        string       `json:"code,omitempty" doc:"Tells your request from a stranger's with the same name."`
}

func newInvitation(l *League, profileID store.ProfileID) Invitation {
	invitation := Invitation{
		LeagueName: l.Settings.Name, MemberCount: l.countCurrentMembers(), IsMember: l.findCurrentMemberByProfile(profileID) != nil,
		ClaimableMembers: mapSlice(l.listMembers(Member.isClaimable), newMemberView),
	}
	for _, claim := range l.Claims {
		if claim.ProfileID == profileID {
			invitation.ClaimedMemberID, invitation.ClaimCode = claim.MemberID, claim.getCode()
		}
	}
	return invitation
}
