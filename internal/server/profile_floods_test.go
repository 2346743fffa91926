package server_test

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/protocol/webauthncbor"
	"github.com/go-webauthn/webauthn/protocol/webauthncose"

	"arrakis/internal/contact"
	"arrakis/internal/notify"
	"arrakis/internal/profile"
	"arrakis/internal/server"
)

const (
	dailyConfirmationLimit = 5 // in docs/hosting.md
	// profileTaskLifetime is the longest time for which a completed profile task is stored.
	profileTaskLifetime = 30 * time.Second
)

func createHostProfile(f *floodFixture) { f.secret = f.createProfile(hostName).RecoveryCode }

func (f *floodFixture) getHostProfileID() profile.ID {
	return decodeResponse[server.OwnProfileResponse](f.fixture, f.sendRequest(hostName, get, "/api/profile", nil)).Profile.ID
}

// createGuestProfiles gives a profile to the guests of the first profileCount requests.
func (f *floodFixture) createGuestProfiles(profileCount int) {
	for index := range profileCount {
		f.createProfile(formatGuest(index))
	}
}

// enableMail replaces the server with one that sends mail to f.mailServer, and creates the host's profile.
func (f *floodFixture) enableMail() *notify.Mailer {
	notifier, err := notify.New(f.Context(), f.store, notify.Config{SMTPURL: f.mailServer.URL, MailFrom: "table@dune.example", BaseURL: floodOrigin})
	f.requireNoError(err)
	contacts := contact.New(f.store, f.hub, f.profiles, notifier.Mailer())
	f.handler = server.New(f.hub, server.Config{Profiles: f.profiles, Contacts: contacts, Limits: f.limits})
	createHostProfile(f)
	return notifier.Mailer()
}

func setUpMail(f *floodFixture) { f.enableMail() }

var confirmationTokenPattern = regexp.MustCompile(`#confirm=(\S+)`)

// requestConfirmation sets f.query to the token that is mailed to address. Past the daily limit it keeps the previous one.
func (f *floodFixture) requestConfirmation(address string) {
	f.sendRequest(hostName, post, "/api/profile/mail", server.MailAddressRequest{Address: address})
	for _, mail := range f.mailServer.TakeMails() {
		f.query = "?token=" + confirmationTokenPattern.FindStringSubmatch(mail.Body)[1]
	}
}

// A softwarePasskey is a WebAuthn authenticator with one credential. Its value is the credential ID and the seed of its key.
type softwarePasskey [ed25519.SeedSize]byte

var encodeBase64URL = base64.RawURLEncoding.EncodeToString

// beginCeremony posts to the route that issues a challenge, and returns the client data and the start of the authenticator data.
func beginCeremony(f *floodFixture, sender, route string, ceremony protocol.CeremonyType, flags protocol.AuthenticatorFlags) (clientData, authenticatorData []byte) {
	var options struct{ Challenge string }
	response := f.sendRequest(sender, post, "/api/profile/"+route, nil, "Origin", floodOrigin)
	if response.Code == 200 { // otherwise the challenge is empty
		f.requireNoError(json.Unmarshal([]byte(decodeResponse[server.WebAuthnMessage](f.fixture, response).JSON), &options))
	}
	clientData, err := json.Marshal(protocol.CollectedClientData{Type: ceremony, Challenge: options.Challenge, Origin: floodOrigin})
	f.requireNoError(err)
	hostHash := sha256.Sum256([]byte("arrakis.test"))
	flags |= protocol.FlagUserPresent | protocol.FlagUserVerified
	return clientData, slices.Concat(hostHash[:], []byte{byte(flags)}, make([]byte, 4)) // the signature counter is 0
}

func (p softwarePasskey) encodeCredential(f *floodFixture, response map[string]string) server.WebAuthnMessage {
	id := encodeBase64URL(p[:])
	document, err := json.Marshal(map[string]any{"id": id, "rawId": id, "type": "public-key", "response": response})
	f.requireNoError(err)
	return server.WebAuthnMessage{JSON: string(document)}
}

