package server

import (
	"context"
	"fmt"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/partial"
	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/table"
	"arrakis/scenario"
)

// PositionReport is the result of checking a position.
type PositionReport struct {
	Scenario   string              `json:"scenario" doc:"The position as a scenario without moves, with every name in its standard spelling."`
	HasMore    bool                `json:"more,omitempty" doc:"The text goes on after its first scenario, which alone was read."`
	Problem    string              `json:"problem,omitempty" doc:"Why the position is impossible."`
	HasSecrets bool                `json:"secrets,omitempty" doc:"It sets secrets other than spice, which the players will be told."`
	Components *PositionComponents `json:"components,omitempty" doc:"Missing if its rules or seats are impossible."`
}

// PositionComponents lists what a game with a position's rules and factions contains.
type PositionComponents struct {
	Opening        string                       `json:"opening" doc:"A scenario with the pieces as they are after setup."`
	LastTurn       int                          `json:"last_turn"`
	Cards          []string                     `json:"cards"`
	SpiceCards     []string                     `json:"spice_cards"`
	Traitors       []string                     `json:"traitors"`
	ForceLocations []string                     `json:"locations" doc:"Where forces can be."`
	Factions       map[string]FactionComponents `json:"factions"`
}

// FactionComponents lists the kinds of piece that one faction has.
type FactionComponents struct {
	Leaders        []string `json:"leaders"`
	HasElite       bool     `json:"elite,omitempty"`
	HasAdvisors    bool     `json:"advisors,omitempty"`
	HasFaceDancers bool     `json:"face_dancers,omitempty"`
	HasPrediction  bool     `json:"prediction,omitempty"`
}

// PositionTableRequest asks for a new table at a position.
type PositionTableRequest struct {
	HostName string `json:"name" doc:"The host's."`
	Scenario string `json:"scenario" doc:"The text of a scenario. Its moves and chance are ignored."`
}

func (s *Server) addPositionRoutes() {
	addJSONRoute(s, post, tablePath+"/play-from", "Open a table at a step of a finished game", s.createTableFromReplay)
	addJSONRoute(s, post, "/api/positions/tables", "Open a table at a position", s.createTableFromPosition)
	checkOperation := newOperation(post, "/api/positions/check", "Read and check a position")
	checkOperation.MaxBodyBytes = scenario.MaxScenarioBytes
	addRoute(s, checkOperation, checkPosition)
}

func (s *Server) createTableFromReplay(ctx context.Context, input *commandInput[hub.ReplayTableRequest]) (TableIDResponse, error) {
	request := input.attachKey(input.newHubRequest(ctx), "play-from "+input.ID, &input.Body)
	tableID, err := s.hub.CreateTableFromReplay(ctx, request, input.Body, func() error { return s.enforcer.admitTable(getCaller(ctx).address) })
	return TableIDResponse{tableID}, err
}

func (s *Server) createTableFromPosition(ctx context.Context, input *struct {
	IdempotencyParams
	Body PositionTableRequest
},
) (TableIDResponse, error) {
	if err := s.enforcer.admitTable(getCaller(ctx).address); err != nil {
		return TableIDResponse{}, err
	}
	position, _, err := readPosition([]byte(input.Body.Scenario))
	if err != nil {
		return TableIDResponse{}, err
	}
	command, err := table.NewEditorTableCommand(input.Body.HostName, &position)
	if err != nil {
		return TableIDResponse{}, err
	}
	tableID, err := s.hub.CreateTable(ctx, input.attachKey(TableParams{}.newHubRequest(ctx), "create-at-position", &input.Body), command)
	return TableIDResponse{tableID}, err
}

func readPosition(file []byte) (position partial.Position, hasMore bool, err error) {
	position, hasMore, err = scenario.ReadPosition(file)
	if err != nil {
		err = apierror.Invalid.Errorf("That is not a readable position: %v.", err)
	}
	return position, hasMore, err
}

func checkPosition(_ context.Context, input *struct {
	RawBody []byte `contentType:"text/plain"`
},
) (*bodyOutput[PositionReport], error) {
	position, hasMore, err := readPosition(input.RawBody)
	if err != nil {
		return nil, err
	}
	report := PositionReport{Scenario: formatScenario(&position), HasMore: hasMore, HasSecrets: position.HasSecrets()}
	if _, err := table.NewEditorTableCommand("", &position); err != nil {
		report.Problem = err.Error()
	}
	if reference, err := position.NewReferenceGame(); err == nil { // otherwise report.Problem is set
		report.Components = listComponents(reference)
	}
	return &bodyOutput[PositionReport]{report}, nil
}

func formatScenario(position *partial.Position) string {
	return string(dune.Rules().Codec().Append(nil, position))
}

func listComponents(reference *game.Game) *PositionComponents {
	components := &PositionComponents{
		Opening: formatScenario(new(partial.BuildOpening(reference))), LastTurn: reference.FinalTurn(),
		Cards: formatNames(reference.AllCards().Distinct().List()), SpiceCards: formatNames(enum.SetOf(reference.SpiceDeck.List()...).List()),
		Traitors: formatNames(reference.AllTraitors().List()), ForceLocations: formatNames(reference.ValidLocations().List()),
		Factions: map[string]FactionComponents{},
	}
	for p := range reference.AllPlayers() {
		components.Factions[p.Faction.String()] = FactionComponents{
			Leaders: formatNames(p.Leaders.List()), HasElite: reference.OwnedForces(p.Faction).Elite > 0,
			HasAdvisors:    p.Faction.Sheet().HasAdvisors && reference.UsesAdvancedPart(catalog.AdvisorsPart),
			HasFaceDancers: !p.FaceDancers.IsEmpty(), HasPrediction: p.Prediction.Turn != 0,
		}
	}
	return components
}

func formatNames[T fmt.Stringer](pieces []T) []string {
	names := make([]string, len(pieces))
	for i, piece := range pieces {
		names[i] = piece.String()
	}
	return names
}
