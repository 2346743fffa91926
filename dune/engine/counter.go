package engine

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/enum"
)

// Scope is the lifetime of a counter.
type Scope uint8

// The scopes, shortest first. The end of a scope also ends the shorter ones.
const (
	ScopeMove Scope = iota + 1
	ScopeBattle
	ScopePhase
	ScopeTurn
	ScopeGame
)

var scopeNames = enum.NamesFromList[Scope]("scope", "move", "battle", "phase", "turn", "game")

func (s Scope) String() string { return scopeNames.NameOf(s) }

// UnmarshalText reads the name used in saves.
func (s *Scope) UnmarshalText(name []byte) error { return scopeNames.Parse(s, name) }

// Counter identifies an integer that a rule keeps for each faction, such as "forces revived this turn". A counter that
// is only 0 or 1 is a flag. Saves store Name, so it must never change. A view shows a counter only if a rule adds it;
// see ShowCounter.
type Counter struct {
	Name    counter.ID `json:"name"`
	Scope   Scope      `json:"lasts"`
	Subject string     `json:"about,omitzero"`
}

// WithSubject returns a separate counter for subject, such as a card or a territory.
func (c Counter) WithSubject(subject interface{ String() string }) Counter {
	c.Subject = subject.String()
	return c
}

// CounterEntry is the value of a counter for one faction. Faction is 0 for a counter of the whole game.
type CounterEntry struct {
	Counter
	Faction catalog.Faction `json:"faction,omitzero"`
	Value   int             `json:"count"`
}

// Run sets the counter, so that an entry can be the Effect of an AbilityUse.
func (entry CounterEntry) Run(g *Game) { g.SetCounter(entry.Counter, entry.Faction, entry.Value) }

// counterSet holds the nonzero counters of a game, oldest first. Most lookups are for an absent counter,
// so holders answers them without a search of the list.
type counterSet struct {
	list         []CounterEntry
	factionMasks [counter.Count]uint16 // bit n is set if faction n has an entry
	scopes       enum.Set[Scope]
}

func (s *counterSet) reset(list []CounterEntry) {
	*s = counterSet{list: list}
	for i := range list {
		s.addToIndex(&list[i])
	}
}

func (s *counterSet) addToIndex(entry *CounterEntry) {
	s.factionMasks[entry.Name] |= 1 << entry.Faction
	s.scopes = s.scopes.With(entry.Scope)
}

// findIndex returns the index of a counter's entry in the list, or -1.
func (s *counterSet) findIndex(name counter.ID, subject string, f catalog.Faction) int {
	if s.factionMasks[name]&(1<<f) == 0 {
		return -1
	}
	for i := range s.list {
		if entry := &s.list[i]; entry.Faction == f && entry.Name == name && entry.Subject == subject {
			return i
		}
	}
	return -1
}

// Counters returns the nonzero counters, oldest first. The caller must not modify the slice.
func (g *Game) Counters() []CounterEntry { return g.counters.list }

// CounterValue returns the value of c for f.
func (g *Game) CounterValue(c Counter, f catalog.Faction) int {
	if i := g.counters.findIndex(c.Name, c.Subject, f); i >= 0 {
		return g.counters.list[i].Value
	}
	return 0
}

// HasCounter reports whether c is nonzero for f.
func (g *Game) HasCounter(c Counter, f catalog.Faction) bool {
	return g.counters.findIndex(c.Name, c.Subject, f) >= 0
}

// namedID is an enum whose names can be counter subjects or move arguments.
type namedID interface {
	enum.ID
	String() string
}

// ParseCounterSubject returns the member of among that is the subject of entry, or the empty set.
func ParseCounterSubject[T namedID](entry *CounterEntry, among enum.Set[T]) enum.Set[T] {
	return findPieceByName(entry.Subject, among)
}

// SubjectsWithCounter returns the members of among for which c is nonzero for f.
func (g *Game) SubjectsWithCounter[T namedID](c Counter, f catalog.Faction, among enum.Set[T]) (subjects enum.Set[T]) {
	for i := range g.counters.list {
		if entry := &g.counters.list[i]; entry.Faction == f && entry.Name == c.Name {
			subjects |= ParseCounterSubject(entry, among)
		}
	}
	return subjects
}

// SetFlag sets c to 1 for f.
func (g *Game) SetFlag(c Counter, f catalog.Faction) { g.SetCounter(c, f, 1) }

// SetFlagTo sets c for f to 1 if isSet is true, and otherwise to 0.
func (g *Game) SetFlagTo(isSet bool, c Counter, f catalog.Faction) {
	if isSet {
		g.SetFlag(c, f)
	} else {
		g.SetCounter(c, f, 0)
	}
}

// IncrementCounter adds n to the value of c for f.
func (g *Game) IncrementCounter(c Counter, f catalog.Faction, n int) {
	g.SetCounter(c, f, g.CounterValue(c, f)+n)
}

// SetCounter sets c to n for f. A value of 0 removes the entry.
func (g *Game) SetCounter(c Counter, f catalog.Faction, n int) {
	i := g.counters.findIndex(c.Name, c.Subject, f)
	switch {
	case i >= 0 && n == 0:
		g.counters.reset(slices.Delete(g.counters.list, i, i+1))
	case i >= 0:
		g.counters.list[i].Value = n
	case n != 0:
		g.counters.list = append(g.counters.list, CounterEntry{c, f, n})
		g.counters.addToIndex(&g.counters.list[len(g.counters.list)-1])
	}
}

// RemoveCounters removes the entries that satisfy predicate.
func (g *Game) RemoveCounters(predicate func(*CounterEntry) bool) {
	list := g.counters.list
	for i := len(list) - 1; i >= 0; i-- {
		if predicate(&list[i]) {
			list = slices.Delete(list, i, i+1)
		}
	}
	if len(list) < len(g.counters.list) {
		g.counters.reset(list)
	}
}

// ExpireCounters removes the counters whose scope is scope or shorter.
func (g *Game) ExpireCounters(scope Scope) {
	if g.counters.scopes&enum.SetBelow(scope+1) != 0 {
		g.RemoveCounters(func(entry *CounterEntry) bool { return entry.Scope <= scope })
	}
}
