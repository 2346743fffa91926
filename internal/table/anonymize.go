package table

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"arrakis/bot"
	"arrakis/internal/availability"
	"arrakis/internal/store"
)

// maxProfileNames bounds State.ProfileNames. The oldest is dropped first.
const maxProfileNames = 500

// ProfileName is a name that a profile has or had at a table. It outlasts a seat, because the chat does.
type ProfileName struct {
	ProfileID store.ProfileID `json:"profile"`
	Name      string          `json:"name"`
	// AnonymousName replaces Name. It is set from RemoveProfile until ForgetProfile.
	AnonymousName string `json:"anonymous,omitempty"`
}

// recordProfileNames adds the profiles that are at the table to s.ProfileNames.
func recordProfileNames(s *State) {
	record := func(id store.ProfileID, name string) {
		if entry := (ProfileName{ProfileID: id, Name: name}); id != "" && !slices.Contains(s.ProfileNames, entry) {
			s.ProfileNames = appendDroppingOldest(s.ProfileNames, entry, maxProfileNames)
		}
	}
	for i := range s.Seats {
		record(s.Seats[i].ProfileID, s.Seats[i].Name)
	}
	participants := s.ListSeatlessParticipants()
	for _, author := range s.SpectatorChat.Authors {
		participants = append(participants, author.Participant)
	}
	for _, participant := range participants {
		for _, credential := range participant.Credentials {
			record(credential.ProfileID(), participant.Name)
		}
	}
}

// RemoveProfile takes the sender, a deleted profile, off the table, and gives it an anonymous name there. The caller
// then applies [State.AnonymizeMessage] to the stored chat, and sends ForgetProfile.
type RemoveProfile struct{}

func (RemoveProfile) allowWithoutSeat() {}

func (RemoveProfile) apply(tx *transition) error {
	anonymousName := makeUniqueName(&tx.State, "Anonymous")
	isSender := func(participant Participant) bool { return participant.hasCredential(tx.credential) }
	removeSenderSignUp(tx)
	tx.Moderators = copyWithoutMatches(tx.Moderators, isSender)
	tx.SpectatorChat.Authors = copyWithoutMatches(tx.SpectatorChat.Authors, func(author SpectatorAuthor) bool { return isSender(author.Participant) })
	if seat := tx.senderSeat; seat != nil {
		seat.Name = anonymousName
		tx.moveClockOrigin(seat, tx.env.Now)
		seat.Notepad, seat.DiscordUserID, seat.Address = Notepad{}, "", ""
		seat.Availability, seat.AwayPeriod, seat.AdoptedScheduleTime = availability.Schedule{}, AwayPeriod{}, time.Time{}
		if err := abandonSeat(tx, seat); err != nil {
			return err
		}
	}
	tx.DepartedPlayers = copyWithoutMatches(tx.DepartedPlayers, func(departure DepartedPlayer) bool {
		return slices.Contains(departure.Credentials, tx.credential)
	})
	if tx.requireOpenLobby() == nil {
		appointHostOrCloseLobby(tx)
	}
	anonymizeState(&tx.State, tx.credential.ProfileID(), anonymousName)
	return nil
}

// anonymizeState replaces the names of the profile id in the texts of s, except a name that someone else now has.
func anonymizeState(s *State, id store.ProfileID, anonymousName string) {
	s.ProfileNames = slices.Clone(s.ProfileNames)
	for i := range s.ProfileNames {
		entry := &s.ProfileNames[i]
		if entry.ProfileID == id && entry.AnonymousName == "" && requireUniqueName(s, entry.Name, nil) == nil {
			entry.AnonymousName = anonymousName
		}
	}
	tableName := []rune(s.anonymizeText(s.Settings.Name))
	s.Settings.Name = strings.TrimSpace(string(tableName[:min(len(tableName), maxTableNameLength)]))
	if s.Vote != nil {
		vote := *s.Vote
		vote.Text = s.anonymizeText(vote.Text)
		s.Vote = &vote
	}
	s.Outbox = copyWithoutMatches(s.Outbox, func(message OutboxMessage) bool {
		return message.ProfileID == id || s.anonymizeText(message.Text) != message.Text
	})
}

