package profile

import (
	"context"
	"errors"
	"strings"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// LinkLifetime is how long a device link works.
const LinkLifetime = 10 * time.Minute

// DeviceLink is the secret of a link that signs one device in. It is returned once.
type DeviceLink struct {
	Secret    string    `json:"secret"`
	ExpiresAt time.Time `json:"expires"`
}

// CreateDeviceLink returns a link to the profile of sender. It replaces the previous link that the same device made.
func (s *Service) CreateDeviceLink(ctx context.Context, sender Identity) (DeviceLink, error) {
	return s.createLink(ctx, sender, "")
}

// createLink is CreateDeviceLink with the ID of the passkey, if any, that sender has proved to have.
func (s *Service) createLink(ctx context.Context, sender Identity, passkeyID string) (DeviceLink, error) {
	link := DeviceLink{Secret: store.NewToken(), ExpiresAt: s.store.Now().Add(LinkLifetime).UTC()}
	return link, s.profiles.PutTicket(ctx, store.Ticket{
		Kind: store.DeviceLinkTicket, Owner: sender.Device, TokenHash: store.HashToken(link.Secret), ProfileID: sender.ProfileID,
		Data: []byte(passkeyID), ExpiresAt: link.ExpiresAt,
	})
}

// ReplaceRecoveryCode returns a new recovery code for the profile of sender. The previous one stops working.
func (s *Service) ReplaceRecoveryCode(ctx context.Context, sender Identity) (string, error) {
	code := newRecoveryCode()
	return code, replaceNotFound(s.profiles.SetRecoveryHash(ctx, sender.Device, hashRecoveryCode(code)), apierror.Forbidden.Errorf("This device has been signed out."))
}

// Proof is a secret that grants access to a profile. Exactly one field is set.
type Proof struct {
	LinkSecret   string `json:"link,omitempty" doc:"The secret of a device link."`
	RecoveryCode string `json:"recovery_code,omitempty"`
}

var errInvalidLink = apierror.Forbidden.Errorf("This link does not work: it has expired, or been used, replaced or mistyped.")

// hashLink returns "" if p is not a link.
func (p Proof) hashLink() store.TokenHash {
	if p.LinkSecret == "" {
		return ""
	}
	return store.HashToken(strings.ToUpper(strings.TrimSpace(p.LinkSecret)))
}

// findProfileByProof returns the profile that proof opens, and the passkey that it stands for, if any. It does not consume proof.
func (s *Service) findProfileByProof(ctx context.Context, proof Proof) (id ID, passkeyID string, err error) {
	if (proof.LinkSecret == "") == (proof.RecoveryCode == "") {
		return "", "", apierror.Invalid.Errorf("Give either a link or a recovery code.")
	}
	if proof.LinkSecret != "" {
		ticket, err := s.profiles.FindTicket(ctx, store.DeviceLinkTicket, proof.hashLink())
		return ticket.ProfileID, string(ticket.Data), replaceNotFound(err, errInvalidLink)
	}
	id, err = s.profiles.FindByRecoveryHash(ctx, hashRecoveryCode(proof.RecoveryCode))
	return id, "", replaceNotFound(err, apierror.Forbidden.Errorf("No profile has this recovery code. It has %d letters and digits, and only the newest code works.", recoveryGroupCount*recoveryGroupLength))
}

// SignInPreview describes what a sign-in would do, for the person to confirm.
type SignInPreview struct {
	ProfileID      ID             `json:"profile"`
	Name           string         `json:"name"`
	MergedGames    []GameLink     `json:"merged" doc:"The games of this device, which the profile would get."`
	BlockingGames  []GameLink     `json:"blocking" doc:"Unfinished games in which this device and the profile have different seats. They prevent the sign-in."`
	ReplacedDevice *DeviceSummary `json:"replaces,omitempty" doc:"The device that would be signed out, if the profile has the most allowed."`
	passkeyID      string
}

// GameLink identifies a table.
type GameLink struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// PreviewSignIn returns what SignIn would do for sender. It changes nothing.
func (s *Service) PreviewSignIn(ctx context.Context, sender Identity, proof Proof) (SignInPreview, error) {
	if sender.ProfileID != "" {
		return SignInPreview{}, errAlreadySignedIn
	}
	id, passkeyID, err := s.findProfileByProof(ctx, proof)
	if err != nil {
		return SignInPreview{}, err
	}
	stored, err := s.loadProfile(ctx, id)
	if err != nil {
		return SignInPreview{}, err
	}
	preview := SignInPreview{ProfileID: id, Name: stored.Name, passkeyID: passkeyID}
	preview.MergedGames, preview.BlockingGames, err = s.partitionGuestGames(ctx, sender.Device, id)
	if err != nil {
		return SignInPreview{}, err
	}
	excessDevices, err := s.listExcessDevices(ctx, id, MaxDevices-1)
	if len(excessDevices) > 0 {
		preview.ReplacedDevice = new(summarizeDevice(excessDevices[0], sender))
	}
	return preview, err
}

// partitionGuestGames separates the games of device that the profile id can take from those that it cannot.
func (s *Service) partitionGuestGames(ctx context.Context, device store.TokenHash, id ID) (mergeable, blocking []GameLink, err error) {
	memberships, err := s.listMemberships(ctx, device)
	if err != nil {
		return nil, nil, err
	}
	mergeable, blocking = []GameLink{}, []GameLink{}
	for _, membership := range memberships {
		canMerge := true
		if !membership.Status.IsOver() && membership.QuarantineReason == "" {
			canMerge, err = s.hub.CanMergeGuest(ctx, membership.ID, device, id)
		}
		switch game := (GameLink{ID: membership.ID, Name: membership.Name}); {
		case err != nil:
			return nil, nil, err
		case canMerge:
			mergeable = append(mergeable, game)
		default:
			blocking = append(blocking, game)
		}
	}
	return mergeable, blocking, nil
}

// SignInRequest is a Proof with the sender's confirmation.
type SignInRequest struct {
	Proof
	ConfirmedProfileID ID `json:"profile" doc:"From the preview that the person has confirmed."`
}

// SignIn adds guest to the profile of request, and moves the seats of guest to it.
func (s *Service) SignIn(ctx context.Context, guest Guest, request SignInRequest) (Profile, error) {
	sender, err := s.Identify(ctx, guest.Device)
	if err != nil {
		return Profile{}, err
	}
	if sender.ProfileID != "" && sender.ProfileID == request.ConfirmedProfileID { // a repeat after a lost response
		return s.Get(ctx, sender.ProfileID)
	}
	preview, err := s.PreviewSignIn(ctx, sender, request.Proof)
	switch {
	case err != nil:
		return Profile{}, err
	case preview.ProfileID != request.ConfirmedProfileID:
		return Profile{}, apierror.Invalid.Errorf("profile must be the ID that the preview of this sign-in gives.")
	case len(preview.BlockingGames) > 0:
		return Profile{}, apierror.Conflict.Errorf("This device and the profile have different seats at %s, and one person cannot hold both. Hand one over or leave it first.", preview.BlockingGames[0].Name)
	}
	device := guest.toDevice(preview.ProfileID)
	device.PasskeyID = preview.passkeyID
	task, err := s.profiles.AddDevice(ctx, device, request.hashLink())
	if errors.Is(err, store.ErrConflict) {
		return Profile{}, errAlreadySignedIn
	}
	if err != nil {
		return Profile{}, replaceNotFound(err, errInvalidLink)
	}
	s.runTask(ctx, task)
	excessDevices, err := s.listExcessDevices(ctx, preview.ProfileID, MaxDevices)
	if err := errors.Join(err, s.signOutDevices(ctx, excessDevices)); err != nil {
		return Profile{}, err
	}
	return s.Get(ctx, preview.ProfileID)
}
