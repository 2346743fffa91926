package autoplay

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// A DraftError is the reason that a turn cannot be drafted further, as a sentence for the player.
type DraftError string

func (e DraftError) Error() string { return string(e) }

// The errors of [PreviewTurn].
const (
	ErrDraftClosed   DraftError = "You can draft in the Movement phase, until your turn comes."
	ErrDraftObsolete DraftError = "Your earlier draft is no longer possible. Cancel it first."
	ErrDraftComplete DraftError = "Your whole turn is drafted."
)

// maxSkippedPrompts bounds the prompts that a preview answers between two drafted moves.
const maxSkippedPrompts = 12 * state.MaxSeats

// IsOwnTurn reports whether g is asking faction to ship or move.
func IsOwnTurn(g *game.Game, faction catalog.Faction) bool {
	step, kind, _ := g.Engine().CurrentDecision()
	turn, isTurn := step.(phase.Turn)
	return isTurn && kind == game.Required && turn.Faction == faction
}

// CanDraft reports whether g is in the Movement phase and faction has not yet begun its turn.
func CanDraft(g *game.Game, faction catalog.Faction) bool {
	nextTurn, hasNextTurn := g.Engine().Pending[phase.NextTurn]()
	_, isBeforeFirstTurn := g.Engine().Pending[phase.Movement]()
	return g.Phase == catalog.Movement && (isBeforeFirstTurn || hasNextTurn && nextTurn.Remaining.Has(faction))
}

// IsDraftable reports whether a draft order can contain move.
func IsDraftable(move *game.Move) bool {
	return move.Verb == verb.Ship || move.Verb == verb.Move || move.Verb == verb.Pass
}

// PreviewTurn returns a copy of g in which it is faction's turn, with its draft orders played and no reactions.
// The copy holds every secret: read only the offers and options of faction from it. Its error is a [DraftError].
func PreviewTurn(g *game.Game, faction catalog.Faction, orders Orders) (*game.Game, error) {
	if !CanDraft(g, faction) {
		return nil, ErrDraftClosed
	}
	preview := g.Clone()
	preview.Stack = preview.Stack[:0]
	preview.Engine().ExpireCounters(engine.ScopeMove)
	preview.Engine().QueueSteps(phase.Turn{Faction: faction, RemainingMoves: 1})
	preview.Engine().RunUntilDecision(game.NoChance{})
	for _, order := range orders {
		if order.Kind != DraftOrder || !order.IsActive() {
			continue
		}
		if !skipToTurn(preview, faction) {
			return nil, ErrDraftComplete
		}
		if _, err := preview.Apply(new(*order.Move), game.NoChance{}); err != nil {
			return nil, ErrDraftObsolete
		}
	}
	if !skipToTurn(preview, faction) {
		return nil, ErrDraftComplete
	}
	return preview, nil
}

// skipToTurn closes windows and plays default moves in preview until it asks faction to ship or move.
// It reports false if that turn has ended.
func skipToTurn(preview *game.Game, faction catalog.Faction) bool {
	for range maxSkippedPrompts {
		step, kind, askedSeats := preview.Engine().CurrentDecision()
		if step == nil || IsOwnTurn(preview, faction) {
			return step != nil
		}
		move := game.Move{Verb: verb.Close}
		if kind == game.Required || kind == game.Optional {
			move, _ = preview.Default(askedSeats.First())
		}
		if _, err := preview.Apply(&move, game.NoChance{}); err != nil {
			return false
		}
	}
	return false
}

// listRivalForces returns the other factions' forces in the territories that move leaves or enters.
func listRivalForces(g *game.Game, move *game.Move) []state.Troops {
	endpoints := g.Engine().SelectionOrigins(move.By, &move.ForceSelection).With(move.To).And(board.PrintedLocations())
	locations := board.LocationsIn(board.TerritoriesOf(endpoints))
	var forces []state.Troops
	for player := range g.AllPlayers() {
		if player.Faction == move.By {
			continue
		}
		for location := range locations.All() {
			forces = append(forces, player.Forces[location])
		}
	}
	return forces
}
