package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// The kinds of card that the Voice can name (BG-4).
const (
	ProjectileWeapon  = "projectile-weapon"
	PoisonWeapon      = "poison-weapon"
	ProjectileDefense = "projectile-defense"
	PoisonDefense     = "poison-defense"
	Worthless         = "worthless"
	CheapHero         = "cheap-hero"
	// Shield and Snooper are narrower than the two kinds of defense only with the Ix cards (IXCARD-12).
	Shield  = "shield"
	Snooper = "snooper"
	// SpecialWeapon and SpecialDefense are the kinds that are neither projectile nor poison (SE-54).
	SpecialWeapon  = "special-weapon"
	SpecialDefense = "special-defense"
)

const ordinaryHarms = catalog.ProjectileHarm | catalog.PoisonHarm

var snooperCards = catalog.CardsOf(catalog.Snooper, catalog.ShieldSnooper, catalog.PortableSnooper)

var voiceNameableCards = catalog.CardsOf(
	catalog.Lasgun, catalog.PoisonBlade, catalog.ShieldSnooper, catalog.WeirdingWay, catalog.Chemistry,
	catalog.PoisonTooth, catalog.ArtilleryStrike, catalog.MirrorWeapon, catalog.StoneBurner, catalog.PortableSnooper,
)

// VoiceCardKinds returns the general kinds of card that the Voice can name (BG-4).
func VoiceCardKinds() []string {
	return []string{ProjectileWeapon, PoisonWeapon, ProjectileDefense, PoisonDefense, Shield, Snooper, Worthless, CheapHero}
}

// VoiceOptionsQuery computes the card kinds and cards that the Voice can name.
type VoiceOptionsQuery struct{ Kinds engine.Choices[string] }

func (VoiceOptionsQuery) QueryID() query.ID { return query.VoiceOptions }

// VoiceOptions returns the card kinds and cards that the Voice can name in this game (BG-4, IXCARD-14, RCARD-14).
func VoiceOptions(g *engine.Game) engine.Choices[string] {
	kinds := VoiceCardKinds()
	for card := range voiceNameableCards.And(g.AllCards()).All() {
		kinds = append(kinds, card.String())
	}
	return g.EvaluateQuery(VoiceOptionsQuery{kinds}).Kinds
}

// IsCardOfKind reports whether card, played in slot, matches kind. A card has only the role of its slot (IXCARD-12).
func IsCardOfKind(kind string, card catalog.Card, slot Slot) bool {
	switch kind {
	case "":
		return false
	case ProjectileWeapon:
		return slot == WeaponSlot && card.HarmDealt()&catalog.ProjectileHarm != 0
	case PoisonWeapon:
		return slot == WeaponSlot && card.HarmDealt()&catalog.PoisonHarm != 0
	case ProjectileDefense:
		return slot == DefenseSlot && card.HarmBlocked()&catalog.ProjectileHarm != 0
	case PoisonDefense:
		return slot == DefenseSlot && card.HarmBlocked()&catalog.PoisonHarm != 0
	case SpecialWeapon:
		return slot == WeaponSlot && card.Class() == catalog.Weapon && card.HarmDealt()&ordinaryHarms == 0
	case SpecialDefense:
		return slot == DefenseSlot && card.Class() == catalog.Defense && card.HarmBlocked()&ordinaryHarms == 0
	case Shield:
		return slot == DefenseSlot && card.HarmBlocked()&catalog.ArtilleryHarm != 0
	case Snooper:
		return slot == DefenseSlot && snooperCards.Has(card)
	case Worthless:
		return card.Class() == catalog.Worthless
	case CheapHero:
		return slot == LeaderSlot && card.Class() == catalog.HeroCard
	}
	return card != 0 && card.String() == kind
}

var (
	voiceForbidsRefusal  = engine.Refuse(rule.BG6, "The Voice forbids you to play that.")
	voiceRequiresRefusal = engine.Refuse(rule.BG6, "You hold the kind of card that the Voice demands, so you must play one.")
)

// VoiceCoverageQuery computes whether a Voice command that names Kind reaches Card, which is of that kind (IXCARD-12).
type VoiceCoverageQuery struct {
	Kind      string
	Card      catalog.Card
	IsCovered bool
}

func (VoiceCoverageQuery) QueryID() query.ID { return query.VoiceCoverage }

// IsCoveredByVoice reports whether a Voice command that names kind reaches card, played in slot.
func IsCoveredByVoice(g *engine.Game, kind string, card catalog.Card, slot Slot) bool {
	return IsCardOfKind(kind, card, slot) && g.EvaluateQuery(VoiceCoverageQuery{kind, card, true}).IsCovered
}

func voiceForbids(g *engine.Game, command state.VoiceCommand, card catalog.Card, slot Slot) bool {
	return !command.MustPlay && IsCoveredByVoice(g, command.Kind, card, slot)
}

// IsForbiddenByVoice reports whether the Voice forbids f to play card in slot.
func IsForbiddenByVoice(g *engine.Game, f catalog.Faction, card catalog.Card, slot Slot) bool {
	return voiceForbids(g, g.Battle.Side(f).ReceivedVoice, card, slot)
}

// obeysVoice reports whether weapon and defense satisfy command, or hand has no card that could. The Voice never forces a
// card into its second role (IXCARD-13).
func obeysVoice(g *engine.Game, command state.VoiceCommand, hand catalog.Cards, weapon, defense catalog.Card) bool {
	if !command.MustPlay || IsCoveredByVoice(g, command.Kind, weapon, WeaponSlot) || IsCoveredByVoice(g, command.Kind, defense, DefenseSlot) {
		return true
	}
	for card := range hand.All() {
		usualSlot := WeaponSlot
		if card.Class() == catalog.Defense {
			usualSlot = DefenseSlot
		}
		if IsCoveredByVoice(g, command.Kind, card, usualSlot) {
			return false
		}
	}
	return true
}
