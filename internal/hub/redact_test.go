package hub

import (
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

func TestRemoveWebhookURL(t *testing.T) {
	state := table.State{Status: store.Lobby, Seats: []table.Seat{{Name: "Ann"}}, Webhook: table.Webhook{URL: "https://chat.example/hook", ChangeCount: 1}}
	row := store.Game{TableState: encodeState(&state)}
	RemoveWebhookURL(&row)
	state.Webhook.URL = ""
	if actual, expected := string(row.TableState), string(encodeState(&state)); actual != expected {
		t.Errorf("state: actual %s, expected %s", actual, expected)
	}
}
