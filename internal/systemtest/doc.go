// Package systemtest tests the arrakis program from outside, with real processes on loopback:
// its commands, its release archives, the faults that it must survive, and its speed under load.
//
// By default the fault tests run few iterations. `make faults` runs the full counts, `make load` the benchmarks,
// and `make bench` the comparison with release 1.0.
package systemtest
