package server

import (
	"context"
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/league"
	"arrakis/internal/league/spreadsheet"
	"arrakis/internal/profile"
)

const leaguePath = "/api/leagues/{id}"

// LeagueParams holds the path parameter that identifies a league.
type LeagueParams struct {
	ID string `path:"id" maxLength:"64"`
}

func (p LeagueParams) newRequest(ctx context.Context) league.Request {
	return league.Request{LeagueID: p.ID, ProfileID: getCaller(ctx).ProfileID}
}

// SeasonParams identifies a season of a league.
type SeasonParams struct {
	LeagueParams
	SeasonNumber int `query:"season" doc:"From 1. By default the current one."`
}

func (p SeasonParams) newQuery(ctx context.Context) league.Query {
	return league.Query{LeagueID: p.ID, SeasonNumber: p.SeasonNumber, ProfileID: getCaller(ctx).ProfileID}
}

// LeagueIDResponse holds the ID of a new league.
type LeagueIDResponse struct {
	ID string `json:"id"`
}

// attachLeagueKey adds the key to request, together with routeName and the decoded body.
func (k IdempotencyParams) attachLeagueKey(request league.Request, routeName string, body any) league.Request {
	if k.Key != "" {
		encoded, _ := json.Marshal(body) // a body that cannot be encoded is invalid, and is never committed
		request.IdempotencyKey = k.Key + " " + routeName + " " + string(encoded)
	}
	return request
}

func (s *Server) addLeagueRoutes() {
	leagues := s.config.Leagues
	addJSONRoute(s, get, "/api/leagues", "List your leagues", func(ctx context.Context, _ *struct{}) ([]league.Listing, error) {
		return leagues.List(ctx, getCaller(ctx).ProfileID)
	})
	addProfileRoute(s, post, "/api/leagues", "Found a league", s.createLeague)
	s.addLeagueQueryRoutes()
	s.addLeagueMemberRoutes()
	addLeagueCommandRoute[league.ChangeSettings](s, "settings", "Change the settings (organiser)")
	addLeagueCommandRoute[league.StartSeason](s, "seasons", "Start the next season (organiser)")
	addLeagueCommandRoute[league.MakeRound](s, "rounds", "Pair the next round and make its tables (organiser)")
	addLeagueCommandRoute[league.PublishRound](s, "publish-round", "Make the tables of a draft (organiser)")
	addLeagueCommandRoute[league.WithdrawRound](s, "withdraw-round", "Delete the last round before it begins (organiser)")
	addLeagueCommandRoute[league.EditPairings](s, "pairings", "Edit the pairings of a round (organiser)")
	addLeagueCommandRoute[league.EnterResult](s, "results", "Enter or amend a result (organiser)")
	addLeagueCommandRoute[league.DeleteLeague](s, "delete", "Delete a league (organiser)")
}

func (s *Server) createLeague(ctx context.Context, id profile.ID, input *struct {
	IdempotencyParams
	Body league.CreateLeague
},
) (LeagueIDResponse, error) {
	if err := s.enforcer.admitLeagueChange(getCaller(ctx).address); err != nil {
		return LeagueIDResponse{}, err
	}
	leagueID, err := s.config.Leagues.Create(ctx, input.attachLeagueKey(league.Request{ProfileID: id}, "create", input.Body), input.Body)
	return LeagueIDResponse{leagueID}, err
}

// maxLeagueBodyBytes leaves room for the pairings of league.MaxMembers members.
const maxLeagueBodyBytes = 256 << 10

// addLeagueCommandRoute adds a POST route below leaguePath that executes its body.
func addLeagueCommandRoute[C league.Command](s *Server, routeName, summary string) {
	operation := newOperation(post, leaguePath+"/"+routeName, summary)
	operation.MaxBodyBytes = maxLeagueBodyBytes
	addRoute(s, operation, func(ctx context.Context, input *struct {
		LeagueParams
		IdempotencyParams
		Body C
	},
	) (*struct{}, error) {
		if _, err := requireProfile(ctx); err != nil {
			return nil, err
		}
		switch any(input.Body).(type) {
		case league.MakeRound, league.EditPairings: // each counts once, however many tables it makes
			if err := s.enforcer.admitLeagueChange(getCaller(ctx).address); err != nil {
				return nil, err
			}
		}
		return nil, s.config.Leagues.Execute(ctx, input.attachLeagueKey(input.newRequest(ctx), routeName, input.Body), input.Body)
	})
}

