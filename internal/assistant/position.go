package assistant

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arrakis/dune/state"
	"arrakis/dune/view"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// maxLineCount limits the log lines and the chat lines in one answer. The latest are kept.
const maxLineCount = 80

// answerBuilder is the text of an answer.
type answerBuilder struct{ strings.Builder }

func (r *answerBuilder) addLine(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

// addFields adds a line of JSON fields, unless there are none.
func (r *answerBuilder) addFields(label string, fields map[string]any) {
	if text := formatValue(fields); text != "" {
		r.addLine("%s: %s.", label, text)
	}
}

// addNews adds the log and chat lines of update.
func (r *answerBuilder) addNews(update *tableview.Update) {
	if omittedCount := len(update.Log) - maxLineCount; omittedCount > 0 {
		r.addLine("(%d earlier events are left out.)", omittedCount)
	}
	for _, line := range update.Log[max(0, len(update.Log)-maxLineCount):] {
		r.addLine("- %s", fillTemplate(line.Text, line.EventParams))
	}
	for _, message := range update.Chat[max(0, len(update.Chat)-maxLineCount):] {
		audience := "everyone"
		if message.RecipientIndex != nil || message.GroupIndexes != nil {
			audience = "some seats only"
		}
		r.addLine("Chat from %s to %s: %s", formatSender(&message), audience, quoteUserText(message.Text))
	}
}

func formatSender(message *table.ChatMessage) string {
	if message.SenderIndex == nil && message.Role == "" {
		return "the table"
	}
	return strings.TrimSpace(cmp.Or(message.Role, message.Faction.String()) + " " + quoteUserText(message.Name))
}

// addPosition adds all that the seat sees of the board and the factions.
func (r *answerBuilder) addPosition(t *tableview.Table, g *view.View) {
	r.addLine("Turn %d of %d, %s. The storm is in sector %d. Order of play: %s.", g.Turn, g.Settings.FinalTurn(), g.Phase, g.Storm, joinNames(g.StormOrder))
	r.addLine("Rules: %s.", cmp.Or(joinNames(g.Rules.List()), "basic"))
	r.addFields("Spice on the board", toFields(g.Spice))
	for _, seat := range t.Seats {
		if player, ok := g.Factions[seat.Faction]; ok {
			r.addFaction(&seat, &player, &state.SharedState{Rules: g.Rules})
		}
	}
	for _, standing := range g.Standings {
		r.addLine("%s: %d of the %d strongholds needed. %s", joinNames(standing.Side.List()), standing.Count, standing.Needed, joinNames(standing.Strongholds.List()))
	}
	r.addFields("Decks", toFields(g.Decks, "may_deck"))
	r.addFields("Also", toFields(g, "you", "rules", "turn", "phase", "storm", "storm_order", "standings", "spice", "factions", "decks", "yet_to_ship", "last_turn",
		"auction", "battle", "effects", "truths", "trance", "way", "prompt", "offers"))
	for _, effect := range g.Effects {
		r.addLine("In effect: %s.", fillTemplate(effect.Text, effect.EventParams))
	}
	for _, answer := range g.Answers {
		if answer.Turn == g.Turn {
			r.addLine("%s answered %s to %s.", answer.Target, answer.Answer, quoteUserText(formatJSON(answer.Question)))
		}
	}
}

func (r *answerBuilder) addFaction(seat *tableview.PublicSeat, player *view.Player, components *state.SharedState) {
	var groups, leaders []string
	for _, location := range slices.Sorted(maps.Keys(player.Forces)) {
		groups = append(groups, formatTroops(player.Forces[location], false)+" in "+location.String())
	}
	for _, disc := range player.Leaders {
		leaders = append(leaders, strings.TrimSpace(fmt.Sprintf("%s %d %s", disc.Leader, components.LeaderStrength(disc.Leader), formatNested(toFields(disc, "leader", "deaths")))))
	}
	r.addLine("%s, played by %s, hold %d of %d cards. They have %s; %s in reserves; %s in the tanks. Leaders: %s.", seat.Faction, quoteUserText(seat.Name), player.HandSize, player.HandLimit,
		cmp.Or(strings.Join(groups, ", "), "nothing on the board"), formatTroops(player.Reserves, false), formatTroops(player.Tanks, false), strings.Join(leaders, ", "))
	if player.Secrets != nil {
		r.addFields("  Behind the shield", toFields(player.Shield))
		r.addFields("  You know", toFields(player.Notes, "may_hold"))
	}
	r.addFields("  Also", toFields(player, "forces", "reserves", "tanks", "leaders", "hand_size", "hand_limit", "shield", "notes", "traitor_count"))
}

func formatTroops(troops state.Troops, hasNoField bool) string {
	text := fmt.Sprintf("%d forces", troops.Forces)
	if troops.Elite > 0 {
		text += fmt.Sprintf(" and %d elite", troops.Elite)
	}
	if hasNoField {
		text += " and a No-Field"
	}
	return text
}

func joinNames[T fmt.Stringer](values []T) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return strings.Join(names, ", ")
}

// addPrompt adds what the table waits for, and what the seat can do.
func (r *answerBuilder) addPrompt(update *tableview.Update) {
	you, g := update.Table.You, update.Game
	switch {
	case you == nil:
		r.addLine("You have no seat at this table. Call join_table.")
	case update.Table.Status.IsOver() && g != nil:
		r.addLine("The game is over. Winners: %s.", cmp.Or(joinNames(g.Winners.List()), "nobody"))
	case g == nil:
		r.addLine("The game has not started: the table's status is %s.", update.Table.Status)
	default:
		r.addDecision(you, g)
	}
	if !update.Table.PausedAt.IsZero() {
		r.addLine("The game is paused.")
	}
}

func (r *answerBuilder) addDecision(you *tableview.OwnSeat, g *view.View) {
	r.addFields("Auction", toFields(g.Auction))
	r.addFields("Battle", toFields(g.Battle))
	if g.Truthtrance != nil {
		r.addLine("Truthtrance: %s", quoteUserText(formatJSON(g.Truthtrance)))
	}
	for _, offer := range you.Offers {
		r.addLine("Open deal %s from %s: %s", offer.ID, offer.Proposer, quoteUserText(formatJSON(offer)))
	}
	if g.Prompt == nil {
		return
	}
	waitingFor := "The table waits for " + cmp.Or(joinNames(g.Prompt.Asked.List()), "a moment")
	if you.IsAwaited {
		waitingFor = "It is your move"
	}
	r.addLine("You are %s. %s: %s (%s)", you.Faction, waitingFor, fillTemplate(g.Prompt.Text, g.Prompt.Params), g.Prompt.Rule)
	for _, offer := range g.Offers {
		switch {
		case offer.Refusal != nil:
		case offer.AnyTime:
			r.addLine("At any time: %s %s", offer.Label, formatJSON(offer.Move))
		default:
			r.addLine("You can: %s %s", offer.Label, formatJSON(offer.Move))
		}
	}
}
