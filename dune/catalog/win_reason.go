package catalog

import "arrakis/dune/enum"

// WinReason is the kind of win that ended a game.
type WinReason uint8

// The kinds of win.
const (
	SoloWin            WinReason = iota + 1 // one faction holds enough strongholds (WIN-2)
	AlliedWin                               // one alliance holds enough strongholds (WIN-2)
	SharedWin                               // several sides qualify at once (WIN-3)
	PredictionWin                           // WIN-4
	FremenWin                               // WIN-5
	GuildWin                                // WIN-6
	FremenDefaultWin                        // WIN-6, without the Guild
	MostStrongholdsWin                      // WIN-7
	HomeworldsWin                           // HOME-66
	JudgedWin                               // declared by a moderator
	NumWinReasons
)

var winReasonNames = enum.NamesFromList[WinReason]("kind of win",
	"solo", "allied", "shared", "prediction", "fremen", "guild", "fremen-default", "most-strongholds", "homeworlds", "judged")

func (r WinReason) String() string { return winReasonNames.NameOf(r) }

// MarshalText writes the name used in the notation.
func (r WinReason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the name used in the notation.
func (r *WinReason) UnmarshalText(name []byte) error { return winReasonNames.Parse(r, name) }
