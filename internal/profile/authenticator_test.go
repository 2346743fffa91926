package profile_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"net/url"
	"slices"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/protocol/webauthncbor"

	"arrakis/internal/profile"
)

// authenticator is a software WebAuthn authenticator with one ES256 key.
type authenticator struct {
	key            *ecdsa.PrivateKey
	credentialID   []byte
	profileID      profile.ID
	signatureCount uint32
}

func newAuthenticator(id profile.ID) *authenticator {
	return &authenticator{key: must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), credentialID: []byte(rand.Text()), profileID: id}
}

var encodeBase64 = base64.RawURLEncoding.EncodeToString

func encodeClientData(ceremony protocol.CeremonyType, options []byte, origin string) []byte {
	var request struct{ Challenge string }
	mustSucceed(json.Unmarshal(options, &request))
	return must(json.Marshal(map[string]any{"type": ceremony, "challenge": request.Challenge, "origin": origin}))
}

func (a *authenticator) encodeAuthenticatorData(origin string, flags protocol.AuthenticatorFlags) []byte {
	a.signatureCount++
	hostHash := sha256.Sum256([]byte(must(url.Parse(origin)).Hostname()))
	return binary.BigEndian.AppendUint32(append(hostHash[:], byte(flags|protocol.FlagUserPresent|protocol.FlagUserVerified)), a.signatureCount)
}

func (a *authenticator) encodeCredential(response map[string]string) []byte {
	id := encodeBase64(a.credentialID)
	return must(json.Marshal(map[string]any{"id": id, "rawId": id, "type": "public-key", "response": response}))
}

// createCredential is navigator.credentials.create.
func (a *authenticator) createCredential(options []byte, origin string) []byte {
	point := must(a.key.PublicKey.Bytes())
	coseKey := must(webauthncbor.Marshal(map[int]any{1: 2, 3: -7, -1: 1, -2: point[1:33], -3: point[33:]})) // RFC 9053: EC2, ES256, P-256, x, y
	data := slices.Concat(a.encodeAuthenticatorData(origin, protocol.FlagAttestedCredentialData),
		make([]byte, 16), []byte{0, byte(len(a.credentialID))}, a.credentialID, coseKey)
	return a.encodeCredential(map[string]string{
		"clientDataJSON":    encodeBase64(encodeClientData(protocol.CreateCeremony, options, origin)),
		"attestationObject": encodeBase64(must(webauthncbor.Marshal(map[string]any{"fmt": "none", "attStmt": map[string]any{}, "authData": data}))),
	})
}

// signChallenge is navigator.credentials.get.
func (a *authenticator) signChallenge(options []byte, origin string) []byte {
	clientData, data := encodeClientData(protocol.AssertCeremony, options, origin), a.encodeAuthenticatorData(origin, 0)
	clientDataHash := sha256.Sum256(clientData)
	digest := sha256.Sum256(slices.Concat(data, clientDataHash[:]))
	return a.encodeCredential(map[string]string{
		"clientDataJSON": encodeBase64(clientData), "authenticatorData": encodeBase64(data),
		"signature": encodeBase64(must(ecdsa.SignASN1(rand.Reader, a.key, digest[:]))), "userHandle": encodeBase64([]byte(a.profileID)),
	})
}
