package profile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

const (
	// MaxPasskeys is the number of passkeys that a profile can have.
	MaxPasskeys       = 10
	challengeLifetime = 5 * time.Minute
)

// PasskeySummary is a passkey as its profile's owner sees it.
type PasskeySummary struct {
	ID        string    `json:"id"`
	Label     string    `json:"label" doc:"The device that added it."`
	CreatedAt time.Time `json:"created"`
}

// passkeyUser implements webauthn.User.
type passkeyUser struct {
	profile     store.Profile
	credentials webauthn.Credentials
}

func (u *passkeyUser) WebAuthnID() []byte                         { return []byte(u.profile.ID) }
func (u *passkeyUser) WebAuthnName() string                       { return u.profile.Name }
func (u *passkeyUser) WebAuthnDisplayName() string                { return u.profile.Name }
func (u *passkeyUser) WebAuthnCredentials() []webauthn.Credential { return u.credentials }

func (s *Service) loadPasskeyUser(ctx context.Context, id ID) (*passkeyUser, error) {
	stored, err := s.loadProfile(ctx, id)
	if err != nil {
		return nil, err
	}
	passkeys, err := s.profiles.ListPasskeys(ctx, id)
	user := &passkeyUser{profile: stored, credentials: make(webauthn.Credentials, len(passkeys))}
	for i, passkey := range passkeys {
		if err := json.Unmarshal(passkey.Credential, &user.credentials[i]); err != nil {
			return nil, fmt.Errorf("%w: passkey %s: %w", store.ErrCorrupt, passkey.ID, err)
		}
	}
	return user, err
}

// newRelyingParty returns the relying party of the page at origin. A forged origin gains nothing, because an
// authenticator signs with a key only for the host at which that key was made.
func newRelyingParty(origin string) (*webauthn.WebAuthn, error) {
	errUnsupportedOrigin := apierror.Invalid.Errorf("Passkeys need a page at localhost or at an HTTPS address with a host name, not at %.80q.", origin)
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Hostname() == "" {
		return nil, errUnsupportedOrigin
	}
	party, err := webauthn.New(&webauthn.Config{RPID: parsed.Hostname(), RPDisplayName: "Arrakis", RPOrigins: []string{origin}})
	if err != nil {
		return nil, errUnsupportedOrigin
	}
	return party, nil
}

func formatPasskeyID(credential *webauthn.Credential) string {
	return string(store.HashToken(string(credential.ID)))
}

// storeChallenge keeps session in the database, so that any node can finish the ceremony.
func (s *Service) storeChallenge(ctx context.Context, kind store.TicketKind, sender Identity, session *webauthn.SessionData) error {
	data, err := json.Marshal(session)
	if err != nil {
		return err
	}
	return s.profiles.PutTicket(ctx, store.Ticket{
		Kind: kind, Owner: sender.Device, TokenHash: store.HashToken(session.Challenge), ProfileID: sender.ProfileID,
		Data: data, ExpiresAt: s.store.Now().Add(challengeLifetime),
	})
}

// takeChallenge consumes the challenge of sender, and returns it with the relying party of origin.
func (s *Service) takeChallenge(ctx context.Context, kind store.TicketKind, sender Identity, origin string) (*webauthn.WebAuthn, webauthn.SessionData, error) {
	var session webauthn.SessionData
	ticket, err := s.profiles.TakeTicket(ctx, kind, sender.Device)
	if err != nil {
		return nil, session, replaceNotFound(err, apierror.Conflict.Errorf("The passkey request has expired or been used. Try again."))
	}
	if err := json.Unmarshal(ticket.Data, &session); err != nil {
		return nil, session, err
	}
	party, err := newRelyingParty(origin)
	return party, session, err
}

func (u *passkeyUser) requireRoomForPasskey() error {
	if len(u.credentials) >= MaxPasskeys {
		return apierror.TooMany.Errorf("A profile can have at most %d passkeys. Remove one first.", MaxPasskeys)
	}
	return nil
}

// BeginPasskeyRegistration returns the options of navigator.credentials.create for the page at origin, as JSON.
func (s *Service) BeginPasskeyRegistration(ctx context.Context, sender Identity, origin string) ([]byte, error) {
	party, err := newRelyingParty(origin)
	if err != nil {
		return nil, err
	}
	user, err := s.loadPasskeyUser(ctx, sender.ProfileID)
	if err != nil {
		return nil, err
	}
	if err := user.requireRoomForPasskey(); err != nil {
		return nil, err
	}
	creation, session, err := party.BeginRegistration(user,
		webauthn.WithResidentKeyRequirement(protocol.ResidentKeyRequirementRequired), webauthn.WithExclusions(user.credentials.CredentialDescriptors()))
	if err != nil {
		return nil, err
	}
	if err := s.storeChallenge(ctx, store.PasskeyRegistrationTicket, sender, session); err != nil {
		return nil, err
	}
	return json.Marshal(creation.Response)
}

