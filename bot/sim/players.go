package sim

import (
	"context"

	"arrakis/bot"
	"arrakis/bot/protocol"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// Contender is a kind of player: an external agent if Agents is set, and otherwise a built-in bot.
type Contender struct {
	NewBot func(seed uint64) *bot.Bot
	Agents *protocol.Pool

	// These describe the contender to a Recorder, and do not affect play.
	AgentCommand, Side string
}

// closeAgents ends the contender's processes and returns their statistics, or nil for a built-in bot.
func (c Contender) closeAgents() *protocol.Statistics {
	if c.Agents == nil {
		return nil
	}
	c.Agents.Close()
	return new(c.Agents.Statistics())
}

// UseBots returns a Match.GetContender that gives each seat index a bot from newBot.
func UseBots(newBot func(seat int, seed uint64) *bot.Bot) func(seat, seatCount int) Contender {
	return func(seat, _ int) Contender {
		return Contender{NewBot: func(seed uint64) *bot.Bot { return newBot(seat, seed) }}
	}
}

// matchPlayers holds the player of each faction. If any is an agent, all can make deals.
type matchPlayers struct {
	table      bot.Table
	bots       [catalog.NumFactions]*bot.Bot
	agentSeats [catalog.NumFactions]*protocol.Seat
	// agentFactions are the factions that have an entry in agentSeats.
	agentFactions catalog.Factions

	dealMoves        []game.Move // of a struck deal, not yet played
	lastPromptSerial int         // at which the bots last proposed deals
}

func (p *matchPlayers) addPlayer(f catalog.Faction, contender Contender, seed uint64) {
	if contender.Agents == nil {
		p.bots[f] = contender.NewBot(seed)
		p.table.SetBot(f, p.bots[f])
		return
	}
	seat := contender.Agents.NewSeat(f, seed)
	p.agentSeats[f] = seat
	p.agentFactions = p.agentFactions.With(f)
	p.table.SetExternalPlayer(f, func(ctx context.Context, g *engine.Game) *engine.Move {
		move := seat.ChooseMove(ctx, game.FromEngine(g), func(ctx context.Context, deal *game.Deal, proposer catalog.Faction) bool {
			return p.negotiate(ctx, game.FromEngine(g), deal, proposer)
		})
		if move == nil {
			return p.popDealMove()
		}
		return move
	})
}

// chooseMove returns the next move of g, without applying it.
func (p *matchPlayers) chooseMove(ctx context.Context, g *game.Game) (*game.Move, error) {
	if p.agentFactions != 0 && len(p.dealMoves) == 0 {
		p.proposeBotDeals(ctx, g)
	}
	if move := p.popDealMove(); move != nil {
		return move, nil
	}
	return p.table.PeekMove(ctx, g.Engine())
}

func (p *matchPlayers) popDealMove() *game.Move {
	if len(p.dealMoves) == 0 {
		return nil
	}
	move := &p.dealMoves[0]
	p.dealMoves = p.dealMoves[1:]
	return move
}

// proposeBotDeals lets the bots offer deals as a prompt begins, until one is struck.
func (p *matchPlayers) proposeBotDeals(ctx context.Context, g *game.Game) {
	prompt := g.Prompt()
	if !prompt.FreeMoment || prompt.Serial == p.lastPromptSerial {
		return
	}
	p.lastPromptSerial = prompt.Serial
	for f := range (g.Seated &^ p.agentFactions).All() {
		deal, ok := p.bots[f].ProposeDeal(g, f)
		if ok && g.CheckProposal(&deal, f) == nil && p.negotiate(ctx, g, &deal, f) {
			return
		}
	}
}

// negotiate reports whether the other party accepts deal and both can keep it. Its moves are then played next.
func (p *matchPlayers) negotiate(ctx context.Context, g *game.Game, deal *game.Deal, proposer catalog.Faction) bool {
	var isAccepted bool
	if other := deal.Counterparty(proposer); p.agentFactions.Has(other) {
		isAccepted = p.agentSeats[other].AcceptsDeal(ctx, g, deal)
	} else {
		isAccepted = p.bots[other].AcceptsDeal(g, other, *deal)
	}
	if !isAccepted {
		return false
	}
	if _, err := g.TryDeal(deal); err != nil {
		return false
	}
	p.dealMoves = deal.ListMoves()
	return len(p.dealMoves) > 0
}

func (p *matchPlayers) addEvents(events []game.Event) {
	for f := range p.agentFactions.All() {
		p.agentSeats[f].AddEvents(events)
	}
}

// finish releases the agents. g is nil if the game has failed.
func (p *matchPlayers) finish(ctx context.Context, g *game.Game) {
	for f := range p.agentFactions.All() {
		p.agentSeats[f].Finish(ctx, g)
	}
}
