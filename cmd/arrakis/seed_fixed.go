//go:build seeded

package main

// getSeedSource returns a constant seed for every shuffle and bot, also after a restart.
func getSeedSource() func() [32]byte { return func() [32]byte { return [32]byte{} } }
