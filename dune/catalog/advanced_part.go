package catalog

import "arrakis/dune/enum"

// AdvancedPart is a part of the Advanced game that a table may play as in Basic (HOUSE-47).
type AdvancedPart uint8

// The parts.
const (
	SpiceSupportPart AdvancedPart = iota + 1
	SpiceFlowPart
	SpecialKaramaPart
	KwisatzHaderachPart
	CharityPart
	WorthlessKaramaPart
	AdvisorsPart
	SardaukarPart
	FedaykinPart
	WormPlacingPart
	StormCardsPart
	StormLossesPart
	TurnOrderPart
	CapturePart
	TechnologyPart
	GholasPart
	AuditorPart
	BlackMarketPart
	LoyaltyPart
	AssassinationPart
	NumAdvancedParts
)

// AdvancedParts is a set of parts of the Advanced game.
type AdvancedParts = enum.Set[AdvancedPart]

// AdvancedPartsOf returns the parts that rules switch on. The Second Edition has all of them (SE-1), except that spice
// strength replaces spice support (SE-5).
func AdvancedPartsOf(rules Options) AdvancedParts {
	const allParts AdvancedParts = 1<<(NumAdvancedParts-1) - 1
	switch {
	case rules.Has(Advanced) || rules.Has(ClassicSpiceDialing):
		return allParts
	case rules.Has(SecondEdition):
		return allParts.Without(SpiceSupportPart)
	}
	return 0
}

type advancedPartInfo struct{ id, name string }

var advancedPartInfos = [NumAdvancedParts]advancedPartInfo{
	SpiceSupportPart:    {"spice-support", "Spice support in battle"},
	SpiceFlowPart:       {"spice-flow", "Increased spice flow"},
	SpecialKaramaPart:   {"special-karama", "Special Karama powers"},
	KwisatzHaderachPart: {"kwisatz-haderach", "Kwisatz Haderach"},
	CharityPart:         {"charity", "Bene Gesserit charity"},
	WorthlessKaramaPart: {"worthless-karama", "Worthless cards as Karama"},
	AdvisorsPart:        {"advisors", "Advisors"},
	SardaukarPart:       {"sardaukar", "Sardaukar"},
	FedaykinPart:        {"fedaykin", "Fedaykin"},
	WormPlacingPart:     {"worm-placing", "Placing further worms"},
	StormCardsPart:      {"storm-cards", "Storm cards"},
	StormLossesPart:     {"storm-losses", "Half losses in the storm"},
	TurnOrderPart:       {"turn-order", "The Guild's turn order"},
	CapturePart:         {"capture", "Capturing leaders"},
	TechnologyPart:      {"technology", "Ixian technology"},
	GholasPart:          {"gholas", "Gholas"},
	AuditorPart:         {"auditor", "The Auditor"},
	BlackMarketPart:     {"black-market", "Black Market"},
	LoyaltyPart:         {"loyalty", "Loyalty"},
	AssassinationPart:   {"assassination", "Assassination"},
}

var advancedPartNames = enum.NamesFromRows[AdvancedPart]("part of the Advanced game", advancedPartInfos[:], func(info advancedPartInfo) string { return info.id })

// Name returns the name that players see.
func (p AdvancedPart) Name() string { return advancedPartInfos[p].name }

func (p AdvancedPart) String() string { return advancedPartNames.NameOf(p) }

// MarshalText writes the name used in the notation.
func (p AdvancedPart) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the name used in the notation.
func (p *AdvancedPart) UnmarshalText(name []byte) error { return advancedPartNames.Parse(p, name) }
