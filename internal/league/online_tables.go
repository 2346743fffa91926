package league

import (
	"cmp"
	"slices"

	"arrakis/internal/hub"
	"arrakis/internal/store"
)

// markTableForSync requests an online table with the seats of table. A table at which nobody has a profile gets none
// yet, so that a roster alone cannot fill the server with tables.
func markTableForSync(tx *transaction, round *Round, table *Table) {
	hasProfile := func(id MemberID) bool { return cmp.Or(tx.findMember(id), &Member{}).ProfileID != "" }
	unclaimedIDs := slices.DeleteFunc(table.listMemberIDs(), hasProfile)
	if round.IsDraft || round.IsCardboard || tx.games.isLocked(table) || tx.games.isClosed(table) {
		return
	}
	if table.GameID == "" && len(unclaimedIDs) < len(table.Seats) {
		table.GameKey = store.NewToken()
		table.GameID = hub.DeriveArrangedTableID(table.GameKey)
	}
	if table.GameID != "" {
		table.UnclaimedIDs = unclaimedIDs
		table.Revision++
	}
}

// markTablesForSync updates the online tables of the member id, whose profile has changed.
func (tx *transaction) markTablesForSync(id MemberID) {
	for i := range tx.season.Rounds {
		round := &tx.season.Rounds[i]
		for j := range round.Tables {
			if round.Tables[j].hasMember(id) {
				markTableForSync(tx, round, &round.Tables[j])
			}
		}
	}
}

func retireGame(tx *transaction, table *Table) {
	if table.GameID != "" {
		tx.season.RetiredGameIDs = append(tx.season.RetiredGameIDs, table.GameID)
	}
}

// isClosed reports whether the online table of table has ended without a result, or has been deleted.
func (g gameSet) isClosed(table *Table) bool {
	game, exists := g[table.GameID]
	return table.GameID != "" && g.getResult(table) == nil && (game.status.IsOver() || !exists && !table.needsSync())
}