func (s *Server) addLeagueQueryRoutes() {
	leagues := s.config.Leagues
	addJSONRoute(s, get, leaguePath, "See a league's standings and one round", func(ctx context.Context, input *struct {
		SeasonParams
		RoundNumber int `query:"round" doc:"From 1. By default the last."`
	},
	) (league.View, error) {
		return leagues.GetView(ctx, input.newQuery(ctx), input.RoundNumber)
	})
	addJSONRoute(s, get, leaguePath+"/games", "List a member's games", func(ctx context.Context, input *struct {
		SeasonParams
		MemberID league.MemberID `query:"member"`
	},
	) ([]league.TableView, error) {
		return leagues.ListMemberTables(ctx, input.newQuery(ctx), input.MemberID)
	})
	addJSONRoute(s, get, leaguePath+"/log", "Read the organisers' changes (member)", func(ctx context.Context, input *SeasonParams) ([]league.LogLine, error) {
		return leagues.GetLog(ctx, input.newQuery(ctx))
	})
	addCSVRoute(s, "standings.csv", "Download the standings", func(ctx context.Context, input *csvInput) ([]byte, error) {
		return leagues.ExportStandings(ctx, input.newQuery(ctx), input.getSeparator())
	})
	addCSVRoute(s, "results.csv", "Download the results", func(ctx context.Context, input *csvInput) ([]byte, error) {
		return leagues.ExportResults(ctx, input.newQuery(ctx), input.getSeparator(), s.resolveBaseURL(getCaller(ctx)))
	})
}

type csvInput struct {
	SeasonParams
	Separator string `query:"separator" enum:"comma,semicolon" default:"comma" doc:"With semicolons, numbers have a decimal comma."`
}

func (c *csvInput) getSeparator() rune {
	if c.Separator == "semicolon" {
		return ';'
	}
	return ','
}

func addCSVRoute(s *Server, fileName, summary string, export func(context.Context, *csvInput) ([]byte, error)) {
	operation := newOperation(get, leaguePath+"/"+fileName, summary)
	operation.Responses = map[string]*huma.Response{"200": {Description: "UTF-8, with a byte order mark.", Content: map[string]*huma.MediaType{"text/csv": {}}}}
	addRoute(s, operation, func(ctx context.Context, input *csvInput) (*downloadOutput, error) {
		file, err := export(ctx, input)
		return &downloadOutput{"text/csv; charset=utf-8", `attachment; filename="` + fileName + `"`, file}, err
	})
}

func (s *Server) addLeagueMemberRoutes() {
	leagues := s.config.Leagues
	addJSONRoute(s, post, leaguePath+"/invitation", "Make an invitation, which ends the previous one (organiser)", func(ctx context.Context, input *LeagueParams) (SecretResponse, error) {
		secret, err := leagues.CreateInvitation(ctx, input.newRequest(ctx))
		return SecretResponse{secret}, err
	})
	addLeagueCommandRoute[league.RevokeInvitation](s, "revoke-invitation", "End the invitation (organiser)")
	addJSONRoute(s, post, leaguePath+"/read-invitation", "See what an invitation is for", func(ctx context.Context, input *struct {
		LeagueParams
		Body SecretResponse
	},
	) (league.Invitation, error) {
		return leagues.GetInvitation(ctx, SeasonParams{LeagueParams: input.LeagueParams}.newQuery(ctx), input.Body.Secret)
	})
	addLeagueCommandRoute[league.JoinLeague](s, "join", "Join by invitation, or claim a roster entry")
	addLeagueCommandRoute[league.AnswerClaims](s, "claims", "Approve or reject claims (organiser)")
	addLeagueCommandRoute[league.UpdateMember](s, "members", "Change a member, sit out or leave")

	rosterOperation := newOperation(post, leaguePath+"/roster", "Add the names in a text or CSV file (organiser)")
	rosterOperation.MaxBodyBytes = spreadsheet.MaxRosterBytes
	addRoute(s, rosterOperation, func(ctx context.Context, input *struct {
		LeagueParams
		IsPreview bool   `query:"preview" doc:"Only report what would be added."`
		RawBody   []byte `contentType:"text/csv"`
	},
	) (*bodyOutput[league.RosterReport], error) {
		report, err := leagues.ImportRoster(ctx, input.newRequest(ctx), input.RawBody, input.IsPreview)
		return &bodyOutput[league.RosterReport]{report}, err
	})
}
