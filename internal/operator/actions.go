package operator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// RunAudited writes an audit entry and then calls run. If run fails, it writes a second entry.
func RunAudited(ctx context.Context, s *store.Store, actor, action, target string, run func() error) error {
	if err := s.AuditLog().Add(ctx, actor, action, target); err != nil {
		return err
	}
	if err := run(); err != nil {
		return errors.Join(err, s.AuditLog().Add(context.WithoutCancel(ctx), actor, action+": failed", target))
	}
	return nil
}

// runTableAction executes the action submitted from a table's admin page.
func (n *Node) runTableAction(r *adminRequest) error {
	ctx := r.Context()
	action := r.PostForm.Get("action")
	game, err := n.store.LoadSummary(ctx, r.PathValue("id"))
	if err != nil {
		return err
	}
	target := fmt.Sprintf("%s (%s)", game.Name, game.ID)
	redirectPath := "/admin/tables/" + url.PathEscape(game.ID)
	seat, err := strconv.Atoi(r.PostForm.Get("seat"))
	if err != nil {
		seat = -1
	} else {
		target += fmt.Sprintf(", seat %d", seat)
	}
	newOperationFunc := func(operation table.Operation) func() error {
		return func() error { return n.hub.ExecuteOperation(ctx, game.ID, operation) }
	}
	var recoverySecret string
	run := map[string]func() error{
		"pause":             newOperationFunc(table.FreezeGame{}),
		"resume":            newOperationFunc(table.UnfreezeGame{}),
		"close":             newOperationFunc(table.CloseTable{}),
		"archive":           newOperationFunc(table.ArchiveTable{}),
		"mute":              newOperationFunc(table.MuteSeat{SeatIndex: seat, IsMuted: true}),
		"unmute":            newOperationFunc(table.MuteSeat{SeatIndex: seat}),
		"mute spectators":   newOperationFunc(table.MuteSpectators{IsMuted: true}),
		"unmute spectators": newOperationFunc(table.MuteSpectators{}),
		"give to bot":       newOperationFunc(table.ReplaceWithBot{SeatIndex: seat}),
		"delete":            func() error { return n.store.DeleteGame(ctx, game.ID) },
		"reissue": func() (err error) {
			recoverySecret, err = n.hub.ReissueSeat(ctx, game.ID, seat)
			return err
		},
		"repair": func() error {
			_, err := hub.RepairGame(ctx, n.store, game.ID)
			return err
		},
	}[action]
	if run == nil {
		return apierror.Invalid.Errorf("There is no action %.40q.", action)
	}
	if err := RunAudited(ctx, n.store, r.adminName, action, target, run); err != nil {
		return err
	}
	switch action {
	case "reissue":
		link := fmt.Sprintf("%s/t/%s#recovery=%s", cmp.Or(n.Site.ResolveShareURL(r.Host), r.URL.Scheme+"://"+r.Host), game.ID, recoverySecret)
		r.renderPage(http.StatusOK, "reissued", map[string]any{"Link": link, "Back": redirectPath})
		return nil
	case "delete":
		redirectPath = "/admin"
	}
	return r.redirectTo(redirectPath)
}

func (n *Node) dismissReport(r *adminRequest) error {
	ctx := r.Context()
	id := r.PathValue("id")
	if err := RunAudited(ctx, n.store, r.adminName, "dismiss report", id, func() error { return n.store.Reports().Delete(ctx, id) }); err != nil {
		return err
	}
	return r.redirectTo("/admin/reports")
}
