package table

import "slices"

// appendCopy appends item to a copy of list.
func appendCopy[T any](list []T, item T) []T { return append(slices.Clip(list), item) }

// appendDroppingOldest appends item to a copy of list, and drops the oldest items beyond maxLength.
func appendDroppingOldest[T any](list []T, item T, maxLength int) []T {
	return appendCopy(list[max(0, len(list)+1-maxLength):], item)
}

// copyWithoutMatches returns list without the items for which match is true. It does not modify list.
func copyWithoutMatches[T any](list []T, match func(T) bool) []T {
	if !slices.ContainsFunc(list, match) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), match)
}
