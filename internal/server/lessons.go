package server

import (
	"context"
	"slices"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/view"
	"arrakis/internal/apierror"
	"arrakis/lesson"
)

// LessonSummary is an item of the list of lessons.
type LessonSummary struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"about"`
}

// LessonStep is the text and the game state of a lesson at one step.
type LessonStep struct {
	LessonSummary
	StepIndex    int          `json:"step"`
	StepCount    int          `json:"steps"`
	NextLessonID string       `json:"next,omitempty" doc:"The lesson that follows this one, in the same edition."`
	Text         string       `json:"say"`
	Move         *game.Move   `json:"move,omitempty" doc:"The move that leads to the next step, if one is needed."`
	Game         *view.View   `json:"game"`
	Log          []game.Event `json:"log"`
}

// LessonStepParams holds the path parameters that identify a step of a lesson.
type LessonStepParams struct {
	ID        string `path:"id" maxLength:"64"`
	StepIndex int    `path:"step" minimum:"0"`
}

// MoveBody is a request or response body that holds a complete or partial move.
type MoveBody struct {
	Move game.Move `json:"move"`
}

func (s *Server) addLessonRoutes() {
	addJSONRoute(s, get, "/api/lessons", "List the lessons", listLessons)
	addJSONRoute(s, get, "/api/lessons/{id}/{step}", "See a lesson at a step", func(_ context.Context, input *LessonStepParams) (LessonStep, error) {
		step, _, err := input.loadStep()
		return step, err
	})
	addJSONRoute(s, post, "/api/lessons/{id}/{step}/options", "Ask what a half-built move in a lesson still needs", listLessonOptions)
	addJSONRoute(s, get, tablePath+"/hint", "Ask what a bot would do in your seat, in a game against bots", func(ctx context.Context, input *TableParams) (MoveBody, error) {
		move, err := s.hub.GetHint(ctx, input.newHubRequest(ctx))
		return MoveBody{move}, err
	})
}

func listLessons(context.Context, *struct{}) (summaries []LessonSummary, err error) {
	lessons, err := lesson.LoadAll()
	for _, item := range lessons {
		summaries = append(summaries, LessonSummary{item.ID, item.Title, item.Description})
	}
	return summaries, err
}

// loadStep plays the lesson up to the step, and returns the step and the game at that point.
func (p LessonStepParams) loadStep() (LessonStep, *game.Game, error) {
	lessons, err := lesson.LoadAll()
	if err != nil {
		return LessonStep{}, nil, err
	}
	i := slices.IndexFunc(lessons, func(item lesson.Lesson) bool { return item.ID == p.ID })
	if i < 0 || p.StepIndex >= len(lessons[i].Steps) {
		return LessonStep{}, nil, apierror.NotFound.Errorf("There is no such lesson, or it has no such step.")
	}
	item := &lessons[i]
	g, events, err := item.PlayToStep(p.StepIndex)
	if err != nil {
		return LessonStep{}, nil, err
	}
	step := LessonStep{
		LessonSummary: LessonSummary{item.ID, item.Title, item.Description}, StepIndex: p.StepIndex, StepCount: len(item.Steps),
		Text: item.Steps[p.StepIndex].Text, Move: item.Steps[p.StepIndex].Move, Game: dune.ViewOf(g, item.Learner), Log: events,
	}
	if i+1 < len(lessons) && catalog.EditionOf(lessons[i+1].Position.Rules) == g.Edition() {
		step.NextLessonID = lessons[i+1].ID
	}
	return step, g, nil
}

func listLessonOptions(_ context.Context, input *struct {
	LessonStepParams
	Body MoveBody
},
) (game.Options, error) {
	step, g, err := input.loadStep()
	if err != nil {
		return game.Options{}, err
	}
	input.Body.Move.By = step.Game.Viewer
	options, refusal := g.Options(&input.Body.Move)
	if refusal != nil {
		return options, refusal
	}
	return options, nil
}
