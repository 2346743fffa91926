package server_test

import (
	"strings"
	"testing"

	"arrakis/internal/server"
)

func TestARecordAnswersOutsidersOnlyOnceItIsOpen(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		path := "/api/records/" + string(f.createProfile("owner").Profile.ID)
		f.createProfile("other")
		f.assertResponse(f.sendRequest("owner", get, path, nil), 200, `"name":"owner"`)
		for _, query := range []string{"", "?page=2", "?page=0", "?faction=wrong"} {
			for _, viewer := range []string{"", "guest", "other"} {
				missing := f.sendRequest(viewer, get, "/api/records/missing"+query, nil)
				f.assertResponse(f.sendRequest(viewer, get, path+query, nil), missing.Code, missing.Body.String())
			}
		}
		f.assertResponse(f.sendRequest("owner", post, "/api/profile/preferences", `{"open_record":true}`), 200, "")
		f.assertResponse(f.sendRequest("", get, "/api/records/"+strings.ToUpper(strings.TrimPrefix(path, "/api/records/")), nil), 200, `"name":"owner"`)
		f.assertResponse(f.sendRequest("", get, path+"?faction=wrong", nil), 422, "wrong")
		f.assertResponse(f.sendRequest("", get, path+"?page=0", nil), 422, "page")
		f.assertResponse(f.sendRequest("", get, "/api/statistics?players=wrong", nil), 422, "people, mixed, solo")
	})
}
