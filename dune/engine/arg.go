package engine

import (
	"arrakis/dune/enum"
	"arrakis/dune/verb"
)

// Arg identifies an argument of a move.
type Arg uint8

// ArgSet is a set of arguments.
type ArgSet = enum.Set[Arg]

// The arguments, one for each field of Move.
const (
	ArgFrom Arg = iota + 1
	ArgForces
	ArgElite
	ArgExtraGroups
	ArgNoField
	ArgTo
	ArgPath
	ArgTerritory
	ArgTerritories
	ArgCollectionTerritories
	ArgTarget
	ArgTargets
	ArgCard
	ArgNexusCard
	ArgCardToGive
	ArgLeaderToGive
	ArgCardToTake
	ArgWeapon
	ArgDefense
	ArgCards
	ArgLeader
	ArgSecondNoField
	ArgKwisatzHaderach
	ArgSmuggle
	ArgLendVidal
	ArgAmount
	ArgTurn
	ArgSpice
	ArgAllySpice
	ArgBankerSpice
	ArgEmperorSpice
	ArgDial
	ArgVariant
	ArgUse
	ArgOn
	ArgSkill
	ArgAbilityName
	ArgOption
	ArgAnswer
	ArgToken
	ArgAs
	ArgAuctionStyle
	ArgDirection
	ArgMust
	ArgMustNot
	ArgQuestion
	ArgClaim
	ArgLeaders
	ArgSpiceStrength
	ArgLate
	numArgs
)

// argSpecs holds the notation name and the value kind of each argument. An entry with a verb applies only to that
// verb, and overrides an earlier entry of the same name.
var argSpecs = [numArgs]struct {
	name, kind string
	verb       verb.ID
}{
	ArgFrom:                  {"from", "location", verb.None},
	ArgForces:                {"forces", "number", verb.None},
	ArgElite:                 {"elite", "number", verb.None},
	ArgExtraGroups:           {"plus", "groups", verb.None},
	ArgNoField:               {"no_field", "word", verb.None},
	ArgTo:                    {"to", "location", verb.None},
	ArgPath:                  {"path", "path", verb.None},
	ArgTerritory:             {"territory", "territory", verb.None},
	ArgTerritories:           {"territories", "territories", verb.None},
	ArgCollectionTerritories: {"collect", "territories", verb.None},
	ArgTarget:                {"target", "faction", verb.None},
	ArgTargets:               {"targets", "factions", verb.None},
	ArgCard:                  {"card", "card", verb.None},
	ArgNexusCard:             {"card", "faction", verb.PlayNexus},
	ArgCardToGive:            {"give", "card", verb.None},
	ArgLeaderToGive:          {"give", "leader", verb.UseSkill},
	ArgCardToTake:            {"take", "card", verb.None},
	ArgWeapon:                {"weapon", "card", verb.None},
	ArgDefense:               {"defense", "card", verb.None},
	ArgCards:                 {"cards", "cards", verb.None},
	ArgLeader:                {"leader", "leader", verb.None},
	ArgSecondNoField:         {"second_no_field", "word", verb.None},
	ArgKwisatzHaderach:       {"kwisatz_haderach", "flag", verb.None},
	ArgSmuggle:               {"smuggle", "flag", verb.None},
	ArgLendVidal:             {"lend_vidal", "flag", verb.None},
	ArgAmount:                {"amount", "number", verb.None},
	ArgTurn:                  {"turn", "number", verb.None},
	ArgSpice:                 {"spice", "number", verb.None},
	ArgAllySpice:             {"ally_spice", "number", verb.None},
	ArgBankerSpice:           {"banker_spice", "number", verb.None},
	ArgEmperorSpice:          {"emperor_spice", "number", verb.None},
	ArgDial:                  {"dial", "number", verb.None},
	ArgVariant:               {"way", "word", verb.None},
	ArgUse:                   {"use", "word", verb.None},
	ArgOn:                    {"on", "word", verb.None},
	ArgSkill:                 {"skill", "word", verb.None},
	ArgAbilityName:           {"power", "word", verb.None},
	ArgOption:                {"option", "word", verb.None},
	ArgAnswer:                {"answer", "word", verb.None},
	ArgToken:                 {"token", "word", verb.None},
	ArgAs:                    {"as", "word", verb.None},
	ArgAuctionStyle:          {"auction", "word", verb.None},
	ArgDirection:             {"direction", "word", verb.None},
	ArgMust:                  {"must", "word", verb.None},
	ArgMustNot:               {"must_not", "word", verb.None},
	ArgQuestion:              {"question", "text", verb.None},
	ArgClaim:                 {"claim", "claim", verb.None},
	ArgLeaders:               {"leaders", "leaders", verb.None},
	ArgSpiceStrength:         {"spice_strength", "number", verb.None},
	ArgLate:                  {"late", "flag", verb.None},
}

func (a Arg) String() string { return argSpecs[a].name }

// findArg returns the argument that name denotes in a move with verbID, or 0.
func findArg(verbID verb.ID, name string) (found Arg) {
	for arg, spec := range argSpecs {
		if spec.name == name && (spec.verb == verb.None || spec.verb == verbID) {
			found = Arg(arg)
		}
	}
	return found
}

