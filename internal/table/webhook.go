package table

import (
	"net/url"
	"regexp"
	"strings"

	"arrakis/internal/apierror"
)

const (
	maxWebhookURLBytes = 1024
	// maxWebhookChanges bounds the greetings that one table can make the server post.
	maxWebhookChanges = 20
)

// Webhook is a table's own Discord-compatible webhook.
type Webhook struct {
	URL         string `json:"url,omitempty"` // secret, also from the host
	ChangeCount int    `json:"changes,omitempty"`
}

// SetWebhook sets or removes the table's own webhook. Only the host or a moderator may.
type SetWebhook struct {
	URL string `json:"url" doc:"A Discord-compatible webhook at a public address. Empty removes it. No route returns it."`
}

func (SetWebhook) allowModerator() {}

func (c SetWebhook) apply(tx *transition) error {
	if err := tx.requireHostOrModerator(); err != nil {
		return err
	}
	address := strings.TrimSpace(c.URL)
	switch {
	case address == "":
		removeWebhook(tx, tx.getSenderName()+" removes the table's webhook.")
		return nil
	case tx.Status.IsOver():
		return apierror.Conflict.Errorf("The game is over.")
	case tx.Webhook.ChangeCount >= maxWebhookChanges:
		return apierror.TooMany.Errorf("A table's webhook can be set at most %d times.", maxWebhookChanges)
	}
	if _, err := ParseWebhookURL(address); err != nil {
		return err
	}
	tx.Webhook = Webhook{URL: address, ChangeCount: tx.Webhook.ChangeCount + 1}
	tx.announce("%s sets a webhook, which is told whose turn it is.", tx.getSenderName())
	queueNotification(tx, OutboxMessage{Channel: tableWebhookChannel, Text: "This table will say here whose turn it is."})
	return nil
}

// ParseWebhookURL returns an error unless address is an HTTP or HTTPS URL. The error does not quote address.
func ParseWebhookURL(address string) (*url.URL, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" || len(address) > maxWebhookURLBytes {
		return nil, apierror.Invalid.Errorf("A webhook must be an http or https address of at most %d characters.", maxWebhookURLBytes)
	}
	return parsed, nil
}

func removeWebhook(tx *transition, announcement string) {
	if tx.Webhook.URL != "" {
		tx.Webhook.URL = ""
		tx.announce("%s", announcement)
	}
}

// discordUserPattern matches a snowflake ID, alone or in the markup of a mention.
var discordUserPattern = regexp.MustCompile(`^(?:<@!?(\d{17,20})>|(\d{17,20}))$`)

// DiscordUser identifies whom a table's webhook mentions for a player.
type DiscordUser struct {
	ID string `json:"discord_id" doc:"A Discord user ID of 17 to 20 digits. Empty removes it."`
}

// NormalizeID returns the digits of u.ID, or "" if it is blank.
func (u DiscordUser) NormalizeID() (string, error) {
	id := strings.TrimSpace(u.ID)
	match := discordUserPattern.FindStringSubmatch(id)
	switch {
	case id == "":
		return "", nil
	case match == nil:
		return "", apierror.Invalid.Errorf("A Discord user ID is a number of 17 to 20 digits, not a name. In Discord's Developer Mode, choose Copy User ID.")
	}
	return match[1] + match[2], nil
}

// SetDiscordUser sets whom the table's webhook mentions for the sender's seat.
type SetDiscordUser struct{ DiscordUser }

func (c SetDiscordUser) apply(tx *transition) (err error) {
	tx.senderSeat.DiscordUserID, err = c.NormalizeID()
	return err
}
