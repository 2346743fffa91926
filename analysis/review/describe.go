package review

import (
	"cmp"

	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// The parts of a faction's turn that a pass can name.
const shipmentPart, movementPart = "shipment", "movement"

// describeMove returns move as an imperative sentence with its parameters. It reports false for a kind of move that
// a review does not judge.
func describeMove(g *game.Game, move *game.Move) (game.Event, bool) {
	description := game.Event{Kind: event.Result, By: move.By, To: move.To, NoField: move.NoField != 0}
	for group := range move.Groups() {
		description.From = cmp.Or(description.From, group.From)
		description.Troops = description.Troops.Add(group.Troops)
	}
	switch {
	case move.Verb == verb.Ship && description.From == 0:
		description.Text = "Ship {troops} to {to}"
	case move.Verb == verb.Ship:
		description.Text = "Ship {troops} from {from} to {to}"
	case move.Verb == verb.Move:
		description.Text = "Move {troops} from {from} to {to}"
	case move.Verb == verb.Ride:
		description.Text = "Ride the worm with {troops} to {to}"
	case move.Verb == verb.Pass && move.On == shipmentPart:
		description.Text = "Do not ship"
	case move.Verb == verb.Pass && move.On == movementPart:
		description.Text = "End the turn without moving"
	case move.Verb == verb.Battle:
		description = game.Event{Kind: event.Result, Text: "Fight {target} in {territory} next", By: move.By, Target: move.Target, Territory: move.Territory}
	case move.Verb == verb.Plan:
		description = describePlan(g, move)
	}
	return description, description.Text != ""
}

func describePlan(g *game.Game, move *game.Move) game.Event {
	description := game.Event{Kind: event.Result, By: move.By, Territory: g.Battle.Territory, Dial: move.Dial, Leader: move.Leader, Amount: move.Spice}
	description.Text = "In {territory}, dial {dial} with {leader}"
	if move.KwisatzHaderach {
		description.Text += ", the Kwisatz Haderach"
	}
	if move.Spice > 0 {
		description.Text += ", {amount} spice"
	}
	description.Text += " and {cards}"
	description.Cards = description.Cards.With(move.Weapon).With(move.Defense)
	return description
}
