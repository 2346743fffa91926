package apierror

import "log/slog"

// Fault is an internal failure whose cause may name a hidden card or a secret move. A log receives only
// its Summary, and it has no Unwrap method, so that no caller can show the cause to a player.
type Fault struct {
	Summary string // public information only
	Cause   error
}

func (f Fault) Error() string { return f.Summary + ": " + f.Cause.Error() }

// LogValue implements [slog.LogValuer], and omits the cause.
func (f Fault) LogValue() slog.Value { return slog.StringValue(f.Summary) }
