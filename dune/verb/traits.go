package verb

// Category tells a client where the offers of a verb belong. It is empty for an ordinary answer or power.
type Category string

// The categories.
const (
	// SpendsPiece is for moves that use up a card, a skill or a token.
	SpendsPiece Category = "piece"
	// Deal is for payments and promises between seats, which are available most of the time.
	Deal Category = "deal"
	// Irreversible is for moves without arguments that a player should confirm.
	Irreversible Category = "irreversible"
	// Reply is for an answer to another seat's proposal, which precedes the other answers.
	Reply Category = "reply"
)

// ForceDefault says how many forces a form suggests.
type ForceDefault uint8

// The defaults.
const (
	OneForce       ForceDefault = iota
	WholeGroup                  // every force at the origin
	AllGroups                   // also the forces of every further group that can join
	MostWithoutFee              // as many as cost no spice
)

// Traits describes a verb to the code that builds offers and forms. No rule depends on it.
type Traits struct {
	Category Category
	Forces   ForceDefault
}

var traits = [Count]Traits{
	AcceptAlliance: {Category: Reply},
	BreakAlliance:  {Category: Irreversible},
	Bribe:          {Category: Deal},
	EnterDiscovery: {Forces: AllGroups},
	GiveSpice:      {Category: Deal},
	Karama:         {Category: SpendsPiece, Forces: AllGroups},
	Move:           {Forces: AllGroups},
	Place:          {Forces: WholeGroup},
	Play:           {Category: SpendsPiece, Forces: AllGroups},
	PlayNexus:      {Category: SpendsPiece},
	Pledge:         {Category: Deal},
	Promise:        {Category: Deal},
	Retreat:        {Forces: AllGroups},
	Revive:         {Forces: MostWithoutFee},
	ReviveAlly:     {Forces: AllGroups},
	Ride:           {Forces: AllGroups},
	SaveForces:     {Forces: AllGroups},
	UseSkill:       {Category: SpendsPiece},
	UseToken:       {Category: SpendsPiece},
	Vouch:          {Category: Deal},
}

// Traits returns the traits of the verb.
func (id ID) Traits() Traits { return traits[id] }
