package eval

import "math"

// relu is max(0, x), without a branch that could be mispredicted.
func relu(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

func clampedSqrt(x float32) float32 { return float32(math.Sqrt(float64(relu(x)))) }

// indicator returns 1 if condition is true, and otherwise 0.
func indicator(condition bool) float32 {
	var bits uint32
	if condition {
		bits = math.Float32bits(1)
	}
	return math.Float32frombits(bits)
}

// maxNonNegative is a faster max for operands that are not negative.
func maxNonNegative(a, b float32) float32 {
	return math.Float32frombits(max(math.Float32bits(a), math.Float32bits(b)))
}

// fastExp approximates the exponential function, to one part in a thousand for small x.
func fastExp(x float32) float32 {
	x = min(25, max(-25, x)) / 64
	x = 1 + x + x*x/2
	for range 6 {
		x *= x
	}
	return x
}

// countIf returns 1 if condition is true, and otherwise 0. It compiles without a branch.
func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// insertDescending inserts value into sorted, which is in descending order, and drops the least element.
func insertDescending(sorted []float32, value float32) {
	for i := 0; i < len(sorted) && value > 0; i++ {
		if value > sorted[i] {
			sorted[i], value = value, sorted[i]
		}
	}
}
