package view

import (
	"slices"
	"strings"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// Player is what the viewer knows of one faction.
type Player struct {
	*PublicHoldings
	*LeaderDiscs
	*Secrets
}

// Secrets is what the viewer knows of a faction's hidden pieces and cards.
type Secrets struct {
	Pledge int           `json:"pledge,omitzero" doc:"Spice set aside for its ally. Only the two see it."`
	Terror []TerrorToken `json:"terror,omitzero"`

	Shield *Shield `json:"shield,omitzero" doc:"Your own, and everyone's once the game is over."`
	Notes  Notes   `json:"notes,omitzero" doc:"What you have learned of another faction."`
}

// LeaderDiscs is what the viewer knows of a faction's leaders.
type LeaderDiscs struct {
	Leaders []LeaderDisc `json:"leaders" doc:"Those it holds, and its own in the tanks."`
	// MissingLeaders and HiddenCaptives count the leaders that SECRET-17 hides from the viewer.
	MissingLeaders int `json:"missing_leaders,omitzero" doc:"How many of the leaders shown alive were captured or executed, you don't know which."`
	HiddenCaptives int `json:"hidden_captives,omitzero" doc:"How many captives it holds that you cannot name."`
}

// Shield is what a faction keeps behind its player shield.
type Shield struct {
	Spice        int              `json:"spice" doc:"The pledge included."`
	Hand         catalog.Cards    `json:"hand"`
	Traitors     catalog.Leaders  `json:"traitors"`
	FaceDancers  catalog.Leaders  `json:"face_dancers,omitzero"`
	Prediction   state.Prediction `json:"prediction,omitzero"`
	BattleLosses int              `json:"battle_losses,omitzero" doc:"Towards the Kwisatz Haderach."`
	NexusCard    catalog.Faction  `json:"nexus_card,omitzero"`
	NoField      catalog.NoField  `json:"no_field,omitzero" doc:"The token last shipped."`
	Cache        catalog.Cards    `json:"cache,omitzero"`
}

// Notes is what the viewer has legally learned of a faction's secrets (SECRET-21).
type Notes struct {
	KnownCards    catalog.Cards   `json:"cards,omitzero" doc:"Cards that it certainly holds."`
	PossibleCards catalog.Cards   `json:"may_hold,omitzero" doc:"Cards that it could hold, as far as the whole table knows."`
	Traitors      catalog.Leaders `json:"traitors,omitzero" doc:"Traitor cards that you last saw in its hand."`
}

// LeaderDisc is a leader, alive or in the tanks.
type LeaderDisc struct {
	Leader     catalog.Leader  `json:"leader"`
	Dead       bool            `json:"dead,omitzero"`
	DeathCount int             `json:"deaths,omitzero" doc:"Given for the dead, and for your own. With 2 or more, a dead leader lies face down."`
	CaptiveOf  catalog.Faction `json:"captive_of,omitzero" doc:"Whom a captive goes back to."`
	FoughtIn   board.Territory `json:"fought_in,omitzero" doc:"In this Battle phase."`
	Skill      catalog.Skill   `json:"skill,omitzero"`
}

// TerrorToken is a Terror token, whose face only its owner sees until it is revealed (MOR-2).
type TerrorToken struct {
	Position state.TokenPosition `json:"at"`
	Token    catalog.TerrorToken `json:"token,omitzero"`
}

// buildPlayer reuses the parts of public for which the viewer knows no more than a spectator.
func (v viewer) buildPlayer(p *state.Player, public *Public) Player {
	f := p.Faction
	seat := v.SeatIndex(f)
	player := Player{&public.pieces[seat], &public.discs[seat], &public.secrets[seat]}
	if v.isInAudience(f.Set()) || v.findHiddenLeaders() != public.hiddenLeaders {
		player.LeaderDiscs = new(v.buildDiscs(f))
	}
	if v.isInAudience(v.Alliance(f)) || v.buildNotes(p) != player.Notes {
		player.Secrets = new(v.buildSecrets(p))
	}
	return player
}

func (v viewer) buildSecrets(p *state.Player) Secrets {
	secrets := Secrets{Terror: v.buildTerrorTokens(p)}
	if v.isInAudience(v.Alliance(p.Faction)) {
		secrets.Pledge = p.Pledge
	}
	if v.isInAudience(p.Faction.Set()) {
		secrets.Shield = &Shield{p.Spice, p.Hand, p.Traitors, p.FaceDancers, p.Prediction, p.BattleLosses, p.NexusCard, p.NoField, p.Cache}
	} else {
		secrets.Notes = v.buildNotes(p)
	}
	return secrets
}

func (v viewer) buildNotes(p *state.Player) Notes {
	return Notes{KnownCards: v.KnownCards(v.faction, p.Faction), PossibleCards: p.Knowledge.PossibleCards, Traitors: v.findSightedTraitors(p.Faction)}
}

// findSightedTraitors returns the Traitor cards that the viewer last saw in the hand of f.
// The viewer's own faction stands for the deck.
func (v viewer) findSightedTraitors(f catalog.Faction) (traitors catalog.Leaders) {
	if v.faction == 0 {
		return traitors
	}
	for leader, lastHolder := range v.Player(v.faction).Knowledge.TraitorSightings {
		if lastHolder == f {
			traitors = traitors.With(catalog.Leader(leader))
		}
	}
	return traitors
}

// findHiddenLeaders returns the captured or executed leaders whose location the viewer does not know.
func (v viewer) findHiddenLeaders() (leaders catalog.Leaders) {
	if !v.seesAllSecrets {
		leaders = v.UnknownMissingLeaders(v.faction)
	}
	return leaders
}

func (v viewer) buildDiscs(f catalog.Faction) LeaderDiscs {
	hiddenLeaders := v.findHiddenLeaders()
	heldLeaders := v.Player(f).Leaders
	discs := LeaderDiscs{Leaders: make([]LeaderDisc, 0, 8)}
	for leader := range v.AllLeaders().All() {
		disc := LeaderDisc{Leader: leader, Dead: v.DeadLeaderSet.Has(leader), CaptiveOf: v.CapturedFrom[leader], FoughtIn: v.LeaderBattleTerritories[leader], Skill: v.SkillByLeader[leader]}
		isListed := heldLeaders.Has(leader)
		if hiddenLeaders.Has(leader) && isListed {
			discs.HiddenCaptives++
		}
		switch {
		case hiddenLeaders.Has(leader):
			isListed = v.LastKnownHolder(leader) == f
			disc.Dead = false
			disc.CaptiveOf = 0
		case disc.Dead || leader == catalog.KwisatzHaderach:
			isListed = leader.Faction() == f
		}
		if !isListed {
			continue
		}
		if hiddenLeaders.Has(leader) {
			discs.MissingLeaders++
		} else if disc.Dead || v.isInAudience(f.Set()) {
			disc.DeathCount = int(v.DeathCounts[leader])
		}
		discs.Leaders = append(discs.Leaders, disc)
	}
	return discs
}

func (v viewer) buildTerrorTokens(p *state.Player) (tokens []TerrorToken) {
	for token, position := range p.TerrorPositions {
		visible := TerrorToken{Position: position}
		if v.isInAudience(p.Faction.Set()) || position.OffBoard == state.TokenSpent || position.OffBoard == state.TokenRevealed {
			visible.Token = catalog.TerrorToken(token)
		}
		if position != (state.TokenPosition{}) {
			tokens = append(tokens, visible)
		}
	}
	// Sort by position, because the order of the identifiers would reveal the faces.
	slices.SortStableFunc(tokens, func(a, b TerrorToken) int { return strings.Compare(a.Position.String(), b.Position.String()) })
	return tokens
}
