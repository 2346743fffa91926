package enum

// ToSparseMap returns the non-zero elements of array by their index, or nil if there are none.
func ToSparseMap[K ID, V comparable](array []V) (entries map[K]V) {
	for i, value := range array {
		PutNonZero(&entries, K(i), value)
	}
	return entries
}

// PutNonZero adds an entry to *entries unless value is zero. It allocates the map if it is nil.
func PutNonZero[K ID, V comparable](entries *map[K]V, key K, value V) {
	var zero V
	if value == zero {
		return
	}
	if *entries == nil {
		*entries = map[K]V{}
	}
	(*entries)[key] = value
}

// CopyToArray stores each value of entries in array at the index of its key. It is the inverse of ToSparseMap.
func CopyToArray[K ID, V any](array []V, entries map[K]V) {
	for key, value := range entries {
		array[key] = value
	}
}
