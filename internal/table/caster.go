package table

import "arrakis/internal/apierror"

// maxCasterDelayTurns bounds Settings.CasterDelayTurns.
const maxCasterDelayTurns = 3

// HasCasterView reports whether the players have agreed to a delayed view that shows every secret.
func (s *Settings) HasCasterView() bool { return s.CasterDelayTurns > 0 }

// computeCasterTurn returns the last turn that a caster sees during turn. Setup is turn 0, and a negative result means none.
func (s *Settings) computeCasterTurn(turn int) int { return turn - s.CasterDelayTurns - 1 }

// GetCasterTurn returns the last turn of which anyone may now see every secret. It is negative until there is one.
func (t *Table) GetCasterTurn() (int, error) {
	if t.Game == nil || !t.Settings.HasCasterView() {
		return 0, apierror.Forbidden.Errorf("This game has no caster's view.")
	}
	return t.Settings.computeCasterTurn(t.Game.Turn), nil
}

// requireUndoAheadOfCaster returns an error if a caster may have seen the position before moveNumber, and so what followed it.
func requireUndoAheadOfCaster(tx *transition, moveNumber int) error {
	if !tx.Settings.HasCasterView() {
		return nil
	}
	position, err := tx.env.LoadPosition(moveNumber - 1)
	if err == nil && position.Game.Turn <= tx.Settings.computeCasterTurn(tx.HighestTurn) {
		return apierror.Conflict.Errorf("The caster's view has shown that turn with all its secrets, so the game cannot go back to it.")
	}
	return err
}
