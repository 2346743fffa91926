package catalog

// The Treachery cards, by name.
const (
	Crysknife Card = iota + 1
	MaulaPistol
	SlipTip
	Stunner
	Chaumas
	Chaumurky
	EllacaDrug
	GomJabbar
	Lasgun
	Shield
	Snooper
	Baliset
	JubbaCloak
	Kulon
	LaLaLa
	TripToGamont
	CheapHero
	CheapHeroine
	FamilyAtomics
	Hajr
	Karama
	TleilaxuGhola
	Truthtrance
	WeatherControl
	HunterSeeker
	BasiliaWeapon
	ArtilleryStrike
	PoisonBlade
	PoisonTooth
	WeirdingWay
	Chemistry
	ShieldSnooper
	KullWahad
	Amal
	Harvester
	Thumper
	MirrorWeapon
	StoneBurner
	PortableSnooper
	Distrans
	JuiceOfSapho
	NullentropyBox
	Ornithopter
	ResidualPoison
	SemutaDrug
	HarassAndWithdraw
	Recruits
	Reinforcements
	Solaris
	NumCards
)

var cardInfos = [NumCards]cardInfo{
	Crysknife:         {"crysknife", "Crysknife", Weapon, ProjectileHarm, 0, copyCounts{base: 1}},
	MaulaPistol:       {"maula-pistol", "Maula Pistol", Weapon, ProjectileHarm, 0, copyCounts{base: 1}},
	SlipTip:           {"slip-tip", "Slip Tip", Weapon, ProjectileHarm, 0, copyCounts{base: 1}},
	Stunner:           {"stunner", "Stunner", Weapon, ProjectileHarm, 0, copyCounts{base: 1}},
	Chaumas:           {"chaumas", "Chaumas", Weapon, PoisonHarm, 0, copyCounts{base: 1}},
	Chaumurky:         {"chaumurky", "Chaumurky", Weapon, PoisonHarm, 0, copyCounts{base: 1}},
	EllacaDrug:        {"ellaca-drug", "Ellaca Drug", Weapon, PoisonHarm, 0, copyCounts{base: 1}},
	GomJabbar:         {"gom-jabbar", "Gom Jabbar", Weapon, PoisonHarm, 0, copyCounts{base: 1}},
	Lasgun:            {"lasgun", "Lasgun", Weapon, LasgunHarm, 0, copyCounts{base: 1}},
	Shield:            {"shield", "Shield", Defense, 0, ProjectileHarm | ArtilleryHarm, copyCounts{base: 4, ix: 1}},
	Snooper:           {"snooper", "Snooper", Defense, 0, PoisonHarm, copyCounts{base: 4, ix: 1}},
	Baliset:           {"baliset", "Baliset", Worthless, 0, 0, copyCounts{base: 1}},
	JubbaCloak:        {"jubba-cloak", "Jubba Cloak", Worthless, 0, 0, copyCounts{base: 1}},
	Kulon:             {"kulon", "Kulon", Worthless, 0, 0, copyCounts{base: 1}},
	LaLaLa:            {"la-la-la", "La La La", Worthless, 0, 0, copyCounts{base: 1}},
	TripToGamont:      {"trip-to-gamont", "Trip to Gamont", Worthless, 0, 0, copyCounts{base: 1}},
	CheapHero:         {"cheap-hero", "Cheap Hero", HeroCard, 0, 0, copyCounts{base: 2}},
	CheapHeroine:      {"cheap-heroine", "Cheap Heroine", HeroCard, 0, 0, copyCounts{base: 1}},
	FamilyAtomics:     {"family-atomics", "Family Atomics", Special, 0, 0, copyCounts{base: 1}},
	Hajr:              {"hajr", "Hajr", Special, 0, 0, copyCounts{base: 1}},
	Karama:            {"karama", "Karama", Special, 0, 0, copyCounts{base: 2, cache: 1}},
	TleilaxuGhola:     {"tleilaxu-ghola", "Tleilaxu Ghola", Special, 0, 0, copyCounts{base: 1}},
	Truthtrance:       {"truthtrance", "Truthtrance", Special, 0, 0, copyCounts{base: 2}},
	WeatherControl:    {"weather-control", "Weather Control", Special, 0, 0, copyCounts{base: 1}},
	HunterSeeker:      {"hunter-seeker", "Hunter Seeker", Weapon, ProjectileHarm, 0, copyCounts{ix: 1}},
	BasiliaWeapon:     {"basilia-weapon", "Basilia Weapon", Weapon, PoisonHarm, 0, copyCounts{ix: 1}},
	ArtilleryStrike:   {"artillery-strike", "Artillery Strike", Weapon, ArtilleryHarm, 0, copyCounts{ix: 1, choamRichese: 1}},
	PoisonBlade:       {"poison-blade", "Poison Blade", Weapon, ProjectileHarm | PoisonHarm, 0, copyCounts{ix: 1}},
	PoisonTooth:       {"poison-tooth", "Poison Tooth", Weapon, PoisonHarm | PoisonToothHarm, 0, copyCounts{ix: 1, choamRichese: 1}},
	WeirdingWay:       {"weirding-way", "Weirding Way", Weapon, ProjectileHarm, ProjectileHarm, copyCounts{ix: 1}},
	Chemistry:         {"chemistry", "Chemistry", Defense, PoisonHarm, PoisonHarm | PoisonToothHarm, copyCounts{ix: 1}},
	ShieldSnooper:     {"shield-snooper", "Shield Snooper", Defense, 0, ProjectileHarm | ArtilleryHarm | PoisonHarm, copyCounts{ix: 1}},
	KullWahad:         {"kull-wahad", "Kull Wahad", Worthless, 0, 0, copyCounts{ix: 1}},
	Amal:              {"amal", "Amal", Special, 0, 0, copyCounts{ix: 1}},
	Harvester:         {"harvester", "Harvester", Special, 0, 0, copyCounts{ix: 1}},
	Thumper:           {"thumper", "Thumper", Special, 0, 0, copyCounts{ix: 1}},
	MirrorWeapon:      {"mirror-weapon", "Mirror Weapon", Weapon, SpecialHarm, 0, copyCounts{cache: 1}},
	StoneBurner:       {"stone-burner", "Stone Burner", Weapon, SpecialHarm, 0, copyCounts{cache: 1}},
	PortableSnooper:   {"portable-snooper", "Portable Snooper", Defense, 0, PoisonHarm, copyCounts{cache: 1}},
	Distrans:          {"distrans", "Distrans", Special, 0, 0, copyCounts{cache: 1}},
	JuiceOfSapho:      {"juice-of-sapho", "Juice of Sapho", Special, 0, 0, copyCounts{cache: 1}},
	NullentropyBox:    {"nullentropy-box", "Nullentropy Box", Special, 0, 0, copyCounts{cache: 1}},
	Ornithopter:       {"ornithopter", "Ornithopter", Special, 0, 0, copyCounts{cache: 1}},
	ResidualPoison:    {"residual-poison", "Residual Poison", Special, 0, 0, copyCounts{cache: 1}},
	SemutaDrug:        {"semuta-drug", "Semuta Drug", Special, 0, 0, copyCounts{cache: 1}},
	HarassAndWithdraw: {"harass-and-withdraw", "Harass and Withdraw", Special, 0, 0, copyCounts{ecazMoritani: 1}},
	Recruits:          {"recruits", "Recruits", Special, 0, 0, copyCounts{ecazMoritani: 1}},
	Reinforcements:    {"reinforcements", "Reinforcements", Special, 0, 0, copyCounts{ecazMoritani: 1}},

	Solaris: {"solaris", "Solaris", Special, 0, 0, copyCounts{secondEdition: 2}},
}
