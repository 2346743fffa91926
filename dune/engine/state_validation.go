package engine

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
	"arrakis/dune/state"
)

// maxSpice bounds the amounts in a save. It is far above what a game can earn, and prevents overflow in sums.
const maxSpice = 9999

// CheckInvariants returns an error if the state or the stack is inconsistent (SAVE-5). It runs no step and changes
// nothing.
func (g *Game) CheckInvariants() error {
	if err := g.CheckPosition(); err != nil {
		return err
	}
	if g.Over() != (len(g.Stack) == 0) {
		return fmt.Errorf("pending.stack has %d steps in phase %q; it must be empty if and only if the game is over", len(g.Stack), g.Phase)
	}
	if !g.Over() {
		if _, ok := g.Stack[0].Step.(RootStep); !ok {
			return fmt.Errorf("pending.stack starts with %s, which queues no successor", g.Stack[0].info.name)
		}
	}
	return recoverAsError(g.checkPendingState)
}

// RootStep is a step that may be at the bottom of the stack, because it always queues a successor.
type RootStep interface{ IsRootStep() }

// CheckPosition is CheckInvariants without the checks of the stack, counters, auction and battle.
func (g *Game) CheckPosition() error {
	if err := cmp.Or(g.checkSharedState(), g.checkSeats()); err != nil {
		return err
	}
	return cmp.Or(g.CheckForces(), g.CheckCards(g.piecesHeldBySteps()), g.CheckLeaders(), g.CheckTokens())
}

func (g *Game) checkSeated(field string, factions catalog.Factions) error {
	if unseated := factions &^ g.Seated; unseated != 0 && factions != state.Everyone {
		return fmt.Errorf("%s names %s, who are not in the game", field, unseated.First())
	}
	return nil
}

func (g *Game) checkSharedState() error {
	minTurn, maxTurn, minStorm := 1, g.FinalTurn(), 1
	if g.Phase == catalog.Setup {
		minTurn, maxTurn, minStorm = 0, 0, 0
	}
	var occupiers catalog.Factions
	for _, f := range g.HomeworldOccupiers {
		occupiers = occupiers.With(f)
	}
	return cmp.Or(
		check.InRange("the number of factions", g.SeatCount, 2, state.MaxSeats),
		g.CheckSettings(),
		check.That(g.Phase != 0, "phase is not set"),
		check.InRange("turn", g.Turn, minTurn, maxTurn),
		check.InRange("storm", g.StormSector, minStorm, board.NumSectors),
		g.CheckStormCards(),
		check.InRange("worms_seen", g.WormsSeen, 0, state.MaxWormsSeen),
		check.That(g.WormsSeen == 0 || g.UsesOption(catalog.ShieldWallStronghold), "worms_seen needs shield-wall-stronghold in rules"),
		check.That(g.StormDialers == 0 || g.StormDialers.Len() == 2, "storm_dialers must be two factions"),
		check.That(g.Over() == (g.Winners != 0) && g.Winners != state.Everyone, "winners must be set if and only if the game is over"),
		check.That(g.Over() || g.StoredWinReason == 0, "win_reason must not be set before the game is over"),
		g.checkSeated("winners", g.Winners),
		g.checkSeated("storm_dialers", g.StormDialers),
		g.checkSeated("occupied", occupiers),
	)
}

func (g *Game) checkSeats() error {
	previousSector := 0
	for p := range g.AllPlayers() {
		err := cmp.Or(
			check.InRange("seat", p.Seat, 1, board.NumSectors),
			check.That(p.Seat > previousSector, "another faction has that seat"),
			check.That(p.Ally == 0 || p.Ally != p.Faction && g.Ally(p.Ally) == p.Faction, "their ally is not allied with them"),
			check.InRange("spice", p.Spice, 0, maxSpice),
			check.InRange("bribes", p.Bribes, 0, maxSpice),
			check.InRange("undisclosed_spice", p.Knowledge.UndisclosedSpice, 0, maxSpice),
			check.InRange("max_undisclosed_spice", p.Knowledge.MaxUndisclosedSpice, 0, maxSpice),
			check.InRange("pledge", p.Pledge, 0, p.Spice),
			check.That(p.Pledge == 0 || p.Ally != 0, "pledge is set, but ally is not"),
			check.InRange("traitors_owed", p.TraitorsOwed, 0, 20),
			check.InRange("battle_losses", p.BattleLosses, 0, 7),
			check.InRange("prediction.turn", p.Prediction.Turn, 0, state.MaxLastTurn),
			g.checkSeated("prediction", p.Prediction.Faction.Set()),
			check.That(slices.Contains(inflationValues[:], p.Inflation), "inflation has an unknown value"),
		)
		if err != nil {
			return fmt.Errorf("%s: %w", p.Faction, err)
		}
		previousSector = p.Seat
	}
	return nil
}

