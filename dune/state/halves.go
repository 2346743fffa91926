package state

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// HalfPoints is a battle strength in units of 0.5. Its JSON form is the decimal value.
type HalfPoints int

// ToHalfPoints returns n as a battle strength.
func ToHalfPoints(n int) HalfPoints { return HalfPoints(2 * n) }

func (h HalfPoints) String() string { return strconv.FormatFloat(float64(h)/2, 'f', -1, 64) }

// MarshalJSON writes a number such as 2.5.
func (h HalfPoints) MarshalJSON() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalJSON reads a whole number or one that ends in .5.
func (h *HalfPoints) UnmarshalJSON(data []byte) error {
	var n float64
	if err := json.Unmarshal(data, &n); err != nil {
		return err
	}
	if n*2 != math.Trunc(n*2) || math.Abs(n) > 1000 {
		return fmt.Errorf("strength %v is not a multiple of 0.5 from -1000 to 1000", n)
	}
	*h = HalfPoints(n * 2)
	return nil
}
