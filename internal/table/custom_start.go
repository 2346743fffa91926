package table

import (
	"bytes"
	"fmt"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/partial"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/internal/apierror"
)

// CustomStart replaces the setup of a table's game by a position. Such a game has no Result.
type CustomStart struct {
	CustomStartSummary
	// Source is a save for a replay, or a partial.Position for the editor. It contains secrets. An export omits it.
	Source string `json:"source,omitempty"`
}

// CustomStartSummary is the public part of a CustomStart.
type CustomStartSummary struct {
	Origin          string        `json:"from" enum:"replay,editor"`
	Turn            int           `json:"turn"`
	Phase           catalog.Phase `json:"phase"`
	HasKnownSecrets bool          `json:"known_secrets,omitempty" doc:"The table's creator has seen or set secrets other than spice."`
}

// The values of CustomStartSummary.Origin.
const (
	replayOrigin = "replay"
	editorOrigin = "editor"
)

// createCustomTable is CreateTable for a game with a CustomStart.
type createCustomTable struct {
	hostName string
	ruleSet  RuleSet
	start    CustomStart
}

// NewReplayTableCommand returns the command that initializes the zero Table as a lobby for position, which must come
// from a finished game with ruleSet.
func NewReplayTableCommand(hostName string, ruleSet RuleSet, position *game.Game, keepsSecrets bool) (Command, error) {
	if position.Over() {
		return nil, apierror.Invalid.Errorf("The game is over after that move. Go back to an earlier one.")
	}
	ruleSet.AllowedFactions = position.Seated
	summary := CustomStartSummary{Origin: replayOrigin, Turn: position.Turn, Phase: position.Phase, HasKnownSecrets: keepsSecrets}
	return createCustomTable{hostName, ruleSet, CustomStart{summary, string(dune.Save(position))}}, nil
}

// NewEditorTableCommand returns the command that initializes the zero Table as a lobby for position, or the reason
// that position is impossible.
func NewEditorTableCommand(hostName string, position *partial.Position) (Command, error) {
	g, err := position.Start(engine.NoChance{})
	if err != nil {
		return nil, toConfigError(err)
	}
	ruleSet := RuleSet{Rules: g.Rules, AllowedFactions: g.Seated, GameSettings: g.Settings}
	summary := CustomStartSummary{Origin: editorOrigin, Turn: g.Turn, Phase: g.Phase, HasKnownSecrets: position.HasSecrets()}
	return createCustomTable{hostName, ruleSet, CustomStart{summary, string(dune.Rules().Codec().Append(nil, position))}}, nil
}

func (createCustomTable) allowWithoutSeat() {}

func (c createCustomTable) apply(tx *transition) error {
	settings := DefaultSettings()
	settings.RuleSet, settings.SeatCount = c.ruleSet, c.ruleSet.AllowedFactions.Len()
	if err := (CreateTable{Name: c.hostName, Settings: &settings}).apply(tx); err != nil {
		return err
	}
	tx.CustomStart = &c.start
	return nil
}

// validateCustomStartSettings returns an error if s has a CustomStart that settings contradict.
func validateCustomStartSettings(s *State, settings *Settings) error {
	switch {
	case s.CustomStart == nil:
		return nil
	case settings.IsRated:
		return apierror.Invalid.Errorf("A game that starts from a position cannot be rated.")
	case settings.SeatCount != s.Settings.SeatCount,
		!bytes.Equal(codec.AppendJSON(nil, &settings.RuleSet), codec.AppendJSON(nil, &s.Settings.RuleSet)):
		return apierror.Invalid.Errorf("This table starts from a position, which fixes its rules, factions and number of seats.")
	}
	return nil
}

// createCustomGame returns the game of tx.CustomStart, with its unknown secrets dealt, and its first events.
func createCustomGame(tx *transition) (*game.Game, []game.Event, error) {
	dealt, err := tx.CustomStart.dealGame(tx.env)
	if err == nil && dealt.Seated != tx.AssignedFactions() {
		err = fmt.Errorf("it has the factions %v, not %v", dealt.Seated.List(), tx.AssignedFactions().List())
	}
	if err != nil {
		return nil, nil, apierror.Fault{Summary: "the starting position of table " + tx.env.TableID + " fails its check", Cause: err}
	}
	g := dealt.Engine()
	dune.EmitSeatEvents(dealt)
	if !g.IsPending[phase.Start]() && g.Phase != catalog.Setup {
		g.EmitEvent(event.Phase, rule.None, "Turn {amount}: {word}", engine.EventParams{Amount: g.Turn, Word: g.Phase.String()})
	}
	tx.announce("%s", tx.CustomStart.formatAnnouncement())
	return dealt, g.TakeEvents(), nil
}

func (c *CustomStart) dealGame(env *Environment) (*game.Game, error) {
	if c.Origin == editorOrigin {
		var position partial.Position
		if err := dune.Rules().Codec().Decode([]byte(c.Source), &position); err != nil {
			return nil, err
		}
		return position.Start(env.NewChance())
	}
	g, err := dune.Load([]byte(c.Source))
	if err != nil || c.HasKnownSecrets {
		return g, err
	}
	determinize.Determinize(g.Engine(), 0, env.Random.IntN)
	return dune.Load(dune.Save(g)) // validates the deal
}

func (c *CustomStart) formatAnnouncement() string {
	switch {
	case !c.HasKnownSecrets:
		return "This game starts from a position. Its hidden cards and traitors were dealt just now."
	case c.Origin == editorOrigin:
		return "This game starts from a position, and the table's creator has set some of its secrets."
	}
	return "This game starts from a position, and the table's creator has seen its secrets."
}

// copyWithoutSource returns the public part of c, which may be nil.
func (c *CustomStart) copyWithoutSource() *CustomStart {
	if c == nil {
		return nil
	}
	return &CustomStart{CustomStartSummary: c.CustomStartSummary}
}
