package hub

import (
	"slices"
	"strconv"
)

// A PartSender receives one JSON document in parts. Send may block, and must not retain part.
type PartSender interface {
	Send(part []byte, isLast bool) error
}

// partBytes is the size of every part but the last. It bounds the memory that a slow reader takes.
const partBytes = 32 << 10

// partWriter splits a document into parts. Their boundaries depend only on the length of the document, so they
// reveal no hidden line.
type partWriter struct {
	sender PartSender
	buffer []byte
	// hasNewContent is false until the document is known to contain something new. Until then nothing is sent.
	hasNewContent bool
}

// writeNumberField buffers prefix, which ends with a field name and a colon, and value.
func (w *partWriter) writeNumberField(prefix string, value int) {
	w.buffer = strconv.AppendInt(append(w.buffer, prefix...), int64(value), 10)
}

// writeArray writes the items of forEach as an array, and sends each full part, so the items need not fit in memory.
// An item counts as new content.
func (w *partWriter) writeArray[T any](forEach forEachFunc[T], appendJSON func([]byte, T) []byte) error {
	w.buffer = append(w.buffer, '[')
	separator := ""
	err := forEach(func(item T) error {
		w.hasNewContent = true
		w.buffer = appendJSON(append(w.buffer, separator...), item)
		separator = ","
		return w.sendFullParts()
	})
	w.buffer = append(w.buffer, ']')
	return err
}

func (w *partWriter) sendFullParts() error {
	for len(w.buffer) > partBytes {
		if err := w.sender.Send(w.buffer[:partBytes:partBytes], false); err != nil {
			return err
		}
		w.buffer = slices.Delete(w.buffer, 0, partBytes)
	}
	return nil
}

// sendRemainder sends the rest of the document, unless it has no new content.
func (w *partWriter) sendRemainder() error {
	if !w.hasNewContent {
		return nil
	}
	if err := w.sendFullParts(); err != nil {
		return err
	}
	return w.sender.Send(w.buffer, true)
}
