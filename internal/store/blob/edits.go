package blob

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"iter"
	"unicode/utf8"
)

const (
	// anchorLength is the number of equal bytes after which two texts count as synchronized again.
	anchorLength = 24
	// maxSearchDistance limits the search for an anchor, in bytes.
	maxSearchDistance = 3000
	compareChunkBytes = 64
)

// Edits is a sequence of differences, each of which turns one text into the next. For consecutive positions it takes
// a third less space than zstd alone, and far less memory to read one position.
//
// An edit is three varints in EncodedLengths: bytes to keep, bytes to drop, and twice the bytes to take from InsertedBytes,
// plus 1 for the last edit of a text.
type Edits struct{ EncodedLengths, InsertedBytes []byte }

// An Edit copies KeepCount bytes of the old text, skips DropCount more, and adds InsertedBytes.
type Edit struct {
	KeepCount, DropCount int
	InsertedBytes        []byte
}

// Diff yields the edits that turn old into text, at least one. What remains of old after the last is dropped.
// It accepts any bytes, and is most compact for JSON. If both texts are valid UTF-8, no edit splits a character.
func Diff(old, text []byte) iter.Seq[Edit] {
	return func(yield func(Edit) bool) {
		for {
			keepCount := findRuneStart(text, commonPrefixLength(old, text))
			old, text = old[keepCount:], text[keepCount:]
			dropCount, insertCount := findResyncOffsets(old, text)
			if !yield(Edit{keepCount, dropCount, text[:insertCount]}) || insertCount == len(text) {
				return
			}
			old, text = old[dropCount:], text[insertCount:]
		}
	}
}

// findRuneStart returns the offset at which the UTF-8 sequence that includes offset begins.
func findRuneStart(text []byte, offset int) int {
	minOffset := max(0, offset-utf8.UTFMax+1)
	for offset > minOffset && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}

// AppendDiff adds the edits that turn old into text.
func (e *Edits) AppendDiff(old, text []byte) {
	remainingCount := len(text)
	for edit := range Diff(old, text) {
		insertField := 2 * len(edit.InsertedBytes)
		remainingCount -= edit.KeepCount + len(edit.InsertedBytes)
		if remainingCount == 0 {
			insertField++
		}
		for _, count := range [...]int{edit.KeepCount, edit.DropCount, insertField} {
			e.EncodedLengths = binary.AppendUvarint(e.EncodedLengths, uint64(count))
		}
		e.InsertedBytes = append(e.InsertedBytes, edit.InsertedBytes...)
	}
}

func commonPrefixLength(a, b []byte) (length int) {
	maxLength := min(len(a), len(b))
	for length+compareChunkBytes <= maxLength && bytes.Equal(a[length:length+compareChunkBytes], b[length:length+compareChunkBytes]) {
		length += compareChunkBytes
	}
	for length < maxLength && a[length] == b[length] {
		length++
	}
	return length
}

// findResyncOffsets returns how many bytes to skip in old and in text for them to match again. It visits
// the anchors of both in order of offset, until it finds one that it has also visited in the other.
func findResyncOffsets(old, text []byte) (oldOffset, textOffset int) {
	var storage [2][64]anchor
	texts := [2][]byte{old, text}
	visited := [2][]anchor{storage[0][:0], storage[1][:0]}
	offsets := [2]int{findNextAnchor(old, 0), findNextAnchor(text, 0)}
	for {
		side := 0
		if offsets[1] < offsets[0] {
			side = 1
		}
		if offsets[side] > maxSearchDistance {
			return 0, len(text)
		}
		current := anchor{[anchorLength]byte(texts[side][offsets[side]:]), offsets[side]}
		for _, earlier := range visited[1-side] {
			if earlier.content == current.content {
				offsets[1-side] = earlier.offset
				return getLengthsWithoutCommonSuffix(old[:offsets[0]], text[:offsets[1]])
			}
		}
		visited[side] = append(visited[side], current)
		offsets[side] = findNextAnchor(texts[side], current.offset+1)
	}
}

// An anchor is the anchorLength bytes that begin at a comma.
type anchor struct {
	content [anchorLength]byte
	offset  int
}

// findNextAnchor returns the index of the next comma from start that begins at least anchorLength bytes,
// or an index beyond maxSearchDistance if there is none.
func findNextAnchor(text []byte, start int) int {
	if i := bytes.IndexByte(text[start:], ','); i >= 0 && start+i+anchorLength <= len(text) {
		return start + i
	}
	return maxSearchDistance + 1
}

// getLengthsWithoutCommonSuffix returns the lengths of a and b without their common suffix of whole characters.
func getLengthsWithoutCommonSuffix(a, b []byte) (lengthA, lengthB int) {
	lengthA, lengthB = len(a), len(b)
	for lengthA > 0 && lengthB > 0 && a[lengthA-1] == b[lengthB-1] {
		lengthA, lengthB = lengthA-1, lengthB-1
	}
	for lengthB < len(b) && !utf8.RuneStart(b[lengthB]) {
		lengthA, lengthB = lengthA+1, lengthB+1
	}
	return lengthA, lengthB
}

// ApplyNext removes the edits of the next text from e, applies them to old, and appends the result to output.
func (e *Edits) ApplyNext(output, old []byte) ([]byte, error) {
	reader := bytes.NewBuffer(e.EncodedLengths)
	for {
		keepCount, _ := binary.ReadUvarint(reader)
		dropCount, _ := binary.ReadUvarint(reader)
		insertField, err := binary.ReadUvarint(reader) // also fails if an earlier read reached the end
		insertCount := insertField / 2
		remainingCount := uint64(len(old))
		if err != nil || keepCount > remainingCount || dropCount > remainingCount-keepCount || insertCount > uint64(len(e.InsertedBytes)) {
			return nil, fmt.Errorf("%w: an edit is out of range for the previous position", ErrCorrupt)
		}
		output = append(append(output, old[:keepCount]...), e.InsertedBytes[:insertCount]...)
		old = old[keepCount+dropCount:]
		e.EncodedLengths = reader.Bytes()
		e.InsertedBytes = e.InsertedBytes[insertCount:]
		if insertField%2 == 1 {
			return output, nil
		}
	}
}
