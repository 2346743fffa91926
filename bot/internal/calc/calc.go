// Package calc has the arithmetic helpers that the bots use in their inner loops.
package calc

import (
	"math"

	"arrakis/dune/catalog"
)

// ValueIf returns value if condition is true, and otherwise 0.
func ValueIf[T int | float32 | catalog.Faction | catalog.Factions | catalog.Cards](condition bool, value T) T {
	if condition {
		return value
	}
	var zero T
	return zero
}

// Max is the built-in max without its slower handling of NaN and signed zero.
func Max(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// Min is the built-in min without its slower handling of NaN and signed zero.
func Min(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

// Abs returns the absolute value of x.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
