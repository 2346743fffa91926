package rule

// Variant is an enumeration of the variants of T, such as the kinds of shipment, in which one rule introduces each
// variant. The permanent name of a value is the citation of that rule. Declare a constant for each value, so that
// logic compares constants of one enumeration and never rule IDs. The zero value means none.
type Variant[T any] ID

// Rule returns the rule that introduces the variant.
func (v Variant[T]) Rule() ID { return ID(v) }

// String returns the permanent name.
func (v Variant[T]) String() string { return ID(v).String() }

// MarshalText returns the permanent name.
func (v Variant[T]) MarshalText() ([]byte, error) { return ID(v).MarshalText() }

// UnmarshalText parses a permanent name.
func (v *Variant[T]) UnmarshalText(name []byte) error { return (*ID)(v).UnmarshalText(name) }
