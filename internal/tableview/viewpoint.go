package tableview

import (
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/view"
	"arrakis/internal/apierror"
)

// Viewpoint selects the secrets that the replay of a finished game shows: a faction's name, "spectator" or "all".
type Viewpoint string

// Viewer is a parsed Viewpoint. The zero value is a spectator.
type Viewer struct {
	Faction catalog.Faction
	SeesAll bool
}

// Parse returns the viewer that p names in g.
func (p Viewpoint) Parse(g *game.Game) (Viewer, error) {
	if p == "all" || p == "spectator" {
		return Viewer{SeesAll: p == "all"}, nil
	}
	var faction catalog.Faction
	if err := faction.UnmarshalText([]byte(p)); err != nil || !g.Seated.Has(faction) {
		return Viewer{}, apierror.Invalid.Errorf("A game is watched as one of its factions, as spectator, or as all.")
	}
	return Viewer{Faction: faction}, nil
}

// CanSee reports whether e is in the viewer's log.
func (v Viewer) CanSee(e *game.Event) bool { return v.SeesAll || e.VisibleTo(v.Faction) }

// BuildGameView returns g as the viewer sees it.
func (v Viewer) BuildGameView(g *game.Game) *view.View {
	if v.SeesAll {
		return dune.RevealAll(g)
	}
	return dune.ViewOf(g, v.Faction)
}
