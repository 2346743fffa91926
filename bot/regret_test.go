package bot_test

import (
	"testing"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

func TestRegretIsLargeOnlyForAMissedWin(t *testing.T) {
	g := dunetest.NewGame(t, `turn=2 phase=movement storm=5 fremen={seat=8 spice=20 forces={polar-sink=10}} guild={seat=11 spice=20} harkonnen={seat=12 spice=20}
		emperor={seat=14 spice=4 forces={arrakeen:10=1 carthag:11=4}}`)
	for _, f := range [...]string{"fremen", "guild", "harkonnen"} {
		g.DeclineUntil("turn")
		g.PlayAndStop(f+` pass on=shipment`, f+` pass on=movement`)
	}
	g.DeclineUntil("turn")
	g.PlayAndStop(`emperor pass on=shipment`)
	g.DeclineUntil("turn")
	measureLoss := func(level bot.Level) float32 {
		return bot.NewAuditor(level).MeasureRegret(t.Context(), g.Game, catalog.Emperor, 4, 1).LostChance
	}
	// Before turn 4, gentle does not enter the last stronghold that it needs.
	if gentleLoss, mediumLoss := measureLoss(bot.Gentle), measureLoss(bot.Medium); gentleLoss < 0.2 || mediumLoss > 0.01 {
		t.Errorf("gentle loses %v and medium %v, expected a loss only for gentle", gentleLoss, mediumLoss)
	}
}
