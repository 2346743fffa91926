package catalog

import (
	"errors"
	"fmt"

	"arrakis/dune/enum"
	"arrakis/dune/rule"
)

// Option is a part of the rules that a game may switch on.
type Option uint8

// The rule options: those that the first edition prints, the house rules, and those of the Second Edition.
const (
	Advanced Option = iota + 1
	IxCards
	SandtroutCard
	CheapHeroTraitor
	TechTokens
	CHOAMRicheseCards
	LeaderSkills
	StrongholdCards
	EcazMoritaniCards
	Homeworlds
	NexusCards
	Discoveries

	ShieldWallStronghold
	ContestedStrongholdsCount
	NoDefaultVictory
	PlayOnAfterTie
	HarkonnenMulligan
	HarkonnenFreeMulligan
	HarkonnenTraitorsLast
	IxiansSeeExtraCard
	EarlyDiscoveries
	StormDeck
	NeutralMobileStronghold
	FremenCrossStorm
	BattlesInStorm
	WholeTerritoryBattles
	StormIsolatesAdvisors
	ThumperEitherPile
	NexusEndsAlliances
	AdvisorsCoexistWithAlly
	FirstAllyLeaves
	OrnithoptersFromPhaseStart
	GuildShareReturns
	ImmediateBribes
	NoBribes
	CardGifts
	EmperorFundsBids
	PublicSpice
	StrongholdIncome
	SpiceProductionOnCollection
	FremenTriggerSpiceProduction
	FullPhaseKarama
	VoiceNamesSpecialCards
	LeaderlessPlans
	FremenAllyRefund
	FremenAllyFullStrength
	CaptivesAreTraitors
	AdvisorsStayAfterBattle

	SecondEdition
	ClassicSpiceDialing
	SpiritWorldKarama
	NumOptions
)

// Options is a game's choice of rules. The empty set is the Basic game.
type Options = enum.Set[Option]

// The groups of options.
const (
	// PrintedOptions are the options of the first edition and its expansions.
	PrintedOptions Options = 1<<(ShieldWallStronghold-1) - 1
	// HouseRules are the options that change the printed game.
	HouseRules Options = 1<<(SecondEdition-1) - 1 - PrintedOptions
)

// secondEditionHouseRules are the house rules that change something which the Second Edition shares with the first (SE-3).
var secondEditionHouseRules = enum.SetOf(ShieldWallStronghold, NexusEndsAlliances, OrnithoptersFromPhaseStart, GuildShareReturns,
	ImmediateBribes, NoBribes, CardGifts, PublicSpice, FullPhaseKarama)

type optionInfo struct {
	id, name   string
	rule       rule.ID
	needs      Options
	neededPart AdvancedPart
	excludes   Options // listed on one side only
}

