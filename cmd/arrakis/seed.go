//go:build !seeded

package main

// getSeedSource returns nil, which selects cryptographic seeds. Only the build for browser tests differs.
func getSeedSource() func() [32]byte { return nil }
