package tableview

import (
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/table"
)

// Update is the current view of a table, and the lines of its log and chat that the viewer does not have yet.
type Update struct {
	View
	LogDelta
}

// EditUpdate is an Update that holds only the changes to the View.
type EditUpdate struct {
	Edits []blob.Edit `json:"edits" doc:"Each is [keep, drop, insert]. They turn the UTF-8 text that the previous edits gave, or at first an empty text, into the JSON of the table and game of an Update."`
	LogDelta
}

// LogDelta continues a viewer's log and chat. Its offsets count only the lines that the viewer may see.
type LogDelta struct {
	Now      time.Time           `json:"now" doc:"The server's clock."`
	LogFrom  int                 `json:"log_from" doc:"How many earlier lines to keep."`
	Log      []LogLine           `json:"log"`
	ChatFrom int                 `json:"chat_from"`
	Chat     []table.ChatMessage `json:"chat"`
}

// LogLine is a line of the game's log.
type LogLine struct {
	MoveNumber int `json:"step" doc:"The move that led to it, counting those that everyone saw."`
	table.DatedEvent
}

// Cursor is the number of log and chat lines that a viewer already has. A negative number requests no lines.
type Cursor struct{ LogLineCount, ChatLineCount int }
