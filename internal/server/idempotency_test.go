package server_test

import (
	"strings"
	"testing"

	"arrakis/internal/server"
)

func TestAReusedIdempotencyKeyIsRefused(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		const header, refusal = "Idempotency-Key", "another route or body"
		created := f.sendRequest("ann", post, "/api/tables", `{"name":"Ann"}`, header, "k")
		id := decodeResponse[server.TableIDResponse](f, created).ID
		f.tablePath = "/api/tables/" + id
		f.assertResponse(f.sendRequest("ann", post, "/api/tables", `{ "name": "Ann" }`, header, "k"), 200, id)
		f.assertResponse(f.sendRequest("ann", post, "/api/tables", `{"name":"Anna"}`, header, "k"), 422, refusal)

		f.assertResponse(f.sendRequest("ann", post, f.tablePath+"/chat", `{"text":"first"}`, header, "k"), 204, "")
		f.assertResponse(f.sendRequest("ann", post, f.tablePath+"/chat", `{ "ally": false, "text": "first" }`, header, "k"), 204, "")
		f.assertResponse(f.sendRequest("ann", post, f.tablePath+"/chat", `{"text":"second"}`, header, "k"), 422, refusal)
		f.assertResponse(f.sendRequest("ann", post, f.tablePath+"/chat", `{"text":""}`, header, "k"), 422, refusal)
		f.assertResponse(f.sendRequest("ann", post, f.tablePath+"/start", nil, header, "k"), 422, refusal)
		f.assertResponse(f.sendRequest("ben", post, f.tablePath+"/join", `{"name":"Ben"}`, header, "k"), 204, "")
		f.assertResponse(f.sendRequest("ben", post, f.tablePath+"/join", `{"name":"Ben"}`, header, "k"), 204, "")
		if chat := f.sendRequest("ann", get, f.tablePath+"?chat=0", nil).Body.String(); strings.Count(chat, `"first"`) != 1 || strings.Contains(chat, `"second"`) {
			f.Errorf("the chat must have only the first message, once: %s", chat)
		}
	})
}
