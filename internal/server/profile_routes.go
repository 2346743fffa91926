package server

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/apierror"
	"arrakis/internal/profile"
)

const profilePath = "/api/profile"

// OwnProfileResponse holds the sender's profile.
type OwnProfileResponse struct {
	Profile *profile.Profile `json:"profile,omitempty" doc:"Missing for a guest."`
}

// ProfileNameRequest holds the name of a profile.
type ProfileNameRequest struct {
	Name string `json:"name"`
}

type bodyInput[B any] struct{ Body B }

// requireProfile returns the ID of the caller's profile, or an error for a guest.
func requireProfile(ctx context.Context) (profile.ID, error) {
	id := getCaller(ctx).ProfileID
	if id == "" {
		return "", apierror.Forbidden.Errorf("This device is not signed in to a profile.")
	}
	return id, nil
}

// addProfileRoute adds a JSON route that rejects guests, and passes the ID of the caller's profile to handler.
func addProfileRoute[I, B any](s *Server, method, path, summary string, handler func(context.Context, profile.ID, *I) (B, error)) {
	addJSONRoute(s, method, path, summary, func(ctx context.Context, input *I) (body B, err error) {
		id, err := requireProfile(ctx)
		if err != nil {
			return body, err
		}
		return handler(ctx, id, input)
	})
}

func (s *Server) addProfileRoutes() {
	profiles := s.config.Profiles
	addJSONRoute(s, get, profilePath, "See your profile", func(ctx context.Context, _ *struct{}) (OwnProfileResponse, error) {
		id := getCaller(ctx).ProfileID
		if id == "" {
			return OwnProfileResponse{}, nil
		}
		own, err := profiles.Get(ctx, id)
		return OwnProfileResponse{&own}, err
	})
	addJSONRoute(s, post, profilePath, "Make a profile, with the games of this device", s.createProfile)
	addProfileRoute(s, post, profilePath+"/name", "Rename your profile", func(ctx context.Context, id profile.ID, input *bodyInput[ProfileNameRequest]) (profile.Profile, error) {
		if err := profiles.Rename(ctx, id, input.Body.Name); err != nil {
			return profile.Profile{}, err
		}
		return profiles.Get(ctx, id)
	})
	addProfileRoute(s, get, profilePath+"/preferences", "See your preferences", func(ctx context.Context, id profile.ID, _ *struct{}) (profile.Preferences, error) {
		own, err := profiles.Get(ctx, id)
		return own.Preferences, err
	})
	addProfileRoute(s, post, profilePath+"/preferences", "Replace the preferences that the body names", s.updatePreferences)
	addProfileRoute(s, post, profilePath+"/rule-sets", "Save or delete a rule set", func(ctx context.Context, id profile.ID, input *bodyInput[profile.NamedRuleSet]) (profile.Preferences, error) {
		return profiles.UpdatePreferences(ctx, id, func(preferences *profile.Preferences) error {
			preferences.PutRuleSet(input.Body)
			return nil
		})
	})
	exportOperation := newOperation(get, profilePath+"/export", "Download all the data of your profile")
	exportOperation.Responses = map[string]*huma.Response{"200": {Description: "A JSON file.", Content: map[string]*huma.MediaType{"application/json": {}}}}
	addRoute(s, exportOperation, s.exportProfile)
	addProfileActionRoute(s, "delete", "Delete your profile, whose name confirms it", func(ctx context.Context, sender caller, input *bodyInput[ProfileNameRequest]) error {
		return profiles.Delete(ctx, sender.ProfileID, input.Body.Name)
	})
	s.addSignInRoutes()
}

func (s *Server) exportProfile(ctx context.Context, _ *struct{}) (*downloadOutput, error) {
	if _, err := requireProfile(ctx); err != nil {
		return nil, err
	}
	sender := getCaller(ctx)
	if !s.enforcer.lookupLimiter.allow(sender.address) {
		return nil, apierror.TooMany.Errorf("Your address has asked for too many files. Try again in a minute.")
	}
	export, err := s.config.Profiles.Export(ctx, sender.Identity)
	if err != nil {
		return nil, err
	}
	file, err := json.MarshalIndent(export, "", "  ")
	return &downloadOutput{"application/json", `attachment; filename="arrakis-profile.json"`, file}, err
}

func (s *Server) createProfile(ctx context.Context, input *bodyInput[ProfileNameRequest]) (profile.Created, error) {
	sender := getCaller(ctx)
	if !s.enforcer.newProfileLimiter.allow(sender.address) {
		return profile.Created{}, apierror.TooMany.Errorf("Your address has made too many profiles. Try again in a minute.")
	}
	return s.config.Profiles.Create(ctx, sender.toGuest(), input.Body.Name)
}

// preferencesPatch is a profile.Preferences that is kept as JSON, to tell an empty field from a missing one.
type preferencesPatch []byte

func (p *preferencesPatch) UnmarshalJSON(document []byte) error {
	*p = bytes.Clone(document)
	return decodeRequest(document, new(profile.Preferences))
}

// Schema implements huma.SchemaProvider.
func (preferencesPatch) Schema(registry huma.Registry) *huma.Schema {
	return registry.Schema(reflect.TypeFor[profile.Preferences](), true, "")
}

func (s *Server) updatePreferences(ctx context.Context, id profile.ID, input *bodyInput[preferencesPatch]) (profile.Preferences, error) {
	return s.config.Profiles.UpdatePreferences(ctx, id, func(preferences *profile.Preferences) error { return preferences.ReplaceFields(input.Body) })
}
