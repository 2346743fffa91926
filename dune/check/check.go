// Package check has the assertions that validate a position or a save. Combine them with cmp.Or.
package check

import (
	"errors"
	"fmt"
)

// InRange returns an error that names field unless low <= n <= high.
func InRange(field string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s is %d, outside %d to %d", field, n, low, high)
	}
	return nil
}

// That returns problem as an error unless ok.
func That(ok bool, problem string) error {
	if ok {
		return nil
	}
	return errors.New(problem)
}
