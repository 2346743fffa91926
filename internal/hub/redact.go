package hub

import (
	"encoding/json"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// RemoveWebhookURL removes a table's own webhook from row, so that an export of the game cannot post to its channel.
// It leaves a state that cannot be decoded as it is, because an export also serves to rescue a damaged game.
func RemoveWebhookURL(row *store.Game) {
	var state table.State
	if json.Unmarshal(row.TableState, &state) == nil && state.Webhook.URL != "" {
		state.Webhook.URL = ""
		row.TableState = encodeState(&state)
	}
}
