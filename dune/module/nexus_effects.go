package module

import (
	"arrakis/dune/engine"
	"arrakis/dune/rule"
)

// NexusEffect identifies one use of a Nexus card.
type NexusEffect = rule.Variant[nexusWindow]

// Each effect is named for its card and its mode.
const (
	AtreidesBetrayal         = NexusEffect(rule.NEXUS11)
	AtreidesCunning          = NexusEffect(rule.NEXUS12)
	AtreidesSecretAlly       = NexusEffect(rule.NEXUS13)
	BeneGesseritBetrayal     = NexusEffect(rule.NEXUS14)
	BeneGesseritCunning      = NexusEffect(rule.NEXUS15)
	BeneGesseritSecretAlly   = NexusEffect(rule.NEXUS16)
	EmperorBetrayal          = NexusEffect(rule.NEXUS17)
	EmperorCunning           = NexusEffect(rule.NEXUS18)
	EmperorSecretAllyCard    = NexusEffect(rule.NEXUS19)
	EmperorSecretAllyRevival = NexusEffect(rule.NEXUS20)
	FremenBetrayal           = NexusEffect(rule.NEXUS21)
	FremenCunning            = NexusEffect(rule.NEXUS22)
	FremenSecretAlly         = NexusEffect(rule.NEXUS23)
	GuildBetrayal            = NexusEffect(rule.NEXUS24)
	GuildCunning             = NexusEffect(rule.NEXUS25)
	GuildSecretAlly          = NexusEffect(rule.NEXUS26)
	HarkonnenBetrayal        = NexusEffect(rule.NEXUS27)
	HarkonnenCunning         = NexusEffect(rule.NEXUS28)
	HarkonnenSecretAlly      = NexusEffect(rule.NEXUS29)
	IxiansBetrayal           = NexusEffect(rule.NEXUS31)
	IxiansCunning            = NexusEffect(rule.NEXUS32)
	IxiansSecretAlly         = NexusEffect(rule.NEXUS33)
	TleilaxuBetrayal         = NexusEffect(rule.NEXUS34)
	TleilaxuCunning          = NexusEffect(rule.NEXUS35)
	TleilaxuSecretAlly       = NexusEffect(rule.NEXUS36)
	CHOAMBetrayal            = NexusEffect(rule.NEXUS38)
	CHOAMCunning             = NexusEffect(rule.NEXUS39)
	CHOAMSecretAllySale      = NexusEffect(rule.NEXUS40)
	CHOAMSecretAllyAudit     = NexusEffect(rule.NEXUS41)
	RicheseBetrayal          = NexusEffect(rule.NEXUS42)
	RicheseCunning           = NexusEffect(rule.NEXUS43)
	RicheseSecretAlly        = NexusEffect(rule.NEXUS45)
	EcazCunning              = NexusEffect(rule.NEXUS46)
	EcazBetrayal             = NexusEffect(rule.NEXUS47)
	EcazSecretAlly           = NexusEffect(rule.NEXUS48)
	MoritaniCunning          = NexusEffect(rule.NEXUS49)
	MoritaniBetrayal         = NexusEffect(rule.NEXUS50)
	MoritaniSecretAlly       = NexusEffect(rule.NEXUS51)
)

// PromptedNexusEffect returns the effect of the innermost "nexus-window" step, which must be pending.
func PromptedNexusEffect(g *engine.Game) NexusEffect { return g.MustPending[nexusWindow]().Effect }
