package server

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mileusna/useragent"

	"arrakis/internal/apierror"
	"arrakis/internal/profile"
)

// AccessResponse lists what can open the sender's profile.
type AccessResponse struct {
	Devices  []profile.DeviceSummary  `json:"devices"`
	Passkeys []profile.PasskeySummary `json:"passkeys"`
}

// SignOutRequest selects a device of the sender's profile.
type SignOutRequest struct {
	DeviceID string `json:"device,omitempty" doc:"By default the sender."`
}

// PasskeyIDRequest selects a passkey of the sender's profile.
type PasskeyIDRequest struct {
	PasskeyID string `json:"passkey"`
}

// WebAuthnMessage carries a document that the WebAuthn specification defines.
type WebAuthnMessage struct {
	JSON string `json:"json" doc:"Options for the browser, or the credential that it returns, as a JSON text."`
}

// OriginParams holds the origin of the page, which is the relying party of its passkeys.
type OriginParams struct {
	Origin string `header:"Origin" maxLength:"300"`
}

type webAuthnInput struct {
	OriginParams
	Body WebAuthnMessage
}

// toGuest labels the caller by its browser and operating system, such as "Firefox on Android".
func (c caller) toGuest() profile.Guest {
	const maxNameLength = 40
	agent := useragent.Parse(c.userAgent)
	label := fmt.Sprintf("%.*s", maxNameLength, cmp.Or(agent.Name, "Unknown browser"))
	if agent.OS != "" {
		label += " on " + agent.OS
	}
	return profile.Guest{Device: c.Device, Label: label}
}

// addSignInRoute adds a POST route below profilePath that guests can call, within the limit on guesses.
func addSignInRoute[I, B any](s *Server, routeName, summary string, handler func(context.Context, caller, *I) (B, error)) {
	addJSONRoute(s, post, profilePath+"/"+routeName, summary, func(ctx context.Context, input *I) (body B, err error) {
		sender := getCaller(ctx)
		if !s.enforcer.signInLimiter.allow(sender.address) {
			return body, apierror.TooMany.Errorf("Your address has tried to sign in too often. Try again in a minute.")
		}
		return handler(ctx, sender, input)
	})
}

// addProfileActionRoute adds a POST route below profilePath that rejects guests, and whose response has no body.
func addProfileActionRoute[I any](s *Server, routeName, summary string, execute func(context.Context, caller, *I) error) {
	addRoute(s, newOperation(post, profilePath+"/"+routeName, summary), func(ctx context.Context, input *I) (*struct{}, error) {
		if _, err := requireProfile(ctx); err != nil {
			return nil, err
		}
		return nil, execute(ctx, getCaller(ctx), input)
	})
}

func (s *Server) addSignInRoutes() {
	profiles := s.config.Profiles
	addProfileRoute(s, get, profilePath+"/access", "List your devices and passkeys", func(ctx context.Context, id profile.ID, _ *struct{}) (AccessResponse, error) {
		devices, devicesErr := profiles.ListDevices(ctx, getCaller(ctx).Identity)
		passkeys, passkeysErr := profiles.ListPasskeys(ctx, id)
		return AccessResponse{Devices: devices, Passkeys: passkeys}, cmp.Or(devicesErr, passkeysErr)
	})
	addProfileRoute(s, post, profilePath+"/links", "Make a link that signs one device in", func(ctx context.Context, _ profile.ID, _ *struct{}) (profile.DeviceLink, error) {
		return profiles.CreateDeviceLink(ctx, getCaller(ctx).Identity)
	})
	addProfileRoute(s, post, profilePath+"/recovery-code", "Replace your recovery code", func(ctx context.Context, _ profile.ID, _ *struct{}) (SecretResponse, error) {
		code, err := profiles.ReplaceRecoveryCode(ctx, getCaller(ctx).Identity)
		return SecretResponse{code}, err
	})
	addSignInRoute(s, "sign-in-preview", "See what a sign-in would do", func(ctx context.Context, sender caller, input *bodyInput[profile.Proof]) (profile.SignInPreview, error) {
		return profiles.PreviewSignIn(ctx, sender.Identity, input.Body)
	})
	addSignInRoute(s, "sign-in", "Sign this device in, with its games", func(ctx context.Context, sender caller, input *bodyInput[profile.SignInRequest]) (profile.Profile, error) {
		return profiles.SignIn(ctx, sender.toGuest(), input.Body)
	})
	addProfileRoute(s, post, profilePath+"/sign-out", "Sign a device out. If it is another, and made the recovery code, get a new one", func(ctx context.Context, _ profile.ID, input *bodyInput[SignOutRequest]) (SecretResponse, error) {
		code, err := profiles.SignOut(ctx, getCaller(ctx).Identity, input.Body.DeviceID)
		return SecretResponse{code}, err
	})
	s.addPasskeyRoutes()
}

func (s *Server) addPasskeyRoutes() {
	profiles := s.config.Profiles
	addProfileRoute(s, post, profilePath+"/passkey-options", "Begin to add a passkey", func(ctx context.Context, _ profile.ID, input *OriginParams) (WebAuthnMessage, error) {
		options, err := profiles.BeginPasskeyRegistration(ctx, getCaller(ctx).Identity, input.Origin)
		return WebAuthnMessage{string(options)}, err
	})
	addProfileActionRoute(s, "passkeys", "Add a passkey", func(ctx context.Context, sender caller, input *webAuthnInput) error {
		return profiles.FinishPasskeyRegistration(ctx, sender.Identity, input.Origin, sender.toGuest().Label, []byte(input.Body.JSON))
	})
	addProfileActionRoute(s, "remove-passkey", "Remove a passkey", func(ctx context.Context, sender caller, input *bodyInput[PasskeyIDRequest]) error {
		return profiles.RemovePasskey(ctx, sender.ProfileID, input.Body.PasskeyID)
	})
	addSignInRoute(s, "passkey-challenge", "Begin to sign in with a passkey", func(ctx context.Context, sender caller, input *OriginParams) (WebAuthnMessage, error) {
		options, err := profiles.BeginPasskeyLogin(ctx, sender.Identity, input.Origin)
		return WebAuthnMessage{string(options)}, err
	})
	addSignInRoute(s, "passkey-link", "Exchange a passkey's signature for a device link", func(ctx context.Context, sender caller, input *webAuthnInput) (profile.DeviceLink, error) {
		return profiles.FinishPasskeyLogin(ctx, sender.Identity, input.Origin, []byte(input.Body.JSON))
	})
}
