package operator_test

import (
	"net/http"
	"regexp"
	"testing"

	"arrakis/internal/hub"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

func TestReissueShowsAWorkingLinkOnceAndIsAudited(t *testing.T) {
	f := newFixture(t)
	f.Site.PublicURL = "https://dune.test"
	page := f.assertStatus("POST "+f.tablePath+" action=reissue&seat=1", http.StatusOK, adminAuthorization).Body.String()
	match := regexp.MustCompile(`https://dune.test/t/` + f.host.TableID + `#recovery=(\w+)`).FindStringSubmatch(page)
	if match == nil {
		t.Fatalf("the page has no link: %s", page)
	}
	player := hub.Request{TableID: f.host.TableID, Credential: "new device"}
	must(0, f.hub.Execute(t.Context(), player, table.ClaimSeat{Secret: match[1]}))
	if actual := must(f.hub.GetUpdate(t.Context(), player, tableview.Cursor{})).Table.You.SeatIndex; actual != 1 {
		t.Errorf("the link gave seat %d, expected 1", actual)
	}
	f.assertPageContains("/admin/audit", true, "<td>jo<td>reissue<td>", "seat 1")
	f.assertPageContains("/admin/audit", false, match[1])
	f.assertPageContains(f.tablePath, false, match[1])
}
