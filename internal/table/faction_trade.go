package table

import (
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
)

// TradeFaction asks for another player's faction in exchange for the sender's (HOUSE-49). Two players trade once each
// has asked for the other's. It names factions instead of seats, so that consent never applies to a later pick.
type TradeFaction struct {
	Faction    catalog.Faction `json:"faction,omitzero" doc:"The other player's. None withdraws your request."`
	IsDeclined bool            `json:"decline,omitempty" doc:"Refuse that player's request instead."`
}

func (c TradeFaction) apply(tx *transition) error {
	if err := tx.requireOpenLobby(); err != nil {
		return err
	}
	sender, partner := tx.senderSeat, tx.findSeatByFaction(c.Faction)
	switch {
	case c.Faction == 0:
		sender.RequestedFaction = 0
	case sender.Faction == 0:
		return apierror.Conflict.Errorf("You have no faction to trade yet.")
	case partner == nil || partner == sender || !partner.IsHuman():
		return apierror.Conflict.Errorf("No other person at this table has %s.", c.Faction.Sheet().Name)
	case sender.HasAssignedFaction || partner.HasAssignedFaction:
		return apierror.Forbidden.Errorf("A faction that the organiser assigned cannot be traded.")
	case c.IsDeclined && partner.RequestedFaction != sender.Faction:
		return apierror.Conflict.Errorf("%s is not asking for your faction.", partner.Name)
	case c.IsDeclined:
		partner.RequestedFaction = 0
		tx.announce("%s declines to trade factions with %s.", sender.Name, partner.Name)
	case partner.RequestedFaction == sender.Faction:
		swapFactions(tx, sender, partner)
	default:
		sender.RequestedFaction = c.Faction
	}
	return nil
}

func swapFactions(tx *transition, first, second *Seat) {
	cancelTradeRequests(&tx.State, first)
	cancelTradeRequests(&tx.State, second)
	first.Faction, second.Faction = second.Faction, first.Faction
	tx.announce("%s and %s trade factions: %s plays %s, and %s plays %s.", first.Name, second.Name,
		first.Name, first.Faction.Sheet().Name, second.Name, second.Faction.Sheet().Name)
}

// cancelTradeRequests cancels the request of seat and every request for its faction. Call it before seat loses its faction.
func cancelTradeRequests(s *State, seat *Seat) {
	seat.RequestedFaction = 0
	for i := range s.Seats {
		if s.Seats[i].RequestedFaction == seat.Faction {
			s.Seats[i].RequestedFaction = 0
		}
	}
}
