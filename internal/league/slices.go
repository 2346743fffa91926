package league

// mapSlice returns the results of convert for each of items. It never returns nil, which JSON would show as null.
func mapSlice[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// getOrZero returns items[index], or the zero value if index is past the end.
func getOrZero[T any](items []T, index int) (item T) {
	if index < len(items) {
		return items[index]
	}
	return item
}