// createRegistration returns the request that adds p to the host's profile.
func (p softwarePasskey) createRegistration(f *floodFixture) server.WebAuthnMessage {
	clientData, authenticatorData := beginCeremony(f, hostName, "passkey-options", protocol.CreateCeremony, protocol.FlagAttestedCredentialData)
	publicKey, err := webauthncbor.Marshal(map[int]any{ // the labels of RFC 9053: key type, algorithm, curve and x
		1: webauthncose.OctetKey, 3: webauthncose.AlgEdDSA, -1: webauthncose.Ed25519, -2: []byte(ed25519.NewKeyFromSeed(p[:])[ed25519.SeedSize:]),
	})
	f.requireNoError(err)
	var modelID [16]byte
	attestation, err := webauthncbor.Marshal(map[string]any{
		"fmt": "none", "attStmt": map[string]any{}, "authData": slices.Concat(authenticatorData, modelID[:], []byte{0, byte(len(p))}, p[:], publicKey),
	})
	f.requireNoError(err)
	return p.encodeCredential(f, map[string]string{"clientDataJSON": encodeBase64URL(clientData), "attestationObject": encodeBase64URL(attestation)})
}

func (p softwarePasskey) register(f *floodFixture) {
	f.assertResponse(f.sendRequest(hostName, post, "/api/profile/passkeys", p.createRegistration(f), "Origin", floodOrigin), 204, "")
}

// createAssertion returns the request with which sender gets a link to the host's profile.
func (p softwarePasskey) createAssertion(f *floodFixture, sender string) server.WebAuthnMessage {
	clientData, authenticatorData := beginCeremony(f, sender, "passkey-challenge", protocol.AssertCeremony, 0)
	clientDataHash := sha256.Sum256(clientData)
	return p.encodeCredential(f, map[string]string{
		"clientDataJSON": encodeBase64URL(clientData), "authenticatorData": encodeBase64URL(authenticatorData),
		"signature":  encodeBase64URL(ed25519.Sign(ed25519.NewKeyFromSeed(p[:]), slices.Concat(authenticatorData, clientDataHash[:]))),
		"userHandle": encodeBase64URL([]byte(f.getHostProfileID())),
	})
}

func selectSignInRate(limits *server.Limits) *server.Rate { return &limits.SignIns }

