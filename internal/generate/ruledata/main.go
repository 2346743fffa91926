// Command ruledata prints the client's rules.json: the options, presets and limits that a rule set is made from.
package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"log"
	"os"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/preset"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

type option struct {
	ID          catalog.Option `json:"id"`
	Name        string         `json:"name"`
	Rule        rule.ID        `json:"rule"`
	IsHouseRule bool           `json:"isHouseRule"`
	// IsInSecondEdition is true if the option can be combined with second-edition.
	IsInSecondEdition bool `json:"isInSecondEdition"`
}

type advancedPart struct {
	ID   catalog.AdvancedPart `json:"id"`
	Name string               `json:"name"`
}

// ruleSet has the JSON form of a table's rule set.
type ruleSet struct {
	Rules    catalog.Options  `json:"rules"`
	Factions catalog.Factions `json:"factions"`
	state.Settings
}

type presetEntry struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	IsThemed bool    `json:"isThemed"`
	RuleSet  ruleSet `json:"ruleSet"`
}

type factionSheet struct {
	ID                catalog.Faction `json:"id"`
	EliteName         string          `json:"eliteName"`
	EliteCount        int8            `json:"eliteCount"`
	IsInSecondEdition bool            `json:"isInSecondEdition"`
	// OffBoardLocations are the locations off the printed board where its forces can start.
	OffBoardLocations []board.Location `json:"offBoardLocations"`
}

type ruleData struct {
	Options             []option                  `json:"options"`
	AdvancedParts       []advancedPart            `json:"advancedParts"`
	Presets             []presetEntry             `json:"presets"`
	FactionSheets       []factionSheet            `json:"factionSheets"`
	TreacheryCopyLimits map[catalog.Card]int      `json:"treacheryCopyLimits"`
	SpiceCopyLimits     map[catalog.SpiceCard]int `json:"spiceCopyLimits"`
	Limits              map[string]int            `json:"limits"`
}

func main() {
	data := ruleData{
		Presets:             slices.Concat(convertPresets(preset.ListGeneral(), false), convertPresets(preset.ListThemed(), true)),
		TreacheryCopyLimits: listCopyLimits(catalog.NumCards, catalog.Card.MaxDeckCopies),
		SpiceCopyLimits:     listCopyLimits(catalog.NumSpiceCards, state.MaxSpiceCardCopies),
		Limits: map[string]int{
			"maxSeats": state.MaxSeats, "maxLastTurn": state.MaxLastTurn, "maxStartingSpice": state.MaxStartingSpice,
			"minStrongholds": state.MinStrongholdsToWin, "maxStrongholds": state.MaxStrongholdsToWin, "forcesPerFaction": catalog.ForcesPerFaction,
		},
	}
	for id := range enum.SetBelow(catalog.NumOptions).All() {
		isInSecondEdition := catalog.CheckOptions(catalog.SecondEdition.Set().With(id), 0) == nil
		data.Options = append(data.Options, option{id, id.Name(), id.Rule(), catalog.HouseRules.Has(id), isInSecondEdition})
	}
	for id := range enum.SetBelow(catalog.NumAdvancedParts).All() {
		data.AdvancedParts = append(data.AdvancedParts, advancedPart{id, id.Name()})
	}
	for id := range enum.SetBelow(catalog.NumFactions).All() {
		data.FactionSheets = append(data.FactionSheets, newFactionSheet(id))
	}
	if err := json.MarshalWrite(os.Stdout, data, jsontext.WithIndent(" "), json.Deterministic(true)); err != nil {
		log.Fatal(err)
	}
}

func convertPresets(presets []preset.Preset, isThemed bool) (entries []presetEntry) {
	for _, p := range presets {
		entries = append(entries, presetEntry{p.ID, p.Name, isThemed, ruleSet{p.Rules, p.Factions, p.Settings}})
	}
	return entries
}

// listCopyLimits returns the limit of each card below end whose copies can be set.
func listCopyLimits[Card ~uint8](end Card, getLimit func(Card) int) map[Card]int {
	limits := map[Card]int{}
	for card := Card(1); card < end; card++ {
		if limit := getLimit(card); limit > 0 {
			limits[card] = limit
		}
	}
	return limits
}

func newFactionSheet(id catalog.Faction) factionSheet {
	sheet := id.Sheet()
	entry := factionSheet{ID: id, EliteName: sheet.EliteName, EliteCount: sheet.EliteCount}
	entry.IsInSecondEdition = catalog.EditionOf(catalog.SecondEdition.Set()).Factions.Has(id)
	if sheet.HasMobileStronghold {
		entry.OffBoardLocations = []board.Location{catalog.EditionOf(0).SheetNumbersOf(id).StartTerritory.Location()}
	}
	return entry
}
