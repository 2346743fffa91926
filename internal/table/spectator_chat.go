package table

import (
	"cmp"
	"slices"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// Spectators is the audience of the spectators' chat: everyone who has no seat.
const Spectators Audience = 1 << 31

// The values of ChatMessage.Role.
const (
	ModeratorRole = "moderator"
	SpectatorRole = "spectator"
)

// The limits of the spectators' chat. They are apart from the players', who would otherwise notice it.
const (
	// MaxSpectatorAuthors bounds SpectatorChat.Authors.
	MaxSpectatorAuthors = 100
	// MaxSpectatorMessages counts long messages as several.
	MaxSpectatorMessages = 5000
)

var (
	authorMessageRate = messageRate{interval: 3 * time.Second, burst: 5}
	// tableMessageRate also limits an author who changes cookies.
	tableMessageRate = messageRate{interval: 500 * time.Millisecond, burst: 30}
)

// messageRate is a token bucket whose whole state is the time at which it is full again.
type messageRate struct {
	interval time.Duration
	burst    int
}

// tryTake takes one token from the bucket that is full at *fullAt, and reports whether there was one.
func (r messageRate) tryTake(fullAt *time.Time, now time.Time) bool {
	debt := max(0, fullAt.Sub(now)) + r.interval
	*fullAt = now.Add(debt)
	return debt <= time.Duration(r.burst)*r.interval
}

// SpectatorChat is the state of the spectators' chat. No player may observe any of it before the game is over.
type SpectatorChat struct {
	Authors      []SpectatorAuthor `json:"authors,omitempty"`
	IsMuted      bool              `json:"muted,omitempty"`
	MessageCount int               `json:"messages,omitempty"`
	QuotaUsed    int               `json:"said,omitempty"`
	BucketFullAt time.Time         `json:"full,omitzero"`
}

// SpectatorAuthor is a spectator who has written in the chat.
type SpectatorAuthor struct {
	Participant
	IsMuted      bool          `json:"muted,omitempty"`
	BucketFullAt time.Time     `json:"full,omitzero"`
	Address      AddressDigest `json:"address,omitempty"` // of its first message
}

// FindAuthor returns the author who has credential, or nil.
func (c *SpectatorChat) FindAuthor(credential store.TokenHash) *SpectatorAuthor {
	return c.findAuthor(func(author SpectatorAuthor) bool { return author.hasCredential(credential) })
}

func (c *SpectatorChat) findAuthorByName(name string) *SpectatorAuthor {
	key := NormalizeNameForComparison(name)
	return c.findAuthor(func(author SpectatorAuthor) bool { return NormalizeNameForComparison(author.Name) == key })
}

func (c *SpectatorChat) findAuthor(match func(SpectatorAuthor) bool) *SpectatorAuthor {
	if index := slices.IndexFunc(c.Authors, match); index >= 0 {
		return &c.Authors[index]
	}
	return nil
}

// SendSpectatorMessage sends a line of chat that only those without a seat can read until the game is over.
type SendSpectatorMessage struct {
	Text string `json:"text"`
	Name string `json:"name,omitempty" doc:"Needed with your first message, and then kept."`
}

func (SendSpectatorMessage) allowWithoutSeat() {}

func (c SendSpectatorMessage) apply(tx *transition) error {
	if tx.senderSeat != nil {
		return apierror.Forbidden.Errorf("The spectators' chat is closed to players.")
	}
	text, textErr := validateAndNormalizeText("A message", c.Text, maxMessageLength)
	if err := cmp.Or(tx.requirePlaying(), textErr); err != nil {
		return err
	}
	chat := &tx.SpectatorChat
	chat.Authors = slices.Clone(chat.Authors)
	author, err := findOrAddAuthor(tx, c.Name)
	if err != nil {
		return err
	}
	chat.MessageCount++
	chat.QuotaUsed += computeChatWeight(text)
	switch {
	case chat.IsMuted:
		return apierror.Forbidden.Errorf("The spectators' chat is muted.")
	case author.IsMuted:
		return apierror.Forbidden.Errorf("The moderator has muted you.")
	case chat.QuotaUsed > MaxSpectatorMessages:
		return apierror.TooMany.Errorf("The spectators' chat can have at most %d lines, and long ones count as several.", MaxSpectatorMessages)
	case !authorMessageRate.tryTake(&author.BucketFullAt, tx.env.Now) || !tableMessageRate.tryTake(&chat.BucketFullAt, tx.env.Now):
		return apierror.TooMany.Errorf("That is too many messages at once. Wait a few seconds.")
	}
	tx.appendMessage(ChatMessage{Name: author.Name, Role: SpectatorRole, Text: text}, Spectators)
	return nil
}

// findOrAddAuthor returns the sender's entry in SpectatorChat.Authors. A new author gets name, unless the table knows them by another.
func findOrAddAuthor(tx *transition, name string) (*SpectatorAuthor, error) {
	chat := &tx.SpectatorChat
	if author := chat.FindAuthor(tx.credential); author != nil {
		return author, nil
	}
	knownName := tx.FindSeatlessName(tx.credential)
	participant, err := newSenderParticipant(tx, cmp.Or(knownName, name))
	if err == nil && knownName == "" {
		err = requireUniqueName(&tx.State, participant.Name, nil)
	}
	switch {
	case err != nil:
		return nil, err
	case chat.findAuthorByName(participant.Name) != nil:
		return nil, apierror.Conflict.Errorf("Another spectator is called %s already.", participant.Name)
	case len(chat.Authors) >= MaxSpectatorAuthors:
		return nil, apierror.TooMany.Errorf("At most %d spectators can write at one table.", MaxSpectatorAuthors)
	}
	address := tx.env.SenderAddress
	isMuted := address != "" && chat.findAuthor(func(author SpectatorAuthor) bool { return author.IsMuted && author.Address == address }) != nil
	chat.Authors = append(chat.Authors, SpectatorAuthor{Participant: participant, Address: address, IsMuted: isMuted})
	return &chat.Authors[len(chat.Authors)-1], nil
}

// FindSeatlessName returns the name of the moderator or the sign-up that has credential, or "".
func (s *State) FindSeatlessName(credential store.TokenHash) string {
	for _, participant := range s.ListSeatlessParticipants() {
		if participant.hasCredential(credential) {
			return participant.Name
		}
	}
	return ""
}

// MuteSpectators forbids or allows one spectator, or all, to write. It is a moderator's command and an [Operation].
type MuteSpectators struct {
	Name    string `json:"name,omitempty" doc:"By default the whole chat."`
	IsMuted bool   `json:"on"`
}

func (MuteSpectators) requireModerator() {}

func (c MuteSpectators) apply(tx *transition) error { return c.applyAsOperator(tx) }

func (c MuteSpectators) applyAsOperator(tx *transition) error {
	chat := &tx.SpectatorChat
	if c.Name == "" {
		chat.IsMuted = c.IsMuted
		return nil
	}
	chat.Authors = slices.Clone(chat.Authors)
	author := chat.findAuthorByName(c.Name)
	if author == nil {
		return apierror.NotFound.Errorf("No spectator called %.40q has written here.", c.Name)
	}
	author.IsMuted = c.IsMuted
	return nil
}
