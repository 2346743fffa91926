// Package tableview builds what one viewer may see of a table. Every view is built from an allow-list, so a new
// field of the stored state is secret until it is copied here.
package tableview

import (
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/view"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// View is a table and its game as one viewer may see them.
type View struct {
	Table Table      `json:"table"`
	Game  *view.View `json:"game,omitempty" doc:"Missing until the game starts."`
}

// Table is the part of a View that is outside the game.
type Table struct {
	*PublicTable
	BlockedChoices *BlockedChoices `json:"barred,omitempty"`
	You            *OwnSeat        `json:"you,omitempty" doc:"Missing for a spectator."`
	SeatlessRole
}

// PublicView is the part that all views of one version of a table share. It is immutable.
type PublicView struct {
	source *table.Table
	table  *PublicTable
	game   *view.Public // nil in the lobby
}

// Buffers is reusable memory for building views. The zero value is ready for use.
type Buffers struct {
	// gameCopy is a private copy, because building a view is not safe for concurrent use of one game.
	gameCopy game.Game
	view     view.View
}

func (b *Buffers) copyGame(g *game.Game) *engine.Game {
	g.Engine().CopyTo(b.gameCopy.Engine())
	return b.gameCopy.Engine()
}

// NewPublicView builds the shared part of the views of t, which has the given ID and invitation code.
func NewPublicView(t *table.Table, id, code string, buffers *Buffers) *PublicView {
	public := &PublicView{source: t, table: newPublicTable(&t.State, id, code)}
	if t.Game != nil {
		public.game = view.BuildPublic(buffers.copyGame(t.Game))
	}
	return public
}

// BuildView returns the view for credential. It is valid until buffers is used again.
func (p *PublicView) BuildView(credential store.TokenHash, buffers *Buffers) View {
	t := p.source
	result := View{Table: Table{PublicTable: p.table, You: NewOwnSeat(t, credential), SeatlessRole: newSeatlessRole(&t.State, credential)}}
	you := result.Table.You
	switch {
	case t.Game != nil && you == nil:
		result.Game = p.game.BuildView(buffers.copyGame(t.Game), 0, &buffers.view)
	case t.Game != nil:
		result.Game = p.game.BuildView(buffers.copyGame(t.Game), you.Faction, &buffers.view)
		if result.Game.Prompt != nil {
			result.Game.Prompt.ID = you.PromptID
		}
	case you != nil && t.Status == store.Lobby:
		result.Table.BlockedChoices = findBlockedChoices(&t.State, &t.Seats[you.SeatIndex])
	case result.Table.IsModerator && t.Status == store.Lobby:
		result.Table.BlockedChoices = findBlockedChoices(&t.State, nil)
	}
	return result
}
