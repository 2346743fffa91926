package lesson_test

import (
	"slices"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/lesson"
)

// finalStateChecks holds, for each lesson ID, a check of the outcome that its last step describes.
var finalStateChecks = map[string]func(g *game.Game, learner *state.Player) bool{
	"storm": func(g *game.Game, learner *state.Player) bool {
		return countForcesInTanks(g, catalog.Harkonnen) == 4 && countForcesInTanks(g, learner.Faction) == 0
	},
	"spice-blow": func(g *game.Game, _ *state.Player) bool { return countForcesInTanks(g, catalog.Harkonnen) == 3 },
	"charity":    func(_ *game.Game, learner *state.Player) bool { return learner.Spice == 2 },
	"bidding": func(g *game.Game, learner *state.Player) bool {
		return learner.Hand.Has(catalog.Crysknife) && g.Player(catalog.Harkonnen).Hand.Has(catalog.Baliset)
	},
	"revival": func(g *game.Game, learner *state.Player) bool {
		return countForcesInTanks(g, learner.Faction) == 2 && learner.Spice == 6
	},
	"movement": func(_ *game.Game, learner *state.Player) bool {
		return learner.Territories.Len() == 3 && learner.Spice == 4
	},
	"battle": func(g *game.Game, learner *state.Player) bool {
		return countForcesInTanks(g, learner.Faction) == 2 && learner.Spice == 8+6
	},
	"traitors": func(g *game.Game, learner *state.Player) bool {
		return countForcesInTanks(g, catalog.Harkonnen) == 9 && countForcesInTanks(g, learner.Faction) == 0
	},
	"collection": func(g *game.Game, learner *state.Player) bool {
		return learner.Spice == 8+6 && g.Player(catalog.Emperor).Spice == 8+6
	},
	"alliances":    func(_ *game.Game, learner *state.Player) bool { return learner.Ally == catalog.Emperor },
	"mentat-pause": func(g *game.Game, learner *state.Player) bool { return g.Winners == learner.Faction.Set() },
	"second-edition": func(g *game.Game, learner *state.Player) bool {
		return countForcesInTanks(g, learner.Faction) == 4 && countForcesInTanks(g, catalog.Harkonnen) == 6 && learner.Spice == 5 && learner.Hand.IsEmpty()
	},
}

func countForcesInTanks(g *game.Game, f catalog.Faction) int { return g.Tanks(f).Count() }

func TestLessonsAreLegalAndEndAsDescribed(t *testing.T) {
	lessons, err := lesson.LoadAll()
	if err != nil || len(lessons) != len(finalStateChecks) {
		t.Fatalf("%d lessons, expected %d: %v", len(lessons), len(finalStateChecks), err)
	}
	for _, item := range lessons {
		t.Run(item.ID, func(t *testing.T) {
			for i, step := range item.Steps {
				g, events, err := item.PlayToStep(i)
				if err != nil {
					t.Fatal(err)
				}
				if step.Move != nil && g.ValidateMove(new(*step.Move)) != nil {
					t.Fatalf("step %d asks for an illegal move: %v", i, g.ValidateMove(step.Move))
				}
				if slices.ContainsFunc(events, func(event game.Event) bool { return !event.VisibleTo(item.Learner) }) {
					t.Errorf("step %d includes an event that is hidden from the learner", i)
				}
				if i == len(item.Steps)-1 && !finalStateChecks[item.ID](g, g.Player(item.Learner)) {
					t.Error("the final state differs from the text of the last step")
				}
			}
		})
	}
}
