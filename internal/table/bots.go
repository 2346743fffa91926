package table

import (
	"log/slog"
	"time"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// BotOptions selects how a bot plays.
type BotOptions struct {
	Level         bot.Level
	NeverAllies   bool
	PartnerMemory partner.Memory
}

// NewBot returns the built-in bot that plays as o says.
func (o BotOptions) NewBot(seed uint64) *partner.Bot {
	created := bot.New(o.Level, seed)
	if o.NeverAllies {
		created.ForbidAlliances()
	}
	return partner.New(created, o.PartnerMemory)
}

func (s *State) newBotOptions(seat *Seat, level bot.Level) BotOptions {
	return BotOptions{Level: level, NeverAllies: s.Settings.BotsNeverAlly, PartnerMemory: seat.PartnerMemory}
}

// Bots answers for the seats that bots control. Its methods do not modify the game. They do not wait for a search, but
// may block for a fixed time that hides how long a bot with a human ally has simulated.
type Bots interface {
	// ChooseMove reports false if the bot has no move.
	ChooseMove(options BotOptions, g *game.Game, faction catalog.Faction) (game.Move, bool)
	// GetSearchResult returns the move found by the [BotSearchRequest] for faction and searchID, or nil if none has finished.
	GetSearchResult(faction catalog.Faction, searchID string) *game.Move
	AnswerDeal(level bot.Level, g *game.Game, faction catalog.Faction, deal game.Deal) bot.DealAnswer
	// ProposeDeal reports false if the bot has no deal to offer.
	ProposeDeal(level bot.Level, g *game.Game, faction catalog.Faction) (game.Deal, bool)
	// Consult is [partner.Bot.Consult]. It reports false if the bot has failed.
	Consult(options BotOptions, g *game.Game, faction catalog.Faction, input partner.Input) (partner.Outcome, bool)
}

// BotSearchRequest asks the caller to search in the background for a bot's answer to the current prompt.
// The result is optional: if there is none when the move is due, the fast policy moves instead.
type BotSearchRequest struct {
	Faction  catalog.Faction
	Options  BotOptions
	SearchID string        // changes with the prompt, and with each request from the bot's ally
	TimeLeft time.Duration // until the move is due
}

// BotFailureMessage is the log message for a bot that panics or chooses an illegal move.
const BotFailureMessage = "a bot failed, so it plays the default"

// maxAutomaticMovesPerPrompt stops a bot or an order that keeps moving without answering the prompt.
const maxAutomaticMovesPerPrompt = 12

func normalizeBotLevel(level *bot.Level) error {
	return validateAndNormalizeKeyword("The level", level, bot.Levels...)
}

func isSearchingLevel(level bot.Level) bool { return level == bot.Hard || level == bot.Brutal }

// toNonSearchingLevel returns the strongest level, up to level, that does not search.
func toNonSearchingLevel(level bot.Level) bot.Level {
	if isSearchingLevel(level) {
		return bot.Medium
	}
	return level
}

// playBotMoveIfDue answers a decision for a bot exactly one bot delay after it was asked, and reports whether it did.
func playBotMoveIfDue(tx *transition, seat *Seat) bool {
	dueAt := seat.WaitingSince.Add(tx.Settings.botDelay())
	if !tx.checkDeadlineOrScheduleTick(dueAt) {
		if isSearchingLevel(seat.BotLevel) {
			search := BotSearchRequest{Faction: seat.Faction, Options: tx.newBotOptions(seat, seat.BotLevel), SearchID: tx.getSearchID(seat), TimeLeft: dueAt.Sub(tx.env.Now)}
			tx.effects.BotSearchRequests = append(tx.effects.BotSearchRequests, search)
		}
		return false
	}
	previousMoveNumber := tx.MoveNumber
	move := chooseBotMove(tx, seat)
	if nexus, ok := findNexus(tx.Game); ok {
		playBotNexusMove(tx, seat, &nexus, move)
	} else {
		playBotMoveOrDefault(tx, seat, move)
	}
	if tx.MoveNumber > previousMoveNumber { // a second delay after a secret move would reveal it
		tx.stopClock(seat, tx.env.Now)
	}
	return true
}

// playBotMoveOrDefault plays move, or the default move if move is nil or illegal (PIT-45).
func playBotMoveOrDefault(tx *transition, seat *Seat, move *game.Move) {
	before := tx.Game.Engine()
	if move == nil || !tryBotMove(tx, *move) {
		playDefaultMove(tx, seat)
		return
	}
	memory, messages := seat.PartnerMemory.RecordMove(before, move)
	seat.PartnerMemory = memory
	sendBotMessages(tx, seat, memory.Ally, messages...)
}

// playBotReaction lets a bot act in a window or during another seat's decision, and reports whether it moved.
// It has no delay, so its timing does not depend on what the bot holds.
func playBotReaction(tx *transition, seat *Seat) bool {
	if tx.PromptState.PassedSeats.Has(seat.Faction) {
		return false
	}
	move := chooseBotMove(tx, seat)
	isPlayed := move != nil && move.Verb != verb.Pass && tryBotMove(tx, *move)
	if !isPlayed {
		tx.PromptState.PassedSeats = tx.PromptState.PassedSeats.With(seat.Faction)
	}
	return isPlayed
}

// chooseBotMove returns nil if the bot in seat has no move.
func chooseBotMove(tx *transition, seat *Seat) *game.Move {
	seat.AutomaticMoveCount++
	if seat.AutomaticMoveCount > maxAutomaticMovesPerPrompt {
		return nil
	}
	searchResult := tx.env.Bots.GetSearchResult(seat.Faction, tx.getSearchID(seat))
	if searchResult != nil && tx.Game.ValidateMove(searchResult) == nil {
		return searchResult
	}
	move, ok := tx.env.Bots.ChooseMove(tx.newBotOptions(seat, toNonSearchingLevel(seat.BotLevel)), tx.Game, seat.Faction)
	if !ok {
		return nil
	}
	return &move
}

// tryBotMove reports whether move was played. It logs neither the move nor the error, which could reveal a hand.
func tryBotMove(tx *transition, move game.Move) bool {
	err := tx.playMove(move)
	if err != nil {
		tx.addDiagnostic(slog.LevelWarn, BotFailureMessage, slog.String("how", "its move was refused at "+tx.Game.Prompt().Name))
	}
	return err == nil
}
