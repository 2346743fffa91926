// Package preset holds named sets of rules, and draws random sets for simulations and tests.
package preset

import (
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// Preset fills in the options and settings of a game, and the factions to choose from.
type Preset struct {
	ID       string           `json:"id"`
	Name     string           `json:"name"`
	Rules    catalog.Options  `json:"rules"`
	Settings state.Settings   `json:"settings"`
	Factions catalog.Factions `json:"factions"`
}

// BaseFactions are the six factions of the base game.
const BaseFactions catalog.Factions = 1<<(catalog.Ixians-1) - 1

// ListGeneral returns the presets of the printed games, of tournaments and of other servers.
func ListGeneral() []Preset {
	return []Preset{
		{ID: "basic", Name: "Basic", Factions: BaseFactions},
		{ID: "advanced", Name: "Advanced", Rules: catalog.Advanced.Set(), Factions: BaseFactions},
		{
			ID: "all-factions", Name: "All factions", Factions: enum.SetBelow(catalog.NumFactions),
			Rules: enum.SetOf(catalog.Advanced, catalog.IxCards, catalog.CHOAMRicheseCards, catalog.EcazMoritaniCards),
		},
		{ID: "everything", Name: "Everything", Rules: catalog.PrintedOptions, Factions: enum.SetBelow(catalog.NumFactions)},
		{ID: "second-edition", Name: "Second Edition", Rules: catalog.SecondEdition.Set(), Factions: BaseFactions},
		{
			ID: "future-pastimes", Name: "Future Pastimes tournament", Factions: BaseFactions.With(catalog.Ixians).With(catalog.Tleilaxu),
			Rules: enum.SetOf(catalog.Advanced, catalog.IxCards, catalog.SandtroutCard, catalog.CheapHeroTraitor, catalog.TechTokens, catalog.ShieldWallStronghold),
		},
		{
			ID: "wbc", Name: "World Boardgaming Championships", Factions: BaseFactions,
			Rules: enum.SetOf(catalog.Advanced, catalog.ShieldWallStronghold, catalog.FremenAllyFullStrength, catalog.OrnithoptersFromPhaseStart),
		},
		{
			ID: "server-classic", Name: "Server classic", Factions: BaseFactions,
			Rules: enum.SetOf(catalog.Advanced, catalog.ShieldWallStronghold, catalog.HarkonnenMulligan, catalog.FullPhaseKarama, catalog.BattlesInStorm,
				catalog.AdvisorsCoexistWithAlly, catalog.FremenCrossStorm, catalog.VoiceNamesSpecialCards, catalog.GuildShareReturns, catalog.WholeTerritoryBattles),
		},
		{
			ID: "short-evening", Name: "Short evening", Factions: BaseFactions,
			Rules:    enum.SetOf(catalog.StormDeck, catalog.StrongholdIncome, catalog.NoDefaultVictory),
			Settings: state.Settings{LastTurn: 6, StrongholdsToWin: state.StrongholdCounts{Allied: 3}},
		},
	}
}

// ListThemed returns the eight themed games (HOUSE-44).
func ListThemed() []Preset {
	newThemed := func(id, name string, module catalog.Option, factions ...catalog.Faction) Preset {
		return Preset{ID: id, Name: name, Rules: catalog.Advanced.Set().With(module), Factions: enum.SetOf(factions...)}
	}
	const noModule = 0
	return []Preset{
		newThemed("closed-economy", "Closed Economy", noModule, catalog.BeneGesserit, catalog.CHOAM, catalog.Emperor, catalog.Guild, catalog.Richese, catalog.Tleilaxu),
		newThemed("war-of-assassins", "War of Assassins", catalog.StrongholdCards, catalog.Atreides, catalog.Ecaz, catalog.Emperor, catalog.Guild, catalog.Harkonnen, catalog.Moritani),
		newThemed("technocrats", "Technocrats", catalog.TechTokens, catalog.BeneGesserit, catalog.CHOAM, catalog.Emperor, catalog.Ixians, catalog.Richese, catalog.Tleilaxu),
		newThemed("desert-power", "Desert Power", catalog.Discoveries, catalog.Atreides, catalog.BeneGesserit, catalog.Fremen, catalog.Guild, catalog.Harkonnen, catalog.Ixians),
		newThemed("long-live-the-fighters", "Long Live the Fighters", catalog.LeaderSkills, catalog.Atreides, catalog.CHOAM, catalog.Ecaz, catalog.Emperor, catalog.Fremen, catalog.Moritani),
		newThemed("schemes-within-schemes", "Schemes Within Schemes", noModule, catalog.BeneGesserit, catalog.CHOAM, catalog.Fremen, catalog.Guild, catalog.Harkonnen, catalog.Tleilaxu),
		newThemed("amtal-rule", "Amtal Rule", noModule, catalog.Ecaz, catalog.Fremen, catalog.Ixians, catalog.Moritani, catalog.Richese, catalog.Tleilaxu),
		newThemed("landsraad", "Landsraad", catalog.Homeworlds, catalog.Atreides, catalog.Ecaz, catalog.Harkonnen, catalog.Ixians, catalog.Moritani, catalog.Richese),
	}
}
