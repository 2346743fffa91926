package server

import (
	"bytes"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/dune/game"
	"arrakis/dune/view"
	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

const get, post = http.MethodGet, http.MethodPost

// Info describes the configuration of the server to clients.
type Info struct {
	DefaultSettings  table.Settings `json:"defaults"`
	PushKey          string         `json:"push_key,omitempty" doc:"The application server key for Web Push."`
	HasWebhook       bool           `json:"webhook" doc:"Whether tables can announce whose turn it is."`
	CancelablePowers []table.Power  `json:"powers" doc:"What a Karama can cancel."`
	ShareURL         string         `json:"url,omitempty" doc:"The base of links for other people, if the address of this request may not reach them."`
}

// TableIDResponse holds the ID of a table that was created or found.
type TableIDResponse struct {
	ID string `json:"id"`
}

// UpdateParams identifies a table, and the number of log and chat lines that the client already has.
type UpdateParams struct {
	TableParams
	LogOffset  int `query:"log" default:"-1" doc:"Lines of the log to skip. Without it, no log is sent."`
	ChatOffset int `query:"chat" default:"-1" doc:"The same for the chat."`
}

func (s *Server) addLobbyRoutes() {
	addStreamRoute[tableview.Update](s, tablePath, "See a table", func(ctx context.Context, input *UpdateParams, response hub.PartSender) error {
		return s.hub.SendUpdate(ctx, input.newHubRequest(ctx), tableview.Cursor{LogLineCount: input.LogOffset, ChatLineCount: input.ChatOffset}, response)
	})
	addJSONRoute(s, get, "/api/server", "Learn what the server offers", func(ctx context.Context, _ *struct{}) (Info, error) {
		return Info{table.DefaultSettings(), s.config.PushKey, s.config.Webhook, table.ListCancellableAbilities(), s.config.Site.ResolveShareURL(getCaller(ctx).host)}, nil
	})
	addJSONRoute(s, get, "/api/tables", "List your tables and the public ones", func(ctx context.Context, _ *struct{}) (tableview.TableLists, error) {
		return s.hub.ListTables(ctx, getCaller(ctx).credential)
	})
	addJSONRoute(s, post, "/api/tables", "Open a table", s.createTable)
	addJSONRoute(s, get, "/api/codes/{code}", "Find a table by its code", s.findTableByCode)
	addJSONRoute(s, post, "/api/rule-sets/check", "Check a set of rules without a table", checkRuleSet)
	s.addPositionRoutes()
	addCommandRoute[table.JoinTable](s, "join", "Take a free seat")
	addCommandRoute[table.LeaveTable](s, "leave", "Give up a seat before the game")
	addCommandRoute[table.ChangeSettings](s, "settings", "Change the settings (host)")
	addCommandRoute[table.AddBot](s, "bots", "Seat bots (host)")
	addCommandRoute[table.PickFaction](s, "pick", "Pick a faction")
	addCommandRoute[table.TradeFaction](s, "trade", "Ask for, accept or decline a trade of factions")
	addCommandRoute[table.SetReady](s, "ready", "Answer the ready check")
	addCommandRoute[table.ReplaceHost](s, "host", "Replace a host who has gone")
	addBodylessCommandRoute(s, "start", "Start the game or its draft (host)", table.StartGame{})
}

func (s *Server) createTable(ctx context.Context, input *struct {
	IdempotencyParams
	Body table.CreateTable
},
) (TableIDResponse, error) {
	sender := getCaller(ctx)
	if err := s.enforcer.admitTable(sender.address); err != nil {
		return TableIDResponse{}, err
	}
	tableID, err := s.hub.CreateTable(ctx, input.attachKey(TableParams{}.newHubRequest(ctx), "create", &input.Body), input.Body)
	return TableIDResponse{tableID}, err
}

func (s *Server) findTableByCode(ctx context.Context, input *struct {
	Code string `path:"code" maxLength:"64"`
},
) (TableIDResponse, error) {
	if !s.enforcer.lookupLimiter.allow(getCaller(ctx).address) {
		return TableIDResponse{}, apierror.TooMany.Errorf("Your address has tried too many codes. Try again in a minute.")
	}
	tableID, err := s.hub.FindTableIDByCode(ctx, input.Code)
	return TableIDResponse{tableID}, err
}

func (s *Server) addGameRoutes() {
	addActionRoute(s, "moves", "Play a move", s.hub.PlayMove)
	addJSONRoute(s, post, tablePath+"/options", "Ask what a half-built move still needs", func(ctx context.Context, input *commandInput[table.OptionsQuery]) (game.Options, error) {
		return s.hub.ListOptions(ctx, input.newHubRequest(ctx), input.Body)
	})
	addJSONRoute(s, post, tablePath+"/legal-moves", "List whole legal moves", func(ctx context.Context, input *commandInput[game.MoveQuery]) (game.MovePage, error) {
		return s.hub.ListMoves(ctx, input.newHubRequest(ctx), input.Body)
	})
	addJSONRoute(s, get, tablePath+"/drafts", "List what you can add to the draft of your turn", func(ctx context.Context, input *TableParams) ([]game.Offer, error) {
		return s.hub.ListDraftOffers(ctx, input.newHubRequest(ctx))
	})
	addJSONRoute(s, get, tablePath+"/reactions", "List the reactions that you can order", func(ctx context.Context, input *TableParams) ([]game.Reaction, error) {
		return s.hub.ListReactions(ctx, input.newHubRequest(ctx))
	})
	addCommandRoute[table.SetHold](s, "hold", "Stop play at each window of a run")
	addCommandRoute[table.GiveOrder](s, "orders", "Give a secret standing order")
	addCommandRoute[table.CancelOrder](s, "cancel-order", "Withdraw an order")
	addCommandRoute[table.SetAlwaysAsk](s, "always-ask", "Be asked at every window of a slow table")
	addCommandRoute[table.SetPaused](s, "pause", "Pause or resume the game")
	addCommandRoute[table.ProposeMotion](s, "motions", "Take back a move, or call a vote")
	addCommandRoute[table.CastBallot](s, "ballots", "Answer the open vote")
	addCommandRoute[table.SendMessage](s, "chat", "Say something")
	addCommandRoute[table.OfferDeal](s, "offers", "Offer a deal")
	addCommandRoute[table.AnswerOffer](s, "replies", "Accept, decline or withdraw an offer")
	addCommandRoute[table.AskAlly](s, "ally-requests", "Ask a bot ally for something")
}

// SecretResponse holds the secret of a link or token. It is returned once, and the server stores only its hash.
type SecretResponse struct {
	Secret string `json:"secret"`
}

func (s *Server) addSeatRoutes() {
	addJSONRoute(s, post, tablePath+"/links", "Make a recovery link, a hand-over link or a token", func(ctx context.Context, input *commandInput[table.SecretRequest]) (SecretResponse, error) {
		secret, err := s.hub.CreateSecret(ctx, input.newHubRequest(ctx), input.Body)
		return SecretResponse{secret}, err
	})
	addCommandRoute[table.ClaimSeat](s, "claim", "Follow a recovery or hand-over link")
	addBodylessCommandRoute(s, "sign-out-others", "Sign out your seat's other devices, and end its links and token", table.SignOutOthers{})
	addCommandRoute[table.SetAutopilot](s, "autopilot", "Let a bot play your seat, or take it back")
	addCommandRoute[table.SetPushSubscription](s, "push", "Start or stop Web Push to this device")
	addActionRoute(s, "reports", "Report a problem to the operator", s.reportProblem)
}

func (s *Server) reportProblem(ctx context.Context, request hub.Request, report table.ReportProblem) error {
	if !s.enforcer.reportLimiter.allow(getCaller(ctx).address) {
		return apierror.TooMany.Errorf("Your address has reported too many problems. Try again in a minute.")
	}
	return s.hub.ReportProblem(ctx, request, report)
}

// ReplayParams identifies a finished game and the viewpoint of its replay.
type ReplayParams struct {
	TableParams
	Viewpoint tableview.Viewpoint `query:"as" default:"all" doc:"A faction, spectator or all."`
}

func (s *Server) addFinishedGameRoutes() {
	addJSONRoute(s, post, tablePath+"/rematch", "Open the next table for the same players", func(ctx context.Context, input *TableParams) (TableIDResponse, error) {
		tableID, err := s.hub.CreateRematch(ctx, input.newHubRequest(ctx), func() error { return s.enforcer.admitTable(getCaller(ctx).address) })
		return TableIDResponse{tableID}, err
	})
	addStreamRoute[[]tableview.LogLine](s, tablePath+"/replay", "Read a finished game's log", func(ctx context.Context, input *ReplayParams, response hub.PartSender) error {
		return s.hub.SendReplayLog(ctx, input.ID, input.Viewpoint, response)
	})
	type replayStepParams struct {
		ReplayParams
		Step int `path:"step"`
	}
	addJSONRoute(s, get, tablePath+"/replay/{step}", "See a finished game after a step", func(ctx context.Context, input *replayStepParams) (*view.View, error) {
		return s.hub.GetReplayView(ctx, input.ID, input.Viewpoint, input.Step)
	})
	exportOperation := newOperation(get, tablePath+"/export", "Download a finished game")
	exportOperation.Responses = map[string]*huma.Response{"200": {Description: "A file for `arrakis import`.", Content: map[string]*huma.MediaType{gzipContentType: {}}}}
	addRoute(s, exportOperation, s.exportGame)
	s.addUploadRoute()
}

const gzipContentType = "application/gzip"

type downloadOutput struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

func (s *Server) exportGame(ctx context.Context, input *TableParams) (*downloadOutput, error) {
	if !s.enforcer.lookupLimiter.allow(getCaller(ctx).address) {
		return nil, apierror.TooMany.Errorf("Your address has asked for too many files. Try again in a minute.")
	}
	var file bytes.Buffer // it is compressed, and a slow reader must not hold up other exports
	tableName, err := s.hub.ExportGame(ctx, input.ID, &file)
	return &downloadOutput{gzipContentType, formatAttachment(tableName, ".json.gz"), file.Bytes()}, err
}
