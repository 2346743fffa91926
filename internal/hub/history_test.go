package hub

import (
	"bytes"
	"testing"
	"time"

	"arrakis/dune"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestUndoFromHistory(t *testing.T) {
	saveGame := func(f *fixture) string { return string(dune.Save(f.GetGame())) }
	runTest(t, "PIT-49 a vote restores the proposed position despite later moves, and can be reversed", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves("harkonnen pass on=shipment")
		proposedSave := saveGame(f)
		f.PlayMoves("emperor bribe target=guild amount=1", "harkonnen bribe target=guild amount=2")
		f.Execute("guild", tabletest.NewUndoProposal(2))
		f.VoteYes("emperor")
		f.PlayMoves("harkonnen bribe target=guild amount=3")
		latestSave := saveGame(f)
		f.VoteYes("harkonnen")
		f.AssertEqual("save after the undo", saveGame(f), proposedSave)
		f.Execute("guild", tabletest.NewUndoProposal(f.GetPublicTable().MoveNumber))
		f.VoteYes("emperor", "harkonnen")
		f.AssertEqual("save after the reversal", saveGame(f), latestSave)
	})
	runTest(t, "the previous game in memory equals the stored position", func(f *fixture) {
		f.StartWithGame(tabletest.SlowClock, tabletest.AllHumans, tabletest.NewAdvancedGame(f, 1))
		for comparisonCount := 0; comparisonCount < 60; {
			version := f.getVersion()
			if version.PreviousGame != nil {
				uncached := *version
				uncached.PreviousGame = nil
				stored, err := f.hub.loadPosition(f.ctx, &uncached, version.MoveNumber-1)
				f.RequireNoError(err)
				if !bytes.Equal(dune.Save(stored.Game), dune.Save(version.PreviousGame)) {
					f.Fatalf("the positions differ at move %d", version.MoveNumber)
				}
				comparisonCount++
			}
			if faction := version.SelectFactions(version.IsAwaited).First(); faction == 0 {
				f.Sleep(time.Until(version.row.WakeAt))
			} else {
				move, _ := version.Game.Default(faction)
				f.Execute(faction.String(), table.PlayMove{PromptID: version.PromptID(faction), Move: move})
			}
		}
	})
}
