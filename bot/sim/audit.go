package sim

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// StepLoss is the probability of winning that a level loses at one kind of decision.
type StepLoss struct {
	StepName    string `json:"step"`
	SampleCount int    `json:"samples"`
	// ChoicesPerGame counts the decisions of all seats that have more than one move to consider.
	ChoicesPerGame float64 `json:"choices"`
	// LossPerGame is the sum of their regrets, and StandardError the error of that estimate.
	LossPerGame   float64 `json:"loss"`
	StandardError float64 `json:"error"`
	// WorstDecision is the sampled decision with the greatest regret.
	WorstDecision AuditedDecision `json:"worst"`
}

// AuditedDecision is a sampled decision and its regret.
type AuditedDecision struct {
	GameNumber int             `json:"game"`
	Turn       int             `json:"turn"`
	Faction    catalog.Faction `json:"faction"`
	PlayedMove engine.Move     `json:"played"`
	BestMove   engine.Move     `json:"best"`
	LostChance float32         `json:"loss"`
}

// RunAudit plays the batch with level in every seat, and measures the regret of one decision of each kind in each game,
// with worldCount worlds to select the best move. It returns the kinds in descending order of their loss.
func (b Batch) RunAudit(ctx context.Context, level bot.Level, worldCount int) ([]StepLoss, error) {
	samplers := make([]decisionSampler, b.GameCount)
	losses := map[string]*lossAccumulator{}
	err := b.playMatches(ctx, func(i int) Match {
		gameNumber := b.FirstGameNumber + i
		sampler := &samplers[i]
		*sampler = decisionSampler{bot.NewAuditor(level), rand.New(rand.NewPCG(b.Seed, uint64(gameNumber))), map[string]*decisionSample{}}
		return Match{
			GameSpec: b.GameSpec, GameNumber: gameNumber,
			GetContender: UseBots(func(_ int, seed uint64) *bot.Bot { return bot.New(level, seed) }),
			AfterMove: func(g *engine.Game) {
				if g.Over() {
					sampler.measureSamples(ctx, worldCount)
				} else {
					sampler.considerDecision(g)
				}
			},
		}
	}, func(i int, _ Outcome) {
		for stepName, sample := range samplers[i].samplesByStep {
			losses[stepName] = cmp.Or(losses[stepName], &lossAccumulator{StepName: stepName})
			losses[stepName].addSample(sample, b.FirstGameNumber+i, float64(b.GameCount))
		}
		samplers[i] = decisionSampler{}
	})
	ranking := make([]StepLoss, 0, len(losses))
	for _, stepName := range slices.Sorted(maps.Keys(losses)) {
		loss := losses[stepName]
		loss.StandardError = math.Sqrt(max(0, loss.sumOfSquaredShares-loss.LossPerGame*loss.LossPerGame/float64(b.GameCount)))
		ranking = append(ranking, loss.StepLoss)
	}
	slices.SortStableFunc(ranking, func(a, b StepLoss) int { return cmp.Compare(b.LossPerGame, a.LossPerGame) })
	return ranking, err
}

// lossAccumulator is a StepLoss whose StandardError is not yet computed.
type lossAccumulator struct {
	StepLoss
	sumOfSquaredShares float64 // a share is one game's term of LossPerGame
}

// addSample includes the sample of one of gameCount games.
func (l *lossAccumulator) addSample(sample *decisionSample, gameNumber int, gameCount float64) {
	share := float64(sample.choiceCount) * float64(sample.regret.LostChance) / gameCount
	l.SampleCount++
	l.ChoicesPerGame += float64(sample.choiceCount) / gameCount
	l.LossPerGame += share
	l.sumOfSquaredShares += share * share
	regret := sample.regret
	if l.SampleCount == 1 || regret.LostChance > l.WorstDecision.LostChance {
		l.WorstDecision = AuditedDecision{gameNumber, sample.game.Turn, sample.faction, regret.PlayedMove, regret.BestMove, regret.LostChance}
	}
}

// decisionSampler draws one decision of each kind from a game, uniformly.
type decisionSampler struct {
	auditor       *bot.Auditor
	rng           *rand.Rand
	samplesByStep map[string]*decisionSample
}

type decisionSample struct {
	choiceCount int // the decisions that it stands for
	game        *engine.Game
	faction     catalog.Faction
	regret      bot.Regret
}

// considerDecision counts the choices at the pending decision of g, and may keep one as the sample of its kind.
func (s *decisionSampler) considerDecision(g *engine.Game) {
	_, kind, asked := g.CurrentDecision()
	factions := asked.List()
	if kind != engine.Window && len(factions) > 1 { // the decision is pending once for each of them
		factions = factions[s.rng.IntN(len(factions)):][:1]
	}
	for _, f := range factions {
		if !s.auditor.HasChoice(g, f) {
			continue
		}
		stepName := g.Stack[len(g.Stack)-1].StepName()
		sample := cmp.Or(s.samplesByStep[stepName], new(decisionSample))
		s.samplesByStep[stepName] = sample
		sample.choiceCount++
		if s.rng.IntN(sample.choiceCount) == 0 {
			sample.game, sample.faction = g.Clone(), f
		}
	}
}

func (s *decisionSampler) measureSamples(ctx context.Context, worldCount int) {
	for _, stepName := range slices.Sorted(maps.Keys(s.samplesByStep)) {
		sample := s.samplesByStep[stepName]
		sample.regret = s.auditor.MeasureRegret(ctx, sample.game, sample.faction, worldCount, s.rng.Uint64())
	}
}
