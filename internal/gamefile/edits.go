package gamefile

import (
	"fmt"
	"slices"

	"arrakis/internal/store/blob"
)

// listEdits returns the edits that turn old into text. Both must be valid UTF-8.
func listEdits(old, text []byte) []blob.Edit { return slices.Collect(blob.Diff(old, text)) }

// applyEdits returns the text that edits make of old. It is at most as long as old and the inserted text together.
func applyEdits(old []byte, edits []blob.Edit) ([]byte, error) {
	length := len(old)
	for _, e := range edits {
		length += len(e.InsertedBytes)
	}
	if length > maxValueBytes {
		return nil, fmt.Errorf("the position and its inserted text are over %d MB", maxValueBytes>>20)
	}
	return blob.ApplyEdits(make([]byte, 0, length), old, edits)
}
