package server_test

import (
	"net/http"
	"testing"

	"arrakis/internal/server"
)

func TestRuleSetIsCheckedWithoutATable(t *testing.T) { // HOUSE-1
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		for _, test := range []struct {
			fields         string
			expectedStatus int
			expectedText   string
		}{
			{`"rules":["no-bribes"]`, http.StatusOK, `"immediate-bribes":"The rules \"No bribes\" and \"Immediate bribes\" cannot be combined (HOUSE-24)."`},
			{`"rules":["advanced","fremen-cross-storm"]`, http.StatusOK, `"storm-losses":"The rule \"Fremen cross the storm\" needs the part`},
			{`"rules":["early-discoveries"]`, http.StatusUnprocessableEntity, `needs \"Discoveries\"`},
			{`"rules":["no-such-rule"]`, http.StatusUnprocessableEntity, "no-such-rule"},
		} {
			body := `{"rule_set":{"factions":["guild","fremen"],` + test.fields + `}}`
			f.assertResponse(f.sendRequest("guest", post, "/api/rule-sets/check", body), test.expectedStatus, test.expectedText)
		}
	})
}
