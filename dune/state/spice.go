package state

import (
	"fmt"

	"arrakis/dune/catalog"
)

// SpendSpice deducts amount from the spice of f, using unpledged spice first. It panics if f has too little.
func (s *State) SpendSpice(f catalog.Faction, amount int) {
	p := s.Player(f)
	if amount < 0 || amount > p.Spice {
		panic(fmt.Sprintf("cannot spend %d spice: %s have %d", amount, f, p.Spice))
	}
	p.Spice -= amount
	p.Pledge = min(p.Pledge, p.Spice)
	p.Knowledge.UndisclosedSpice = min(p.Knowledge.UndisclosedSpice, p.Spice)
}

// SpendSpiceInSecret is SpendSpice for an amount of which other seats learn only that it is at most maxAmount.
func (s *State) SpendSpiceInSecret(f catalog.Faction, amount, maxAmount int) {
	p := s.Player(f)
	disclosed := p.DisclosedSpice()
	uncertainAmount := min(disclosed, maxAmount)
	s.SpendSpice(f, amount)
	p.Knowledge.UndisclosedSpice = p.Spice - (disclosed - uncertainAmount)
	p.Knowledge.MaxUndisclosedSpice += uncertainAmount
}

// DisclosedSpice returns the least spice that p can have according to public events (SECRET-2).
func (p *Player) DisclosedSpice() int { return max(0, p.Spice-p.Knowledge.UndisclosedSpice) }

// TransferSpice moves spice between two factions. It is not a Payment, so no ability can redirect it.
func (s *State) TransferSpice(from, to catalog.Faction, amount int) {
	s.SpendSpice(from, amount)
	s.Player(to).Spice += amount
}
