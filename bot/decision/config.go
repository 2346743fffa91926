package decision

import (
	"arrakis/bot/eval"
	"arrakis/dune/engine"
)

// MoveFilter restricts a bot to some of its legal moves.
type MoveFilter interface {
	// AllowsMove reports whether the bot may submit m, which need not be legal in g.
	AllowsMove(g *engine.Game, m *engine.Move) bool
}

// Config holds the settings in which the levels differ.
type Config struct {
	Weights        *Weights
	NoiseAmplitude float32 // the largest random error added to a score, in spice
	// IsBeginner makes the bot ignore cards that it has seen and threats to win, and never play special cards.
	// On turn 1 it neither attacks nor enters the last stronghold that it needs.
	IsBeginner bool
	// NeverAllies makes the bot neither offer nor accept an alliance (HOUSE-49).
	NeverAllies bool
	// MoveFilter, if set, makes the moves that it rejects count as illegal.
	MoveFilter MoveFilter
	// EarliestWinAttemptTurn is the first turn in which the bot allies, or enters the last stronghold that it needs.
	EarliestWinAttemptTurn int
	// BattleModel is nil for levels that leave battles to the heuristics.
	BattleModel *BattleModel
	// Network, if set, scores shipments, moves, revivals, bids and alliances in place of the heuristics. Such a bot also
	// tracks the other factions' spice.
	Network *eval.Weights
	// FollowUpMoveCount is the number of moves evaluated after each shipment.
	// From 4 up, a second shipment size is kept for each stronghold.
	FollowUpMoveCount int
	// UsesReducedEvaluation evaluates fewer shipments and battle outcomes, and leaves the Voice and Prescience to the
	// heuristics.
	UsesReducedEvaluation bool
	// RolloutConfig is how every faction is assumed to play in a search. It is nil for levels that do not search.
	RolloutConfig *Config
	// DefaultPlayoutCount is the default number of playouts for a move. If it is 0, the deadline decides.
	DefaultPlayoutCount int
}

// BattleModel is how the battle solver models the opponent.
type BattleModel struct {
	HandCount     int // the hands sampled for each side
	MaxWorldCount int // the sampled worlds in which the battle is solved; each after the first costs a playout
	// DepthWeights holds the probability of each depth of reasoning. Depth 0 is the heuristic strategy, and each later
	// one is an iteration of fictitious play. Deeper ones approach an equilibrium, which is safer but gains less from
	// ordinary play.
	DepthWeights []float32
}
