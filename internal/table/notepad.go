package table

import (
	"strings"
	"unicode/utf8"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// maxNotepadLength is in characters.
const maxNotepadLength = 5000

// Notepad is the private text of a seat's owner. It does not pass to the next owner.
type Notepad struct {
	Text     string `json:"text"`
	Revision int    `json:"revision" doc:"Counts the writes to this notepad."`
}

// WriteNotepad replaces the text of the sender's notepad.
type WriteNotepad struct {
	Text         string `json:"text"`
	BaseRevision *int   `json:"revision,omitempty" doc:"The revision that was edited. If there is a later one, the write is refused."`
}

func (c WriteNotepad) apply(tx *transition) error {
	notepad := &tx.senderSeat.Notepad
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(c.Text)
	if err := validateNotepadText(text); err != nil {
		return err
	}
	if c.BaseRevision != nil && *c.BaseRevision != notepad.Revision {
		return apierror.Conflict.Errorf("Your notepad was changed on another device.")
	}
	*notepad = Notepad{Text: text, Revision: notepad.Revision + 1}
	return nil
}

func validateNotepadText(text string) error {
	length := utf8.RuneCountInString(text)
	if length > maxNotepadLength {
		return apierror.Invalid.Errorf("A notepad can have at most %d characters; this one has %d.", maxNotepadLength, length)
	}
	return nil
}

// GetNotepad returns the notepad of the seat of credential.
func GetNotepad(t *Table, credential store.TokenHash) (Notepad, error) {
	seat := t.FindSeatByCredential(credential)
	if seat == nil {
		return Notepad{}, errNoSeat
	}
	return seat.Notepad, nil
}
