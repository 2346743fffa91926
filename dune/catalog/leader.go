package catalog

import "arrakis/dune/enum"

// Leader identifies a leader disc, and the Traitor card that names it.
type Leader uint8

// Leaders is a set of leaders or of Traitor cards.
type Leaders = enum.WideSet[Leader]

// The leaders of every edition. CheapHeroLeader and CheapHeroineLeader stand for the Cheap Hero cards.
const (
	ThufirHawat Leader = iota + 1
	LadyJessica
	GurneyHalleck
	DuncanIdaho
	DrWellingtonYueh
	Alia
	MargotLadyFenring
	MotherRamallo
	PrincessIrulan
	WannaYueh
	LadyAnirulCorrino
	HasimirFenring
	CaptainAramsham
	Caid
	Burseg
	Bashar
	BasharGaron
	ColonelKolona
	WensiciaCorrino
	Stilgar
	Chani
	Otheym
	ShadoutMapes
	Jamis
	StabanTuek
	MasterBewt
	EsmarTuek
	SooSooSook
	GuildRep
	StarguideSerello
	Ertun
	Olar
	Crozeed
	Loyxo
	FeydRautha
	BeastRabban
	PiterDeVries
	CaptainIakinNefud
	UmmanKudu
	CtairPilru
	TessiaVernius
	DominicVernius
	KaileaVernius
	CammarPilru
	Zoal
	HidarFenAjidica
	MasterZaaf
	Wykk
	Blin
	LadyJalma
	FrankosAru
	DukeVerdun
	RajivLondine
	ViscountTull
	EinCalimar
	LadyHelena
	FlintoKinnis
	TalisBalt
	HaloaRund
	SanyaEcaz
	WhitmoreBludd
	RivvyDinari
	IlesaEcaz
	BindikkNarvi
	LupinoOrd
	HiihResser
	GrieuKronos
	TrinKronos
	VandoTerboli
	Auditor
	DukePradVidal
	KwisatzHaderach
	CheapHeroLeader
	CheapHeroineLeader
	NumLeaders
)

type leaderInfo struct {
	id, name string
	faction  Faction
	strength int // unless an Edition changes it
}

