package eval

import "arrakis/dune/state"

// StrongholdCountDistribution holds, by count, the probability of ending the turn with that many strongholds. The last
// element includes all higher counts.
type StrongholdCountDistribution [state.MaxStrongholdsToWin + 1]float32

// AddStronghold includes one more stronghold, which is held with probability chance.
func (d *StrongholdCountDistribution) AddStronghold(chance float32) {
	const last = len(d) - 1
	d[last] += d[last-1] * chance
	for count := last - 1; count > 0; count-- {
		d[count] = d[count]*(1-chance) + d[count-1]*chance
	}
	d[0] *= 1 - chance
}

// ChanceOfExactly returns the probability of exactly count strongholds.
func (d *StrongholdCountDistribution) ChanceOfExactly(count int) float32 {
	if count < 0 || count >= len(d) {
		return 0
	}
	return d[count]
}

// ChanceOfAtLeast returns the probability of count or more strongholds.
func (d *StrongholdCountDistribution) ChanceOfAtLeast(count int) (chance float32) {
	for _, probability := range d[min(max(0, count), len(d)):] {
		chance += probability
	}
	return chance
}