var optionInfos = [NumOptions]optionInfo{
	Advanced:          {id: "advanced", name: "Advanced game", rule: rule.SETUP1},
	IxCards:           {id: "ix-cards", name: "Ixian Treachery cards", rule: rule.IXCARD1},
	SandtroutCard:     {id: "sandtrout", name: "Sandtrout", rule: rule.SETUP1},
	CheapHeroTraitor:  {id: "cheap-hero-traitor", name: "Cheap Hero traitor", rule: rule.SETUP1},
	TechTokens:        {id: "tech-tokens", name: "Tech Tokens", rule: rule.TECH1},
	CHOAMRicheseCards: {id: "choam-richese-cards", name: "CHOAM & Richese cards", rule: rule.SETUP1},
	LeaderSkills:      {id: "leader-skills", name: "Leader Skills", rule: rule.SKILL1},
	StrongholdCards:   {id: "stronghold-cards", name: "Stronghold Cards", rule: rule.HOLD1, needs: Advanced.Set()},
	EcazMoritaniCards: {id: "ecaz-moritani-cards", name: "Ecaz & Moritani cards", rule: rule.SETUP1},
	Homeworlds:        {id: "homeworlds", name: "Homeworlds", rule: rule.HOME1},
	NexusCards:        {id: "nexus-cards", name: "Nexus cards", rule: rule.NEXUS1},
	Discoveries:       {id: "discoveries", name: "Discoveries", rule: rule.DISC1},

	ShieldWallStronghold:         {id: "shield-wall-stronghold", name: "Shield Wall as a stronghold", rule: rule.HOUSE2},
	ContestedStrongholdsCount:    {id: "contested-strongholds-count", name: "Contested strongholds count", rule: rule.HOUSE3},
	NoDefaultVictory:             {id: "no-default-victory", name: "No default victory", rule: rule.HOUSE4},
	PlayOnAfterTie:               {id: "play-on-after-tie", name: "Play on after a tie", rule: rule.HOUSE5},
	HarkonnenMulligan:            {id: "harkonnen-mulligan", name: "Harkonnen mulligan", rule: rule.HOUSE6},
	HarkonnenFreeMulligan:        {id: "harkonnen-free-mulligan", name: "Free Harkonnen mulligan", rule: rule.HOUSE7, excludes: HarkonnenMulligan.Set()},
	HarkonnenTraitorsLast:        {id: "harkonnen-traitors-last", name: "Harkonnen draw traitors last", rule: rule.HOUSE8},
	IxiansSeeExtraCard:           {id: "ixians-see-extra-card", name: "Ixians see an extra card", rule: rule.HOUSE9},
	EarlyDiscoveries:             {id: "early-discoveries", name: "Early Discoveries", rule: rule.HOUSE10, needs: Discoveries.Set()},
	StormDeck:                    {id: "storm-deck", name: "Storm deck", rule: rule.HOUSE11},
	NeutralMobileStronghold:      {id: "neutral-mobile-stronghold", name: "Neutral mobile stronghold", rule: rule.HOUSE12},
	FremenCrossStorm:             {id: "fremen-cross-storm", name: "Fremen cross the storm", rule: rule.HOUSE13, needs: Advanced.Set(), neededPart: StormLossesPart},
	BattlesInStorm:               {id: "battles-in-storm", name: "Battles in the storm", rule: rule.HOUSE14},
	WholeTerritoryBattles:        {id: "whole-territory-battles", name: "Whole-territory battles", rule: rule.HOUSE15},
	StormIsolatesAdvisors:        {id: "storm-isolates-advisors", name: "Storm isolates advisors", rule: rule.HOUSE16, needs: Advanced.Set()},
	ThumperEitherPile:            {id: "thumper-either-pile", name: "Thumper on either pile", rule: rule.HOUSE17, needs: Advanced.Set()},
	NexusEndsAlliances:           {id: "nexus-ends-alliances", name: "A Nexus ends alliances", rule: rule.HOUSE18},
	AdvisorsCoexistWithAlly:      {id: "advisors-coexist-with-ally", name: "Advisors coexist with the ally", rule: rule.HOUSE19, needs: Advanced.Set()},
	FirstAllyLeaves:              {id: "first-ally-leaves", name: "First ally leaves", rule: rule.HOUSE20},
	OrnithoptersFromPhaseStart:   {id: "ornithopters-from-phase-start", name: "Ornithopters from the start of the phase", rule: rule.HOUSE21},
	GuildShareReturns:            {id: "guild-share-returns", name: "The Guild's share returns", rule: rule.HOUSE22},
	ImmediateBribes:              {id: "immediate-bribes", name: "Immediate bribes", rule: rule.HOUSE23},
	NoBribes:                     {id: "no-bribes", name: "No bribes", rule: rule.HOUSE24, excludes: ImmediateBribes.Set()},
	CardGifts:                    {id: "card-gifts", name: "Card gifts", rule: rule.HOUSE25},
	EmperorFundsBids:             {id: "emperor-funds-bids", name: "The Emperor funds any bid", rule: rule.HOUSE26},
	PublicSpice:                  {id: "public-spice", name: "Public spice", rule: rule.HOUSE27},
	StrongholdIncome:             {id: "stronghold-income", name: "Stronghold income", rule: rule.HOUSE28},
	SpiceProductionOnCollection:  {id: "spice-production-on-collection", name: "Spice Production on collection", rule: rule.HOUSE29, needs: TechTokens.Set()},
	FremenTriggerSpiceProduction: {id: "fremen-trigger-spice-production", name: "Fremen trigger Spice Production", rule: rule.HOUSE30, needs: SpiceProductionOnCollection.Set()},
	FullPhaseKarama:              {id: "full-phase-karama", name: "Full-phase Karama", rule: rule.HOUSE31},
	VoiceNamesSpecialCards:       {id: "voice-names-special-cards", name: "The Voice must name special cards", rule: rule.HOUSE32},
	LeaderlessPlans:              {id: "leaderless-plans", name: "Leaderless plans", rule: rule.HOUSE33},
	FremenAllyRefund:             {id: "fremen-ally-refund", name: "Refund for the Fremen's ally", rule: rule.HOUSE34, needs: Advanced.Set(), neededPart: SpiceSupportPart},
	FremenAllyFullStrength:       {id: "fremen-ally-full-strength", name: "Full strength for the Fremen's ally", rule: rule.HOUSE35, needs: Advanced.Set(), neededPart: SpiceSupportPart, excludes: FremenAllyRefund.Set()},
	CaptivesAreTraitors:          {id: "captives-are-traitors", name: "Captives are traitors", rule: rule.HOUSE36, needs: Advanced.Set()},
	AdvisorsStayAfterBattle:      {id: "advisors-stay-after-battle", name: "Advisors stay after battle", rule: rule.HOUSE37, needs: Advanced.Set()},

	SecondEdition:       {id: "second-edition", name: "Second Edition", rule: rule.SE3, excludes: (PrintedOptions | HouseRules) &^ secondEditionHouseRules},
	ClassicSpiceDialing: {id: "classic-spice-dialing", name: "Classic spice dialing", rule: rule.SE89, needs: SecondEdition.Set()},
	SpiritWorldKarama:   {id: "spirit-world-karama", name: "Spirit World Karama", rule: rule.SE90, needs: SecondEdition.Set()},
}