// abandonSeat removes every credential and all personal data from seat, the sender's, so that the others can play on.
func abandonSeat(tx *transition, seat *Seat) error {
	switch {
	case tx.requireOpenLobby() == nil:
		return LeaveTable{}.apply(tx)
	case tx.Status.IsOver():
	case tx.countHumans() == 1 && !tx.IsModerated():
		finishTable(tx, store.Closed)
	case tx.Game == nil: // the factions are being picked
		setBotLevel(tx, seat, bot.Medium)
	default:
		replaceWithBot(tx, seat, true)
	}
	*seat = Seat{
		Name: seat.Name, DeviceHashes: []store.TokenHash{unreachableDevice}, IsHost: seat.IsHost,
		Faction: seat.Faction, HasAssignedFaction: seat.HasAssignedFaction, IntrigueFactions: seat.IntrigueFactions,
		BotLevel: seat.BotLevel, IsReplacedByBot: seat.IsReplacedByBot, IsOpenToNewPlayer: seat.IsOpenToNewPlayer, IsSubstituted: seat.IsSubstituted,
		WaitingSince: seat.WaitingSince, TimeBank: seat.TimeBank, AlwaysAsk: seat.AlwaysAsk,
		LastOrderID: seat.LastOrderID, OfferCountsByRecipient: seat.OfferCountsByRecipient,
	}
	if tx.Status == store.Lobby { // it starts the game as any bot does
		seat.DeviceHashes = nil
	}
	return nil
}

// ForgetProfile completes RemoveProfile.
type ForgetProfile struct{}

func (ForgetProfile) allowWithoutSeat() {}

func (ForgetProfile) apply(tx *transition) error {
	tx.ProfileNames = copyWithoutMatches(tx.ProfileNames, func(entry ProfileName) bool { return entry.ProfileID == tx.credential.ProfileID() })
	return nil
}

// AnonymizeMessage replaces the names of removed profiles as the sender of message, and in the text of an announcement.
// Typed text is unchanged, because a name may also be an ordinary word in it. It reports whether message has changed.
func (s *State) AnonymizeMessage(message *ChatMessage) bool {
	if message.Name == "" {
		original := message.Text
		message.Text = s.anonymizeText(original)
		return message.Text != original
	}
	anonymousName := s.findAnonymousName(message.Name)
	if anonymousName != "" {
		message.Name = anonymousName
	}
	return anonymousName != ""
}

// findAnonymousName returns "" unless name is that of a removed profile.
func (s *State) findAnonymousName(name string) string {
	for _, entry := range s.ProfileNames {
		if entry.Name == name && entry.AnonymousName != "" {
			return entry.AnonymousName
		}
	}
	return ""
}

// anonymizeText replaces each name of a removed profile in text, unless it is a part of a word or of a longer name.
func (s *State) anonymizeText(text string) string {
	var names []string
	for _, entry := range s.ProfileNames {
		names = append(names, entry.Name)
	}
	for i := range s.Seats {
		names = append(names, s.Seats[i].Name)
	}
	slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
	var result strings.Builder
	for offset := 0; offset < len(text); {
		index := slices.IndexFunc(names, func(name string) bool { return hasWordAt(text, offset, name) })
		if index < 0 {
			result.WriteByte(text[offset])
			offset++
			continue
		}
		result.WriteString(cmp.Or(s.findAnonymousName(names[index]), names[index]))
		offset += len(names[index])
	}
	return result.String()
}

// hasWordAt reports whether word starts at offset in text, with no letter or digit on either side.
func hasWordAt(text string, offset int, word string) bool {
	rest, hasPrefix := strings.CutPrefix(text[offset:], word)
	if word == "" || !hasPrefix {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:offset])
	after, _ := utf8.DecodeRuneInString(rest)
	return !unicode.In(before, unicode.Letter, unicode.Digit) && !unicode.In(after, unicode.Letter, unicode.Digit)
}