var inflationValues = [...]string{"", "double", "cancel", "double-flipped", "cancel-flipped", "spent"}

func (g *Game) checkPendingState() error {
	for _, entry := range g.Counters() {
		err := cmp.Or(g.checkSeated("faction", entry.Faction.Set()), check.InRange("count", entry.Value, -maxSpice, maxSpice))
		if err != nil {
			return fmt.Errorf("counter %.40s: %w", entry.Name, err)
		}
	}
	if err := cmp.Or(g.checkAuction(), g.checkBattle(), g.checkAnswers()); err != nil {
		return err
	}
	for i := range g.Stack {
		frame := &g.Stack[i]
		err := cmp.Or(
			g.checkStep(frame.Step),
			g.checkSeated("done or passed", frame.AnsweredSeats|frame.PassedSeats),
			check.InRange("serial", frame.Serial, 0, g.DecisionCount),
		)
		if frame.Serial != 0 && slices.ContainsFunc(g.Stack[:i], func(below Frame) bool { return below.Serial == frame.Serial }) {
			err = fmt.Errorf("serial %d is pending twice", frame.Serial)
		}
		if err != nil {
			return fmt.Errorf("the pending step %s: %w", frame.info.name, err)
		}
	}
	return nil
}

func (g *Game) checkAuction() error {
	auction := &g.Auction
	if g.Lots.Len() == 0 && *auction == (state.Auction{}) {
		return nil
	}
	sellerHoldsCard := g.Seated.Has(auction.Seller) && g.Player(auction.Seller).Hand.Has(auction.Card)
	return cmp.Or(
		check.That(g.Phase == catalog.Bidding || g.Phase == catalog.Setup || g.Over(), "lots or auction is set outside the Bidding phase"),
		g.checkValue("auction", reflect.ValueOf(auction).Elem()),
		check.That(auction.Style == "" || auction.Style == state.OnceAroundAuction || auction.Style == state.SilentAuction, "auction.style has an unknown value"),
		check.That(!auction.IsInSellerHand || sellerHoldsCard, "auction.in_hand is set, but auction.seller does not hold auction.card"),
		check.InRange("auction.next", auction.NextBidderIndex, 0, state.MaxSeats),
		check.InRange("auction.bid", auction.HighBid, 0, maxSpice),
		check.InRange("auction.ally_part", auction.AllyAmount, 0, auction.HighBid),
	)
}

func (g *Game) checkBattle() error {
	battle := &g.Battle
	if *battle == (state.Battle{}) {
		return nil
	}
	hasTwoSides := battle.Combatants().Len() == 2 && battle.Sides[0].ForceOwner != 0 && battle.Sides[1].ForceOwner != 0
	if g.Phase != catalog.Battle || !g.ValidLocations().Intersects(battle.Territory.Locations()) || !hasTwoSides {
		return errors.New("battle requires the Battle phase, a territory in play and two sides with an army each")
	}
	if battle.AreaLocation != 0 && battle.AreaLocation.Territory() != battle.Territory {
		return fmt.Errorf("battle.from is %s, which is not in %s", battle.AreaLocation, battle.Territory)
	}
	for i := range battle.Sides {
		side := &battle.Sides[i]
		plan := &side.Plan
		err := cmp.Or(
			g.checkSeated("faction", side.Faction.Set()),
			check.InRange("dial, in halves,", int(plan.Dial), 0, 200),
			check.InRange("spice", plan.Spice, 0, 99),
			check.InRange("ally_spice", plan.AllySpice, 0, 99),
			check.InRange("spice_strength", plan.SpiceStrength, 0, 3),
			check.InRange("banker_spice", plan.BankerSpice, 0, 99),
			check.That(!plan.Leader.IsDisc() || g.AllLeaders().Has(plan.Leader), "leader is not in the game"),
		)
		if err != nil {
			return fmt.Errorf("the plan of %s: %w", side.Faction, err)
		}
	}
	return cmp.Or(
		g.checkValue("battle", reflect.ValueOf(battle).Elem()),
		check.That(battle.Winner == 0 || battle.Combatants().Has(battle.Winner), "battle.winner is not a combatant"),
	)
}

// PieceHolder is a step that holds pieces which are in no deck, pile or hand while it is pending.
type PieceHolder interface {
	HeldPieces() state.PendingStepPieces
}

func (g *Game) piecesHeldBySteps() (held []state.PendingStepPieces) {
	for i := range g.Stack {
		if holder, ok := g.Stack[i].Step.(PieceHolder); ok {
			held = append(held, holder.HeldPieces())
		}
	}
	return held
}
