package server_test

import (
	"net/http"
	"testing"

	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/server"
)

func TestLessonRoutes(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		getStep := func(path string) server.LessonStep {
			return decodeResponse[server.LessonStep](f, f.sendRequest("ann", http.MethodGet, path, nil))
		}
		if step := getStep("/api/lessons/charity/1"); step.Move == nil || step.Move.Verb != verb.ClaimCharity || step.NextLessonID != "bidding" {
			f.Errorf("the second step of charity asks for %v and leads to %q", step.Move, step.NextLessonID)
		}
		shipmentBody := map[string]any{"move": map[string]any{"do": "ship", "from": "reserves", "forces": 4, "to": "tueks-sietch:5"}}
		if options := decodeResponse[game.Options](f, f.sendRequest("ann", http.MethodPost, "/api/lessons/movement/1/options", shipmentBody)); options.Preview.Cost != 4 {
			f.Errorf("4 forces to a stronghold cost %d", options.Preview.Cost)
		}
		f.assertResponse(f.sendRequest("ann", http.MethodPost, "/api/lessons/charity/1/options", shipmentBody), http.StatusUnprocessableEntity, "not possible")
		f.assertResponse(f.sendRequest("ann", http.MethodGet, "/api/lessons/charity/3", nil), http.StatusNotFound, "no such step")
		f.assertResponse(f.sendRequest("ann", http.MethodGet, "/api/lessons/chess/0", nil), http.StatusNotFound, "no such lesson")
		f.assertResponse(f.sendRequest("ann", http.MethodGet, "/api/lessons/charity/-1", nil), http.StatusUnprocessableEntity, "step")
	})
}
