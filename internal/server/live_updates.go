package server

import (
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/hub"
	"arrakis/internal/tableview"
)

const (
	livePath           = tablePath + "/live"
	socketCloseTimeout = 2 * time.Second
)

var viewFormatsByEditsParameter = map[string]hub.ViewFormat{"": hub.WholeViews, "false": hub.WholeViews, "true": hub.ViewEdits}

func (s *Server) documentLiveRoute() {
	operation := newOperation(get, livePath, "Follow a table by WebSocket")
	operation.Description = "Each text message is an Update, or with edits an EditUpdate. Send nothing. A refusal closes with 4000 plus its HTTP status."
	editsParameter := &huma.Param{Name: "edits", In: "query", Description: "Send the changes to the view instead of the whole view.", Schema: &huma.Schema{Type: huma.TypeBoolean}}
	operation.Parameters = append(slices.Clone(s.OpenAPI().Paths[tablePath].Get.Parameters), editsParameter)
	updateSchema := new(huma.Schema)
	for _, updateType := range []reflect.Type{reflect.TypeFor[tableview.Update](), reflect.TypeFor[tableview.EditUpdate]()} {
		updateSchema.OneOf = append(updateSchema.OneOf, s.OpenAPI().Components.Schemas.Schema(updateType, true, ""))
	}
	operation.Responses = map[string]*huma.Response{"101": {Description: "Updates follow.", Content: map[string]*huma.MediaType{"application/json": {Schema: updateSchema}}}}
	s.OpenAPI().AddOperation(&operation)
}

func (s *Server) serveLiveUpdates(w http.ResponseWriter, r *http.Request) {
	cursor, err := parseCursor(r)
	if err != nil {
		writeProblem(w, http.StatusUnprocessableEntity, "log and chat are whole numbers.")
		return
	}
	format, isKnown := viewFormatsByEditsParameter[r.URL.Query().Get("edits")]
	if !isKnown {
		writeProblem(w, http.StatusUnprocessableEntity, "edits is true or false.")
		return
	}
	sender := getCaller(r.Context())
	release, err := s.enforcer.acquireSocketSlot(sender.address)
	if err != nil {
		problem := toProblem(r.Context(), err)
		writeProblem(w, problem.Status, problem.Detail)
		return
	}
	s.socketWaitGroup.Add(1)
	releaseSocket := func() { release(); s.socketWaitGroup.Done() }
	connection, err := acceptSocket(w, r)
	if err != nil {
		releaseSocket()
		return
	}
	s.hub.Subscribe(s.watchIdentity(connection.ctx, sender), hub.Request{TableID: r.PathValue("id"), Credential: sender.credential, Device: sender.Device}, cursor, format, connection)
	// Returning from the handler frees the request and its large stack, which the garbage collector would otherwise keep scanning.
	go func() {
		defer releaseSocket()
		connection.readUntilClosed()
	}()
}

// WaitForSockets waits up to socketCloseTimeout for the WebSockets, which outlive the HTTP server, to send their close frames.
func (s *Server) WaitForSockets() {
	done := make(chan struct{})
	go func() {
		s.socketWaitGroup.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(socketCloseTimeout):
	}
}

func parseCursor(r *http.Request) (tableview.Cursor, error) {
	cursor := tableview.Cursor{LogLineCount: -1, ChatLineCount: -1}
	for name, offset := range map[string]*int{"log": &cursor.LogLineCount, "chat": &cursor.ChatLineCount} {
		if text := r.URL.Query().Get(name); text != "" {
			count, err := strconv.Atoi(text)
			if err != nil {
				return cursor, err
			}
			*offset = count
		}
	}
	return cursor, nil
}