// fieldPointer returns a pointer to the argument's field.
func (m *Move) fieldPointer(arg Arg) any {
	switch arg {
	case ArgFrom:
		return &m.From
	case ArgForces:
		return &m.Forces
	case ArgElite:
		return &m.Elite
	case ArgExtraGroups:
		return &m.ExtraGroups
	case ArgNoField:
		return &m.NoField
	case ArgTo:
		return &m.To
	case ArgPath:
		return &m.Path
	case ArgTerritory:
		return &m.Territory
	case ArgTerritories:
		return &m.Territories
	case ArgCollectionTerritories:
		return &m.CollectionTerritories
	case ArgTarget:
		return &m.Target
	case ArgTargets:
		return &m.Targets
	case ArgCard:
		return &m.Card
	case ArgNexusCard:
		return &m.NexusCard
	case ArgCardToGive:
		return &m.CardToGive
	case ArgLeaderToGive:
		return &m.LeaderToGive
	case ArgCardToTake:
		return &m.CardToTake
	case ArgWeapon:
		return &m.Weapon
	case ArgDefense:
		return &m.Defense
	case ArgCards:
		return &m.Cards
	case ArgLeader:
		return &m.Leader
	case ArgSecondNoField:
		return &m.SecondNoField
	case ArgKwisatzHaderach:
		return &m.KwisatzHaderach
	case ArgSmuggle:
		return &m.Smuggle
	case ArgLendVidal:
		return &m.LendVidal
	case ArgAmount:
		return &m.Amount
	case ArgTurn:
		return &m.Turn
	case ArgSpice:
		return &m.Spice
	case ArgAllySpice:
		return &m.AllySpice
	case ArgBankerSpice:
		return &m.BankerSpice
	case ArgEmperorSpice:
		return &m.EmperorSpice
	case ArgDial:
		return &m.Dial
	case ArgVariant:
		return &m.Variant
	case ArgUse:
		return &m.Use
	case ArgOn:
		return &m.On
	case ArgSkill:
		return &m.Skill
	case ArgAbilityName:
		return &m.AbilityName
	case ArgOption:
		return &m.Option
	case ArgAnswer:
		return &m.Answer
	case ArgToken:
		return &m.Token
	case ArgAs:
		return &m.As
	case ArgAuctionStyle:
		return &m.AuctionStyle
	case ArgDirection:
		return &m.Direction
	case ArgMust:
		return &m.Must
	case ArgMustNot:
		return &m.MustNot
	case ArgQuestion:
		return &m.Question
	case ArgClaim:
		return &m.Claim
	case ArgLeaders:
		return &m.Leaders
	case ArgSpiceStrength:
		return &m.SpiceStrength
	case ArgLate:
		return &m.Late
	}
	return nil
}

// nonZeroArgs returns the arguments that are not zero.
func (m *Move) nonZeroArgs() ArgSet {
	return ArgFrom.setIf(m.From != 0) | ArgForces.setIf(m.Forces != 0) | ArgElite.setIf(m.Elite != 0) |
		ArgExtraGroups.setIf(len(m.ExtraGroups) != 0) | ArgNoField.setIf(m.NoField != 0) | ArgTo.setIf(m.To != 0) |
		ArgPath.setIf(len(m.Path) != 0) | ArgTerritory.setIf(m.Territory != 0) | ArgTerritories.setIf(m.Territories != 0) |
		ArgCollectionTerritories.setIf(m.CollectionTerritories != 0) | ArgTarget.setIf(m.Target != 0) | ArgTargets.setIf(m.Targets != 0) |
		ArgCard.setIf(m.Card != 0) | ArgNexusCard.setIf(m.NexusCard != 0) | ArgCardToGive.setIf(m.CardToGive != 0) |
		ArgLeaderToGive.setIf(m.LeaderToGive != 0) | ArgCardToTake.setIf(m.CardToTake != 0) | ArgWeapon.setIf(m.Weapon != 0) |
		ArgDefense.setIf(m.Defense != 0) | ArgCards.setIf(!m.Cards.IsEmpty()) | ArgLeader.setIf(m.Leader != 0) |
		ArgSecondNoField.setIf(m.SecondNoField != 0) | ArgKwisatzHaderach.setIf(m.KwisatzHaderach) | ArgSmuggle.setIf(m.Smuggle) |
		ArgLendVidal.setIf(m.LendVidal) | ArgAmount.setIf(m.Amount != 0) | ArgTurn.setIf(m.Turn != 0) |
		ArgSpice.setIf(m.Spice != 0) | ArgAllySpice.setIf(m.AllySpice != 0) | ArgBankerSpice.setIf(m.BankerSpice != 0) |
		ArgDial.setIf(m.Dial != 0) | ArgVariant.setIf(m.Variant != "") | ArgUse.setIf(m.Use != "") |
		ArgOn.setIf(m.On != "") | ArgSkill.setIf(m.Skill != "") | ArgAbilityName.setIf(m.AbilityName != "") |
		ArgOption.setIf(m.Option != "") | ArgAnswer.setIf(m.Answer != "") | ArgToken.setIf(m.Token != "") |
		ArgAs.setIf(m.As != "") | ArgAuctionStyle.setIf(m.AuctionStyle != "") | ArgDirection.setIf(m.Direction != "") |
		ArgMust.setIf(m.Must != "") | ArgMustNot.setIf(m.MustNot != "") | ArgQuestion.setIf(m.Question != "") |
		ArgClaim.setIf(m.Claim != nil) | ArgEmperorSpice.setIf(m.EmperorSpice != 0) | ArgLeaders.setIf(!m.Leaders.IsEmpty()) | ArgSpiceStrength.setIf(m.SpiceStrength != 0) |
		ArgLate.setIf(m.Late)
}

// setIf returns the set that contains only a if isSet is true, and otherwise the empty set.
func (a Arg) setIf(isSet bool) ArgSet {
	if isSet {
		return 1 << (a - 1)
	}
	return 0
}
