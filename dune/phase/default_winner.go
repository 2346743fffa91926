package phase

import (
	"arrakis/dune/catalog"
	"arrakis/dune/query"
)

// DefaultWinnerQuery computes who is favoured if the last turn ends without a stronghold victory, apart from WIN-5.
type DefaultWinnerQuery struct {
	Winner    catalog.Faction // wins whatever it holds (WIN-6); 0 if most strongholds decide
	TieWinner catalog.Faction // wins a tie for most strongholds
}

func (DefaultWinnerQuery) QueryID() query.ID { return query.DefaultWinner }