var optionNames = enum.NamesFromRows[Option]("rule option", optionInfos[:], func(info optionInfo) string { return info.id })

// Name returns the name that players see.
func (o Option) Name() string { return optionInfos[o].name }

// Rule returns the rule that defines o.
func (o Option) Rule() rule.ID { return optionInfos[o].rule }

// Set returns the set of o alone.
func (o Option) Set() Options { return Options(0).With(o) }

func (o Option) String() string { return optionNames.NameOf(o) }

// MarshalText writes the name used in the notation.
func (o Option) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads the name used in the notation.
func (o *Option) UnmarshalText(name []byte) error { return optionNames.Parse(o, name) }

// CheckOptions returns an error if an option lacks what it needs or meets one that it excludes (HOUSE-1).
// omittedParts are the parts of the Advanced game that are played as in Basic.
func CheckOptions(options Options, omittedParts AdvancedParts) error {
	if options&^enum.SetBelow(NumOptions) != 0 {
		return errors.New("there is no such rule option")
	}
	for option := range options.All() {
		info := &optionInfos[option]
		switch {
		case info.needs&^options != 0:
			return fmt.Errorf("the rule %q needs %q (%s)", info.name, (info.needs &^ options).First().Name(), info.rule)
		case omittedParts.Has(info.neededPart):
			return fmt.Errorf("the rule %q needs the part %q of the Advanced game (%s)", info.name, info.neededPart.Name(), info.rule)
		case info.excludes&options != 0:
			return fmt.Errorf("the rules %q and %q cannot be combined (%s)", info.name, (info.excludes & options).First().Name(), info.rule)
		}
	}
	if omittedParts != 0 && !options.Has(Advanced) {
		return fmt.Errorf("only the Advanced game can leave out the part %q (%s)", omittedParts.First().Name(), rule.HOUSE47)
	}
	return nil
}
