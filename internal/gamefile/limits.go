package gamefile

import "fmt"

// DefaultMaxBytes is the operator's limit on the text of one game, after decompression.
const DefaultMaxBytes = 256 << 20

// These limits bound the memory and the time that a small file can take. A table stops at 20,000 moves.
const (
	// maxValueBytes limits a top-level field, an element of a top-level array, and a position that edits produce.
	maxValueBytes = 4 << 20
	// maxElementCount limits a top-level array, such as the history.
	maxElementCount = 200_000
	// All positions of a game together may be maxExpansionFactor times the caller's limit, up to maxExpandedBytes.
	maxExpansionFactor = 64
	maxExpandedBytes   = 2 << 30
)

func formatByteCount(byteCount int64) string {
	return fmt.Sprintf("%.4g MB", float64(byteCount)/(1<<20))
}
