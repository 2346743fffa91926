package hub

import (
	"bytes"
	"hash/maphash"

	"arrakis/internal/store/blob"
)

// A ViewFormat selects how the updates of a subscription hold the view.
type ViewFormat int

const (
	// WholeViews makes each update a [tableview.Update].
	WholeViews ViewFormat = iota
	// ViewEdits makes each update a [tableview.EditUpdate].
	ViewEdits
)

// A viewEncoder writes the view in each update of one viewer.
type viewEncoder interface {
	// appendView appends the start of an update, up to the fields of [tableview.LogDelta], for viewJSON, an encoded
	// [tableview.View]. It reports whether viewJSON differs from that of the previous call.
	appendView(out, viewJSON []byte) (_ []byte, isChanged bool)
}

func newViewEncoder(format ViewFormat) viewEncoder {
	if format == ViewEdits {
		return new(viewEditEncoder)
	}
	return &wholeViewEncoder{hashSeed: maphash.MakeSeed()}
}

type wholeViewEncoder struct {
	hashSeed     maphash.Seed
	previousHash uint64
}

func (e *wholeViewEncoder) appendView(out, viewJSON []byte) (_ []byte, isChanged bool) {
	hash := maphash.Bytes(e.hashSeed, viewJSON)
	isChanged = hash != e.previousHash
	e.previousHash = hash
	return append(out, bytes.TrimSuffix(viewJSON, []byte("}"))...), isChanged
}

// viewEditEncoder compares each view with the last one that its viewer was sent, and with nothing else. The edits
// therefore reveal no more than whole views do, and stay valid when versions are skipped or the viewer's seat changes.
type viewEditEncoder struct{ previousJSON []byte }

func (e *viewEditEncoder) appendView(out, viewJSON []byte) (_ []byte, isChanged bool) {
	out = append(out, `{"edits":[`...)
	for edit := range blob.Diff(e.previousJSON, viewJSON) {
		out = append(edit.AppendJSON(out), ',')
	}
	out[len(out)-1] = ']' // Diff yields at least one edit
	isChanged = !bytes.Equal(e.previousJSON, viewJSON)
	if len(viewJSON) > cap(e.previousJSON) {
		e.previousJSON = nil // append would add spare capacity, and these copies are a third of a connection's memory
	}
	e.previousJSON = append(e.previousJSON[:0], viewJSON...)
	return out, isChanged
}
