package engine

import (
	"fmt"
	"reflect"

	"arrakis/dune/catalog"
	"arrakis/dune/query"
)

// Query is a struct that holds the inputs of a rule computation and its result, which modifiers adjust. A notice is a
// Query without a result.
type Query interface {
	// QueryID returns the constant that package query declares for the type. It does not read its receiver.
	QueryID() query.ID
}

// ModifyQuery attaches a modifier to queries of type Q. modify returns the query with its answer adjusted,
// and changes nothing else unless the documentation of Q allows it.
func (r Registrar) ModifyQuery[Q Query](name string, modify func(*Game, Q) Q) {
	var zero Q
	id := zero.QueryID()
	info := r.rules.registerType(reflect.TypeFor[Q]())
	if other := r.rules.queries[id]; other != nil && other != info {
		panic(fmt.Sprintf("%v and %v have the same QueryID", other.typ, info.typ))
	}
	r.rules.queries[id] = info
	insertHook(r, &info.modifiers, info.hookOrder, name, modify)
}

// EvaluateQuery passes q, which holds the default answer, through the active modifiers.
func (g *Game) EvaluateQuery[Q Query](q Q) Q { return g.EvaluateQueryFor(0, q) }

// EvaluateQueryFor is EvaluateQuery for a query about subject, whose modifiers may be registered with ForQuerySubject.
func (g *Game) EvaluateQueryFor[Q Query](subject catalog.Faction, q Q) Q {
	info := g.rules.queries[q.QueryID()]
	if info == nil {
		return q
	}
	for remaining := g.activeAttachments[info.modifiers.id]; remaining != 0; remaining &= remaining - 1 {
		modifier := &info.modifiers.items[remaining.first()]
		if modifier.conditions.holdFor(g, subject) {
			modify, _ := modifier.run.(func(*Game, Q) Q)
			q = modify(g, q)
		} else if subject == 0 && modifier.conditions.faction != 0 {
			panic("modifier " + modifier.name + " is registered with ForFaction, but its query has no subject")
		}
	}
	return q
}

// OnNotice attaches a handler to notices of type N. It is called synchronously, in the middle of a step, so it
// suits bookkeeping that nobody can interrupt; anything else belongs in a hook.
func (r Registrar) OnNotice[N Query](name string, handle func(*Game, N)) {
	r.ModifyQuery(name, func(g *Game, notice N) N {
		handle(g, notice)
		return notice
	})
}

// Notify calls the handlers of notice.
func (g *Game) Notify[N Query](notice N) { g.EvaluateQuery(notice) }