var leaderInfos = [NumLeaders]leaderInfo{
	ThufirHawat:        {"thufir-hawat", "Thufir Hawat", Atreides, 5},
	LadyJessica:        {"lady-jessica", "Lady Jessica", Atreides, 5},
	GurneyHalleck:      {"gurney-halleck", "Gurney Halleck", Atreides, 4},
	DuncanIdaho:        {"duncan-idaho", "Duncan Idaho", Atreides, 2},
	DrWellingtonYueh:   {"dr-wellington-yueh", "Dr. Wellington Yueh", Atreides, 1},
	Alia:               {"alia", "Alia", BeneGesserit, 5},
	MargotLadyFenring:  {"margot-lady-fenring", "Margot Lady Fenring", BeneGesserit, 5},
	MotherRamallo:      {"mother-ramallo", "Mother Ramallo", BeneGesserit, 5},
	PrincessIrulan:     {"princess-irulan", "Princess Irulan", BeneGesserit, 5},
	WannaYueh:          {"wanna-yueh", "Wanna Yueh", BeneGesserit, 5},
	LadyAnirulCorrino:  {"lady-anirul-corrino", "Lady Anirul Corrino", BeneGesserit, 5},
	HasimirFenring:     {"hasimir-fenring", "Hasimir Fenring", Emperor, 6},
	CaptainAramsham:    {"captain-aramsham", "Captain Aramsham", Emperor, 5},
	Caid:               {"caid", "Caid", Emperor, 3},
	Burseg:             {"burseg", "Burseg", Emperor, 3},
	Bashar:             {"bashar", "Bashar", Emperor, 2},
	BasharGaron:        {"bashar-garon", "Bashar Garon", Emperor, 3},
	ColonelKolona:      {"colonel-kolona", "Colonel Kolona", Emperor, 3},
	WensiciaCorrino:    {"wensicia-corrino", "Wensicia Corrino", Emperor, 2},
	Stilgar:            {"stilgar", "Stilgar", Fremen, 7},
	Chani:              {"chani", "Chani", Fremen, 6},
	Otheym:             {"otheym", "Otheym", Fremen, 5},
	ShadoutMapes:       {"shadout-mapes", "Shadout Mapes", Fremen, 3},
	Jamis:              {"jamis", "Jamis", Fremen, 2},
	StabanTuek:         {"staban-tuek", "Staban Tuek", Guild, 5},
	MasterBewt:         {"master-bewt", "Master Bewt", Guild, 3},
	EsmarTuek:          {"esmar-tuek", "Esmar Tuek", Guild, 3},
	SooSooSook:         {"soo-soo-sook", "Soo-Soo Sook", Guild, 2},
	GuildRep:           {"guild-rep", "Guild Rep.", Guild, 1},
	StarguideSerello:   {"starguide-serello", "Starguide Serello", Guild, 5},
	Ertun:              {"ertun", "Ertun", Guild, 4},
	Olar:               {"olar", "Olar", Guild, 3},
	Crozeed:            {"crozeed", "Crozeed", Guild, 2},
	Loyxo:              {"loyxo", "Loyxo", Guild, 1},
	FeydRautha:         {"feyd-rautha", "Feyd-Rautha", Harkonnen, 6},
	BeastRabban:        {"beast-rabban", "Beast Rabban", Harkonnen, 4},
	PiterDeVries:       {"piter-de-vries", "Piter de Vries", Harkonnen, 3},
	CaptainIakinNefud:  {"captain-iakin-nefud", "Captain Iakin Nefud", Harkonnen, 2},
	UmmanKudu:          {"umman-kudu", "Umman Kudu", Harkonnen, 1},
	CtairPilru:         {"ctair-pilru", "C'Tair Pilru", Ixians, 5},
	TessiaVernius:      {"tessia-vernius", "Tessia Vernius", Ixians, 5},
	DominicVernius:     {"dominic-vernius", "Dominic Vernius", Ixians, 4},
	KaileaVernius:      {"kailea-vernius", "Kailea Vernius", Ixians, 2},
	CammarPilru:        {"cammar-pilru", "Cammar Pilru", Ixians, 1},
	Zoal:               {"zoal", "Zoal", Tleilaxu, 3}, // outside battle (TLE-23)
	HidarFenAjidica:    {"hidar-fen-ajidica", "Hidar Fen Ajidica", Tleilaxu, 4},
	MasterZaaf:         {"master-zaaf", "Master Zaaf", Tleilaxu, 3},
	Wykk:               {"wykk", "Wykk", Tleilaxu, 2},
	Blin:               {"blin", "Blin", Tleilaxu, 1},
	LadyJalma:          {"lady-jalma", "Lady Jalma", CHOAM, 4},
	FrankosAru:         {"frankos-aru", "Frankos Aru", CHOAM, 4},
	DukeVerdun:         {"duke-verdun", "Duke Verdun", CHOAM, 3},
	RajivLondine:       {"rajiv-londine", "Rajiv Londine", CHOAM, 3},
	ViscountTull:       {"viscount-tull", "Viscount Tull", CHOAM, 2},
	EinCalimar:         {"ein-calimar", "Ein Calimar", Richese, 5},
	LadyHelena:         {"lady-helena", "Lady Helena", Richese, 4},
	FlintoKinnis:       {"flinto-kinnis", "Flinto Kinnis", Richese, 3},
	TalisBalt:          {"talis-balt", "Talis Balt", Richese, 2},
	HaloaRund:          {"haloa-rund", "Haloa Rund", Richese, 2},
	SanyaEcaz:          {"sanya-ecaz", "Sanya Ecaz", Ecaz, 4},
	WhitmoreBludd:      {"whitmore-bludd", "Whitmore Bludd", Ecaz, 4},
	RivvyDinari:        {"rivvy-dinari", "Rivvy Dinari", Ecaz, 3},
	IlesaEcaz:          {"ilesa-ecaz", "Ilesa Ecaz", Ecaz, 3},
	BindikkNarvi:       {"bindikk-narvi", "Bindikk Narvi", Ecaz, 2},
	LupinoOrd:          {"lupino-ord", "Lupino Ord", Moritani, 5},
	HiihResser:         {"hiih-resser", "Hiih Resser", Moritani, 4},
	GrieuKronos:        {"grieu-kronos", "Grieu Kronos", Moritani, 4},
	TrinKronos:         {"trin-kronos", "Trin Kronos", Moritani, 2},
	VandoTerboli:       {"vando-terboli", "Vando Terboli", Moritani, 1},
	Auditor:            {"auditor", "Auditor", CHOAM, 2},
	DukePradVidal:      {"duke-prad-vidal", "Duke Prad Vidal", Ecaz, 6},
	KwisatzHaderach:    {"kwisatz-haderach", "Kwisatz Haderach", Atreides, 2},
	CheapHeroLeader:    {"cheap-hero", "Cheap Hero", 0, 0},
	CheapHeroineLeader: {"cheap-heroine", "Cheap Heroine", 0, 0},
}

var leaderNames = enum.NamesFromRows[Leader]("leader", leaderInfos[:], func(d leaderInfo) string { return d.id })

// specialLeaders are in a game only by a rule of their own.
var specialLeaders = enum.WideSetOf(Auditor, DukePradVidal, KwisatzHaderach)

var allLeaders = func() (all [NumFactions]Leaders) {
	for l := Leader(1); l < NumLeaders; l++ {
		all[l.Faction()] = all[l.Faction()].With(l)
	}
	return all
}()

// AllLeaders returns every leader that belongs to the faction in any edition, special ones included.
func (f Faction) AllLeaders() Leaders { return allLeaders[f] }

// Name returns the name that the first edition to have the leader prints.
func (l Leader) Name() string { return leaderInfos[l].name }

// Faction returns the faction that the leader belongs to.
func (l Leader) Faction() Faction { return leaderInfos[l].faction }

// Card returns the Cheap Hero card that l represents, or 0 for a disc.
func (l Leader) Card() Card {
	switch l {
	case CheapHeroLeader:
		return CheapHero
	case CheapHeroineLeader:
		return CheapHeroine
	}
	return 0
}

// IsDisc reports whether l is a leader disc, as opposed to 0 or a Cheap Hero.
func (l Leader) IsDisc() bool { return l.Faction() != 0 }

// TraitorCard returns the Traitor card that matches l.
func (l Leader) TraitorCard() Leader {
	if l == CheapHeroineLeader {
		return CheapHeroLeader
	}
	return l
}

func (l Leader) String() string { return leaderNames.NameOf(l) }

// MarshalText writes the name used in the notation.
func (l Leader) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the name used in the notation.
func (l *Leader) UnmarshalText(name []byte) error { return leaderNames.Parse(l, name) }