// FinishPasskeyRegistration verifies response, the JSON of a new credential, and adds it to the profile of sender.
func (s *Service) FinishPasskeyRegistration(ctx context.Context, sender Identity, origin, label string, response []byte) error {
	party, session, err := s.takeChallenge(ctx, store.PasskeyRegistrationTicket, sender, origin)
	if err != nil {
		return err
	}
	user, err := s.loadPasskeyUser(ctx, sender.ProfileID)
	if err != nil {
		return err
	}
	if err := user.requireRoomForPasskey(); err != nil {
		return err
	}
	parsed, err := protocol.ParseCredentialCreationResponseBytes(response)
	if err != nil {
		return apierror.Invalid.Errorf("The passkey cannot be read: %v.", err)
	}
	credential, err := party.CreateCredential(user, session, parsed)
	if err != nil {
		return apierror.Invalid.Errorf("The passkey was not accepted: %v.", err)
	}
	document, err := json.Marshal(credential)
	if err != nil {
		return err
	}
	err = s.profiles.AddPasskey(ctx, store.Passkey{ID: formatPasskeyID(credential), Device: sender.Device, Label: label, Credential: document})
	if errors.Is(err, store.ErrConflict) {
		return apierror.Conflict.Errorf("This passkey is in use already.")
	}
	return err
}

// BeginPasskeyLogin returns the options of navigator.credentials.get for the page at origin, as JSON.
func (s *Service) BeginPasskeyLogin(ctx context.Context, sender Identity, origin string) ([]byte, error) {
	party, err := newRelyingParty(origin)
	if err != nil {
		return nil, err
	}
	assertion, session, err := party.BeginDiscoverableLogin()
	if err != nil {
		return nil, err
	}
	if err := s.storeChallenge(ctx, store.PasskeyLoginTicket, sender, session); err != nil {
		return nil, err
	}
	return json.Marshal(assertion.Response)
}

// FinishPasskeyLogin verifies response, the JSON of an assertion, and returns a link to the profile of its passkey.
// The sender then confirms the sign-in as for any link.
func (s *Service) FinishPasskeyLogin(ctx context.Context, sender Identity, origin string, response []byte) (DeviceLink, error) {
	party, session, err := s.takeChallenge(ctx, store.PasskeyLoginTicket, sender, origin)
	if err != nil {
		return DeviceLink{}, err
	}
	parsed, err := protocol.ParseCredentialRequestResponseBytes(response)
	if err != nil {
		return DeviceLink{}, apierror.Invalid.Errorf("The passkey cannot be read: %v.", err)
	}
	errRejected := apierror.Forbidden.Errorf("This passkey opens no profile here. It may have been removed.")
	user, err := s.loadPasskeyUser(ctx, ID(parsed.Response.UserHandle))
	if errors.Is(err, errNoSuchProfile) {
		return DeviceLink{}, errRejected
	}
	if err != nil {
		return DeviceLink{}, err
	}
	_, credential, err := party.ValidatePasskeyLogin(func(_, _ []byte) (webauthn.User, error) { return user, nil }, session, parsed)
	if err != nil || credential.Authenticator.CloneWarning {
		return DeviceLink{}, errRejected
	}
	document, err := json.Marshal(credential) // it has the new signature counter
	if err != nil {
		return DeviceLink{}, err
	}
	if err := s.profiles.SetPasskeyCredential(ctx, formatPasskeyID(credential), document); err != nil {
		return DeviceLink{}, replaceNotFound(err, errRejected)
	}
	return s.createLink(ctx, Identity{Device: sender.Device, ProfileID: user.profile.ID}, formatPasskeyID(credential))
}

// ListPasskeys returns the passkeys of the profile id, oldest first.
func (s *Service) ListPasskeys(ctx context.Context, id ID) ([]PasskeySummary, error) {
	passkeys, err := s.profiles.ListPasskeys(ctx, id)
	summaries := make([]PasskeySummary, len(passkeys))
	for i, passkey := range passkeys {
		summaries[i] = PasskeySummary{ID: passkey.ID, Label: passkey.Label, CreatedAt: passkey.Created.UTC()}
	}
	return summaries, err
}

// RemovePasskey removes the passkey passkeyID from the profile id.
func (s *Service) RemovePasskey(ctx context.Context, id ID, passkeyID string) error {
	return replaceNotFound(s.profiles.DeletePasskey(ctx, id, passkeyID), apierror.NotFound.Errorf("Your profile has no such passkey."))
}
