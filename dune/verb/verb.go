// Package verb declares the verbs of moves, which the notation writes in the field "do".
package verb

import "arrakis/dune/enum"

//go:generate go tool stringer -type ID -linecomment -output names.go

// ID identifies a verb. Two need no action: Pass declines an optional decision or a window, and Close, which only
// the table plays, ends a window or a pause.
type ID uint8

// Each line comment is the permanent name. The numeric values are never stored.
const (
	None              ID = iota //
	AcceptAlliance              // accept-alliance
	Activate                    // activate
	AdjustStorm                 // adjust-storm
	AllyDiscount                // ally-discount
	AnnounceCache               // announce-cache
	Answer                      // answer
	AnswerAgain                 // answer-again
	Ask                         // ask
	Assassinate                 // assassinate
	AssignSkill                 // assign-skill
	AuctionCache                // auction-cache
	Audit                       // audit
	Battle                      // battle
	Bid                         // bid
	BlackMarket                 // black-market
	BreakAlliance               // break-alliance
	Bribe                       // bribe
	CallTraitor                 // call-traitor
	Captive                     // captive
	Capture                     // capture
	ChooseCombatant             // choose-combatant
	ClaimCharity                // claim-charity
	Close                       // close
	ConfirmTrade                // confirm-trade
	CopyAmbassador              // copy-ambassador
	CopyStronghold              // copy-stronghold
	DialStorm                   // dial-storm
	Discard                     // discard
	DivideSpice                 // divide-spice
	DrawNexus                   // draw-nexus
	DrawSkills                  // draw-skills
	EnterDiscovery              // enter-discovery
	Flip                        // flip
	Fly                         // fly
	GiveCards                   // give-cards
	GiveSpice                   // give-spice
	GrantRevival                // grant-revival
	GrantRide                   // grant-ride
	HideSkill                   // hide-skill
	Inflation                   // inflation
	Karama                      // karama
	KeepCard                    // keep-card
	KeepTraitor                 // keep-traitor
	KeepTruthtrance             // keep-truthtrance
	LendNoField                 // lend-no-field
	LendVidal                   // lend-vidal
	Move                        // move
	MoveHMS                     // move-hms
	Mulligan                    // mulligan
	OfferAlliance               // offer-alliance
	OfferTransport              // offer-transport
	Pass                        // pass
	PayAuditor                  // pay-auditor
	PayExtortion                // pay-extortion
	PayToDiscard                // pay-to-discard
	PickCard                    // pick-card
	Place                       // place
	PlaceAmbassador             // place-ambassador
	PlaceHMS                    // place-hms
	PlaceSpice                  // place-spice
	PlaceTerror                 // place-terror
	PlaceWorm                   // place-worm
	Plan                        // plan
	Play                        // play
	PlayNexus                   // play-nexus
	Pledge                      // pledge
	Predict                     // predict
	Prescience                  // prescience
	Promise                     // promise
	Question                    // question
	RaiseLimit                  // raise-limit
	RedrawTraitors              // redraw-traitors
	RefuseAlliance              // refuse-alliance
	RefuseLeader                // refuse-leader
	RemoveTerror                // remove-terror
	ReplaceCard                 // replace-card
	ReplaceFaceDancer           // replace-face-dancer
	RequestLeader               // request-leader
	Retreat                     // retreat
	ReturnCard                  // return-card
	ReturnTraitor               // return-traitor
	Reveal                      // reveal
	RevealDiscovery             // reveal-discovery
	RevealFaceDancer            // reveal-face-dancer
	RevealNoField               // reveal-no-field
	Revive                      // revive
	ReviveAlly                  // revive-ally
	ReviveLeader                // revive-leader
	Ride                        // ride
	SaveForces                  // save-forces
	SellCard                    // sell-card
	SendAdvisor                 // send-advisor
	SetPrice                    // set-price
	Ship                        // ship
	ShowCard                    // show-card
	SpareAlly                   // spare-ally
	SwapCard                    // swap-card
	TakeCard                    // take-card
	TakeLosses                  // take-losses
	TakeTech                    // take-tech
	TakeTurn                    // take-turn
	TakeVidal                   // take-vidal
	TradeCard                   // trade-card
	TradeSuboids                // trade-suboids
	TriggerAmbassador           // trigger-ambassador
	TriggerTerror               // trigger-terror
	Unsold                      // unsold
	UseSkill                    // use-skill
	UseToken                    // use-token
	Voice                       // voice
	Vote                        // vote
	Vouch                       // vouch
)

// Count is the number of values, including None.
const Count = len(_ID_index) - 1

var names = enum.NamesFromStringer[ID]("verb", Count)

// MarshalText returns the permanent name.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText parses a permanent name, ignoring letter case and surrounding spaces.
func (id *ID) UnmarshalText(name []byte) error { return names.Parse(id, name) }