var profileFloods = map[string]flood{
	"/api/profile": {
		selectRate: func(limits *server.Limits) *server.Rate { return &limits.NewProfiles }, expectedCount: reducedBurst,
		prepareRequest: numberGuestBody(`{"name":%q}`),
	},
	"/api/profile/delete": {cleanupDelay: profileTaskLifetime, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		f.createProfile(formatGuest(index))
		return formatGuest(index), server.ProfileNameRequest{Name: formatGuest(index)}
	}},
	"/api/profile/name":        {setUp: createHostProfile, expectedCount: allRequests, prepareRequest: numberBody(hostName, `{"name":"Name %03d"}`)},
	"/api/profile/preferences": newRepeatedFlood(createHostProfile, `{"default_orders":["quiet"]}`),
	"/api/profile/rule-sets": {
		setUp: createHostProfile, requestCount: profile.MaxRuleSets + maxMeasuredCount, expectedCount: profile.MaxRuleSets,
		prepareRequest: numberBody(hostName, `{"name":"%d","rule_set":{"factions":["atreides","harkonnen"]}}`),
	},
	"/api/profile/links":         newRepeatedFlood(createHostProfile, nil),
	"/api/profile/recovery-code": newRepeatedFlood(createHostProfile, nil),
	"/api/profile/sign-in": {
		setUp: createHostProfile, cleanupDelay: profileTaskLifetime, requestCount: profile.MaxDevices + maxMeasuredCount, expectedCount: allRequests,
		prepareRequest: func(f *floodFixture, index int) (string, any) {
			preview := f.sendRequest(formatGuest(index), post, signInPreviewPath, profile.Proof{RecoveryCode: f.secret})
			return formatGuest(index), profile.SignInRequest{RecoveryCode: f.secret, ConfirmedProfileID: decodeResponse[profile.SignInPreview](f.fixture, preview).ProfileID}
		},
	},
	"/api/profile/sign-out": {setUp: createHostProfile, cleanupDelay: profileTaskLifetime, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		f.signIn(formatGuest(index), hostName)
		return formatGuest(index), `{}`
	}},

	"/api/profile/passkey-options": newRepeatedFlood(createHostProfile, nil),
	"/api/profile/passkeys": {setUp: createHostProfile, expectedCount: profile.MaxPasskeys, prepareRequest: func(f *floodFixture, index int) (string, any) {
		return hostName, softwarePasskey{byte(index)}.createRegistration(f)
	}},
	"/api/profile/remove-passkey": {setUp: createHostProfile, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		softwarePasskey{byte(index)}.register(f)
		return hostName, server.PasskeyIDRequest{PasskeyID: f.getAccess(hostName).Passkeys[0].ID}
	}},
	"/api/profile/passkey-challenge": {selectRate: selectSignInRate, expectedCount: reducedBurst, prepareRequest: func(_ *floodFixture, index int) (string, any) {
		return formatGuest(index), nil
	}},
	"/api/profile/passkey-link": {
		setUp: func(f *floodFixture) {
			createHostProfile(f)
			softwarePasskey{}.register(f)
		},
		selectRate: selectSignInRate, expectedCount: reducedBurst / 2, // each challenge counts too
		prepareRequest: func(f *floodFixture, index int) (string, any) {
			return formatGuest(index), softwarePasskey{}.createAssertion(f, formatGuest(index))
		},
	},

	"/api/profile/availability": {
		setUp: createHostProfile, requestCount: holidayDayLimit + 2*maxMeasuredCount, expectedCount: holidayDayLimit,
		prepareRequest: func(f *floodFixture, _ int) (string, any) { return startHoliday(f, "/api/profile/availability") },
	},
	"/api/profile/discord": {setUp: createHostProfile, expectedCount: allRequests, prepareRequest: numberBody(hostName, discordFormat)},
	"/api/profile/push":    {setUp: createHostProfile, expectedCount: allRequests, prepareRequest: numberBody(hostName, pushFormat)},
	"/api/profile/mail": {
		sendsMail: true, setUp: setUpMail, expectedCount: dailyConfirmationLimit,
		prepareRequest: numberBody(hostName, `{"address":"%03d@mail.example"}`),
	},
	"/api/profile/mail from many profiles": {
		sendsMail: true, selectRate: func(limits *server.Limits) *server.Rate { return &limits.MailConfirmations },
		setUp: func(f *floodFixture) {
			setUpMail(f)
			f.createGuestProfiles(2 * reducedBurst)
		},
		requestCount: 2 * reducedBurst, expectedCount: reducedBurst, prepareRequest: numberGuestBody(`{"address":"%sx@mail.example"}`),
	},
	"/api/mail/confirm": {sendsMail: true, setUp: setUpMail, expectedCount: dailyConfirmationLimit, prepareRequest: func(f *floodFixture, index int) (string, any) {
		f.requestConfirmation(formatGuest(index) + "x@mail.example")
		return "", nil
	}},
	"/api/mail/unsubscribe": {sendsMail: true, expectedCount: allRequests, prepareRequest: repeatBody("", nil), setUp: func(f *floodFixture) {
		const address = "host@mail.example"
		mailer := f.enableMail()
		f.requestConfirmation(address)
		f.assertResponse(f.sendRequest("", post, "/api/mail/confirm"+f.query, nil), 204, "")
		f.query = "?token=" + mailer.CreateUnsubscribeToken(f.getHostProfileID(), address)
	}},
}
