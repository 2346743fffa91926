package hub

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// toUserError maps the store's errors for a missing or damaged game to API errors, and returns others unchanged.
func toUserError(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return apierror.NotFound.Errorf("There is no such table. It may have expired, or the link may be incomplete.")
	case errors.Is(err, store.ErrCorrupt):
		return apierror.Conflict.Errorf("This game is damaged and has been set aside. The server's operator can repair it.")
	}
	return err
}

func isRejection(err error) bool { return errors.As(err, new(*apierror.Error)) }

// recoverPanic, when deferred, converts a panic to a fault in *err. Otherwise a panic in a timer's goroutine
// would end the process, and again after every restart.
func recoverPanic(tableID string, err *error) {
	if cause := recover(); cause != nil {
		*err = apierror.Fault{Summary: "work on table " + tableID + " panicked", Cause: fmt.Errorf("%v", cause)}
	}
}

// logFailure logs err as a warning, unless it is nil or ctx is canceled.
func logFailure(ctx context.Context, message, tableID string, err error) {
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, message, "table", tableID, "error", err)
	}
}
