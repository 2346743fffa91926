package review

import (
	"cmp"
	"math"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/phase"
)

const (
	maxTurningPointCount  = 8
	minTurningPointChange = 8 // in percentage points
	minListedChange       = 3 // in percentage points
	maxListedEventCount   = 4
)

// Cause is what changed the chances at a turning point.
type Cause string

// The causes.
const (
	CauseStorm    Cause = "storm"
	CauseBlow     Cause = "blow"
	CauseTraitor  Cause = "traitor"
	CauseCard     Cause = "card" // a storm that a card controlled
	CauseAlliance Cause = "alliance"
	CauseBidding  Cause = "bidding"
	CauseRevival  Cause = "revival"
	CauseMovement Cause = "movement"
	CauseBattle   Cause = "battle"
	CauseRuling   Cause = "ruling" // a moderator's correction or judged result
)

// TurningPoint is a storm, blow, alliance, phase, faction's turn, battle or ruling that changed the chances most.
type TurningPoint struct {
	MoveNumber int            `json:"step" doc:"The step of the replay that shows it."`
	Turn       int            `json:"turn"`
	Cause      Cause          `json:"cause" enum:"storm,blow,traitor,card,alliance,bidding,revival,movement,battle,ruling"`
	IsLuck     bool           `json:"luck" doc:"True for a storm, a blow and a traitor."`
	Changes    []ChanceChange `json:"swings" doc:"From the greatest gain to the greatest loss."`
	Events     []game.Event   `json:"events"`
}

// ChanceChange is the change in one faction's chance, in percent.
type ChanceChange struct {
	Faction catalog.Faction `json:"faction"`
	Before  float64         `json:"before"`
	After   float64         `json:"after"`
}

// segmentKey is equal for the consecutive transitions of one segment.
type segmentKey struct {
	turn  int
	cause Cause // empty for a segment that is never a turning point
	mover catalog.Faction
}

// segment is a run of transitions with one cause.
type segment struct {
	segmentKey
	moveNumber    int
	before, after Chances
	events        []game.Event
}

var causesByPhase = map[catalog.Phase]Cause{
	catalog.Storm: CauseStorm, catalog.SpiceBlow: CauseBlow, catalog.Bidding: CauseBidding,
	catalog.Revival: CauseRevival, catalog.Movement: CauseMovement, catalog.Battle: CauseBattle,
}

// keyEventKinds holds the events that describe a segment of each cause.
var keyEventKinds = map[Cause][]event.Kind{
	CauseStorm:    {event.WeatherControl, event.FamilyAtomics, event.StormMoved, event.ForcesLost},
	CauseBlow:     {event.SpiceBlown, event.Worm, event.ForcesLost, event.Arrived},
	CauseAlliance: {event.Allied, event.Parted, event.AlliancesEnded},
	CauseBidding:  {event.Bought},
	CauseRevival:  {event.Revived, event.LeaderRevived},
	CauseMovement: {event.Arrived, event.ShipmentPassed, event.MovementPassed},
	CauseBattle:   {event.Battle, event.Traitor, event.BattleResult, event.FaceDancer},
	CauseRuling:   {event.Corrected, event.Won},
}

// getSegmentKey returns the key of the segment that t belongs to. previous is the key of the transition before t.
func getSegmentKey(t transition, previous segmentKey) segmentKey {
	key := segmentKey{turn: t.before.Turn, cause: causesByPhase[t.before.Phase]}
	switch {
	case hasEvent(t.events, event.Corrected) || t.after.WinReason() == catalog.JudgedWin:
		key.cause = CauseRuling
	case hasEvent(t.events, keyEventKinds[CauseAlliance]...):
		key.cause = CauseAlliance
	case key.cause == CauseMovement:
		turn, _ := t.before.Engine().Pending[phase.Turn]()
		key.mover = cmp.Or(turn.Faction, previous.mover)
	}
	return key
}

// extendSegments adds a transition, which changed the chances from previous to t.chances.
func (t *timeline) extendSegments(transition transition, moveNumber int, previous Chances) {
	var previousKey segmentKey
	if len(t.segments) > 0 {
		previousKey = t.segments[len(t.segments)-1].segmentKey
	}
	key := getSegmentKey(transition, previousKey)
	if len(t.segments) == 0 || key != previousKey || hasEvent(transition.events, event.Battle) {
		t.segments = append(t.segments, segment{segmentKey: key, moveNumber: moveNumber, before: previous})
	}
	current := &t.segments[len(t.segments)-1]
	current.after = t.chances
	for _, e := range transition.events {
		if slices.Contains(keyEventKinds[key.cause], e.Kind) {
			e.Payload = nil
			current.events, current.moveNumber = append(current.events, e), moveNumber
		}
	}
}

// listTurningPoints returns the segments with the greatest changes of chance, in order of play.
func (t *timeline) listTurningPoints(factions catalog.Factions) []TurningPoint {
	points := []TurningPoint{}
	for i := range t.segments {
		if point := t.segments[i].toTurningPoint(factions); len(point.Events) > 0 && point.getMaxChange() >= minTurningPointChange {
			points = append(points, point)
		}
	}
	slices.SortStableFunc(points, func(a, b TurningPoint) int { return cmp.Compare(b.getMaxChange(), a.getMaxChange()) })
	points = points[:min(len(points), maxTurningPointCount)]
	slices.SortStableFunc(points, func(a, b TurningPoint) int { return cmp.Compare(a.MoveNumber, b.MoveNumber) })
	return points
}

func (s *segment) toTurningPoint(factions catalog.Factions) TurningPoint {
	point := TurningPoint{MoveNumber: s.moveNumber, Turn: s.turn, Cause: s.cause, Events: s.events[:min(len(s.events), maxListedEventCount)]}
	switch {
	case hasEvent(s.events, event.Traitor, event.FaceDancer):
		point.Cause = CauseTraitor
	case hasEvent(s.events, event.WeatherControl, event.FamilyAtomics):
		point.Cause = CauseCard
	}
	point.IsLuck = point.Cause == CauseStorm || point.Cause == CauseBlow || point.Cause == CauseTraitor
	for faction := range factions.All() {
		change := ChanceChange{faction, toPercent(float64(s.before[faction])), toPercent(float64(s.after[faction]))}
		if math.Abs(change.getDifference()) >= minListedChange {
			point.Changes = append(point.Changes, change)
		}
	}
	slices.SortStableFunc(point.Changes, func(a, b ChanceChange) int { return cmp.Compare(b.getDifference(), a.getDifference()) })
	return point
}

func (s ChanceChange) getDifference() float64 { return s.After - s.Before }

func (p TurningPoint) getMaxChange() (maxChange float64) {
	for _, change := range p.Changes {
		maxChange = max(maxChange, math.Abs(change.getDifference()))
	}
	return maxChange
}
