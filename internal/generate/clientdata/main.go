// Command clientdata writes the client's component data, which it derives from the catalog, into the directory that its
// argument names: one file for each edition, so that the client can load the Second Edition on demand.
package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"log"
	"os"
	"path/filepath"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

type leader struct {
	ID       catalog.Leader  `json:"id"`
	Name     string          `json:"name"`
	Faction  catalog.Faction `json:"faction"`
	Strength *int            `json:"strength"` // null for a disc that shows an X
}

type card struct {
	ID    catalog.Card `json:"id"`
	Name  string       `json:"name"`
	Class string       `json:"class"`
}

type spiceCard struct {
	ID             string         `json:"id"`
	Name           string         `json:"name"`
	Location       board.Location `json:"location"`
	Amount         int            `json:"amount"`
	SecondLocation board.Location `json:"secondLocation,omitzero"`
	SecondAmount   int            `json:"secondAmount,omitzero"`
}

type homeworld struct {
	ID            board.Territory `json:"id"`
	Name          string          `json:"name"`
	Faction       catalog.Faction `json:"faction"`
	HighThreshold int             `json:"highThreshold"`
}

type components struct {
	Leaders    []leader    `json:"leaders"`
	Cards      []card      `json:"cards"`
	SpiceCards []spiceCard `json:"spiceCards"`
	Homeworlds []homeworld `json:"homeworlds"`
}

// secondEditionComponents adds what only the Second Edition has. Its leaders replace the first edition's of the same ID.
type secondEditionComponents struct {
	Leaders        []leader                   `json:"leaders"`
	Cards          []card                     `json:"cards"`
	SpiceCards     []spiceCard                `json:"spiceCards"`
	SpiceIcons     []board.Location           `json:"spiceIcons"`
	StormCards     []stormCard                `json:"stormCards"`
	TerritoryNames map[board.Territory]string `json:"territoryNames"` // those that differ from the map's
}

type stormCard struct {
	ID         string `json:"id"`
	Reshuffles bool   `json:"reshuffles"`
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: clientdata OUTPUT_DIRECTORY")
	}
	firstEdition := catalog.EditionOf(0)
	firstEditionCards := catalog.TreacheryDeck(catalog.PrintedOptions).Or(catalog.RicheseCache())
	writeFile("components.json", components{
		listLeaders(firstEdition, enum.WideSetOf(catalog.Auditor, catalog.DukePradVidal, catalog.KwisatzHaderach)),
		listCards(firstEditionCards), listSpiceCards(firstEdition), listHomeworlds(),
	})
	secondEdition := catalog.EditionOf(catalog.SecondEdition.Set())
	writeFile("second-edition.json", secondEditionComponents{
		listLeaders(secondEdition, enum.WideSetOf(catalog.KwisatzHaderach)),
		listCards(catalog.TreacheryDeck(catalog.SecondEdition.Set()).AndNot(firstEditionCards)),
		listSpiceCards(secondEdition), secondEdition.SpiceIcons.List(), listStormCards(secondEdition), listChangedTerritoryNames(secondEdition),
	})
}

func writeFile(name string, data any) {
	content, err := json.Marshal(data, jsontext.WithIndent(" "), json.Deterministic(true))
	if err == nil {
		err = os.WriteFile(filepath.Join(os.Args[1], name), content, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func listLeaders(edition *catalog.Edition, specialLeaders catalog.Leaders) (leaders []leader) {
	ids := specialLeaders
	for f := range edition.Factions.All() {
		ids = ids.Or(edition.LeadersOf(f))
	}
	for id := range ids.All() {
		entry := leader{ID: id, Name: edition.LeaderName(id), Faction: id.Faction()}
		if id != catalog.Zoal {
			entry.Strength = new(edition.StrengthOf(id))
		}
		leaders = append(leaders, entry)
	}
	return leaders
}

func listCards(ids catalog.Cards) (cards []card) {
	for id := range ids.Distinct().All() {
		cards = append(cards, card{id, id.Name(), formatClass(id)})
	}
	return cards
}

// formatClass returns the class that selects the caption and colour of a card.
func formatClass(id catalog.Card) string {
	switch id.Class() {
	case catalog.Weapon:
		return "weapon-" + formatHarm(id.HarmDealt(), id.HarmBlocked())
	case catalog.Defense:
		return "defense-" + formatHarm(id.HarmBlocked(), id.HarmDealt())
	case catalog.Worthless:
		return "worthless"
	case catalog.HeroCard:
		return "cheap-hero"
	}
	return "special"
}

// formatHarm names the harm that a card deals or stops. A card that also works in the other slot is special.
func formatHarm(harm, otherSlotHarm catalog.Harm) string {
	switch {
	case otherSlotHarm == 0 && harm&^catalog.ArtilleryHarm == catalog.ProjectileHarm:
		return "projectile"
	case otherSlotHarm == 0 && harm == catalog.PoisonHarm:
		return "poison"
	}
	return "special"
}

func listSpiceCards(edition *catalog.Edition) (cards []spiceCard) {
	for id := range edition.SpiceCards.All() {
		blow := id.Info()
		if blow.Location == 0 {
			continue
		}
		name := blow.Location.Territory().Name()
		if blow.SecondLocation != 0 {
			name += " and " + blow.SecondLocation.Territory().Name()
		}
		cards = append(cards, spiceCard{blow.ID, name, blow.Location, blow.Amount, blow.SecondLocation, blow.SecondAmount})
	}
	return cards
}

func listStormCards(edition *catalog.Edition) (cards []stormCard) {
	for _, id := range edition.StormCards.List() {
		cards = append(cards, stormCard{id.String(), edition.ReshufflingStormCards&catalog.StormCardsOf(id) != 0})
	}
	return cards
}

func listChangedTerritoryNames(edition *catalog.Edition) map[board.Territory]string {
	names := map[board.Territory]string{}
	for id := range enum.SetBelow(board.NumTerritories).All() {
		if name := edition.TerritoryName(id); name != id.Name() {
			names[id] = name
		}
	}
	return names
}

func listHomeworlds() (homeworlds []homeworld) {
	for id := range enum.SetBelow(board.NumTerritories).All() {
		if world := catalog.HomeworldCardOf(id); world.Native != 0 {
			homeworlds = append(homeworlds, homeworld{id, id.Name(), world.Native, world.HighThreshold})
		}
	}
	return homeworlds
}
