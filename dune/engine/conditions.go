package engine

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// staticConditions is a set of conditions that hold for a whole game.
type staticConditions struct {
	options, absentOptions         catalog.Options
	advancedParts                  catalog.AdvancedParts
	seatedFactions, absentFactions catalog.Factions
	cards                          catalog.Cards
	spiceCards                     enum.Set[catalog.SpiceCard]
}

// conditionID is an index in Rules.conditionSets. The zero value requires nothing.
type conditionID uint8

// conditionIDSet is a bit set of conditionIDs.
type conditionIDSet [4]uint64

func (s *conditionIDSet) has(id conditionID) bool { return s[id/64]&(1<<(id%64)) != 0 }

// internConditions returns the ID of the registrar's static conditions, so that a game tests each distinct set once.
func (r Registrar) internConditions() conditionID {
	index := slices.Index(r.rules.conditionSets, r.staticConditions)
	if index < 0 {
		index = len(r.rules.conditionSets)
		r.rules.conditionSets = append(r.rules.conditionSets, r.staticConditions)
	}
	if index > math.MaxUint8 {
		panic("the rule set exceeds its limit of 256 distinct sets of static conditions")
	}
	return conditionID(index)
}

// findSatisfiedConditions returns the sets of static conditions that hold in s.
func (r *Rules) findSatisfiedConditions(s *state.State) (satisfied conditionIDSet) {
	for id := range r.conditionSets {
		if r.conditionSets[id].holdIn(s) {
			satisfied[id/64] |= 1 << (id % 64)
		}
	}
	return satisfied
}

func (c *staticConditions) holdIn(s *state.State) bool {
	for card := range c.spiceCards.All() {
		if s.CountSpiceCardCopies(card) == 0 {
			return false
		}
	}
	return s.Rules.ContainsAll(c.options) && s.Rules&c.absentOptions == 0 && s.AdvancedParts().ContainsAll(c.advancedParts) &&
		s.Seated.ContainsAll(c.seatedFactions) && s.Seated&c.absentFactions == 0 && s.AllCards().ContainsAll(c.cards)
}

func (g *Game) meetsStaticConditions(required conditionID) bool {
	return g.satisfiedConditions.has(required)
}

// dynamicConditions limits when a hook or modifier is called. A zero field sets no limit.
type dynamicConditions struct {
	phase   catalog.Phase
	faction catalog.Faction // the subject of the query
	counter counter.ID      // set for any faction
}

// holdFor reports whether the conditions hold in g, for a query about subject.
func (c dynamicConditions) holdFor(g *Game, subject catalog.Faction) bool {
	return (c.phase == 0 || c.phase == g.Phase) && (c.faction == 0 || c.faction == subject) &&
		(c.counter == counter.None || g.counters.factionMasks[c.counter] != 0)
}

// attachmentList is a list of hooks, modifiers or actions, each with static conditions. An item is active in the games
// that meet its conditions.
type attachmentList[T any] struct {
	id    int // index in Rules.conditions; 0 while the list is empty
	items []T
}

// insertItem adds item at index. It is active only in games that meet required.
func (list *attachmentList[T]) insertItem(r *Rules, index int, required conditionID, item T) {
	if list.id == 0 {
		list.id = len(r.conditions)
		r.conditions = append(r.conditions, nil)
	}
	if len(list.items) == 64 {
		panic("attachmentList exceeds its limit of 64 items")
	}
	r.conditions[list.id] = slices.Insert(r.conditions[list.id], index, required)
	list.items = slices.Insert(list.items, index, item)
}

func (list *attachmentList[T]) appendItem(r Registrar, item T) {
	list.insertItem(r.rules, len(list.items), r.internConditions(), item)
}

// allActive yields the items that are active in g.
func (list *attachmentList[T]) allActive(g *Game) iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := g.activeAttachments[list.id]; rest != 0; rest &= rest - 1 {
			if !yield(list.items[rest.first()]) {
				return
			}
		}
	}
}

// indexSet is a bit set of indexes into an attachmentList.
type indexSet uint64

func (x indexSet) first() int { return bits.TrailingZeros64(uint64(x)) }

// packConditions moves all condition lists into one contiguous array, because every new or loaded game scans them.
func (r *Rules) packConditions() {
	packed := slices.Concat(r.conditions...)
	for id, list := range r.conditions {
		r.conditions[id] = packed[:len(list)]
		packed = packed[len(list):]
	}
}

// findActiveAttachments returns, for each attachment list, the indexes of the items whose conditions are in satisfied.
func (r *Rules) findActiveAttachments(satisfied *conditionIDSet) []indexSet {
	active := make([]indexSet, len(r.conditions))
	for id, list := range r.conditions {
		var indexes indexSet
		for i, required := range list {
			if satisfied.has(required) {
				indexes |= 1 << (i & 63)
			}
		}
		active[id] = indexes
	}
	return active
}
