package dunetest

import (
	"math/rand/v2"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// GenerateDealTerm returns a random vouch or promise by seller, which need not be legal. It reads public state only,
// so equal rng states give equal moves in two games that differ in a secret.
func GenerateDealTerm(g *engine.Game, seller catalog.Faction, rng *rand.Rand) *engine.Move {
	if rng.IntN(6) == 0 {
		return &engine.Move{By: seller, Verb: verb.Vouch, Option: pickRandom(rng, "hand", "lot", "blow", "storm")}
	}
	claim := generateActionClause(g, seller, rng)
	switch rng.IntN(5) {
	case 0:
		claim = engine.Claim{Any: []engine.Claim{generateFactClause(g, rng), claim}}
	case 1:
		claim = engine.Claim{All: []engine.Claim{generateFactClause(g, rng), claim}}
	case 2:
		claim = engine.Claim{Any: []engine.Claim{generateActionClause(g, seller, rng), claim}}
	}
	return &engine.Move{By: seller, Verb: verb.Promise, Claim: &claim, Answer: pickRandom(rng, engine.AnswerYes, engine.AnswerNo)}
}

func pickRandom[T any](rng *rand.Rand, values ...T) T { return values[rng.IntN(len(values))] }

func generateFactClause(g *engine.Game, rng *rand.Rand) engine.Claim {
	faction := pickRandom(rng, g.Seated.List()...)
	leader := pickRandom(rng, g.OrdinaryLeaders(faction).List()...)
	return pickRandom(rng,
		engine.Claim{About: truth.AboutHand, Class: pickRandom(rng, truth.CardClasses()...)},
		engine.Claim{About: truth.AboutSpice, Comparison: truth.AtLeast, Amount: rng.IntN(20)},
		engine.Claim{About: truth.AboutTraitor, Leader: leader},
		engine.Claim{About: truth.AboutFaceDancer, Leader: leader},
		engine.Claim{About: truth.AboutPrediction, Faction: faction},
		engine.Claim{About: truth.AboutNoField, Amount: pickRandom(rng, 0, 3, 5)})
}

func generateActionClause(g *engine.Game, seller catalog.Faction, rng *rand.Rand) engine.Claim {
	if !g.Battle.Combatants().Has(seller) {
		territory := pickRandom(rng, g.Strongholds().List()...)
		return engine.Claim{About: truth.AboutShipment, Territory: territory, Amount: pickRandom(rng, 1, 2, 6, catalog.ForcesPerFaction)}
	}
	compare := pickRandom(rng, truth.Exactly, truth.AtLeast, truth.AtMost)
	return pickRandom(rng,
		engine.Claim{About: truth.AboutWeapon, Class: pickRandom(rng, truth.CardClasses()...)},
		engine.Claim{About: truth.AboutDefense, Class: pickRandom(rng, truth.CardClasses()...)},
		engine.Claim{About: pickRandom(rng, truth.AboutWeapon, truth.AboutDefense)},
		engine.Claim{About: truth.AboutDial, Comparison: compare, Dial: state.ToHalfPoints(rng.IntN(5))},
		engine.Claim{About: truth.AboutSupport, Comparison: compare, Amount: rng.IntN(4)},
		engine.Claim{About: truth.AboutLeader, Leader: pickRandom(rng, g.OrdinaryLeaders(seller).List()...)},
		engine.Claim{About: truth.AboutKwisatzHaderach})
}
