package server

import (
	"encoding/json"
	"testing"

	"arrakis/dune/verb"
	"arrakis/internal/table"
)

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"prompt":"0.1.0","move":{"do":"ship","forces":2,"to":"arrakeen:10"}}`))
	f.Add([]byte("\ufeff" + `{"move":{"do":"promise","claim":{"any":[{"about":"hand"}]}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var decoded, redecoded table.PlayMove
		if decodeRequest(data, &decoded) != nil || decoded.Move.Verb == verb.None {
			return
		}
		encoded, err := json.Marshal(decoded)
		if err != nil || decodeRequest(encoded, &redecoded) != nil || redecoded.Move.Verb != decoded.Move.Verb {
			t.Errorf("%s decodes, but its encoding %s does not round-trip", data, encoded)
		}
	})
}
