package operator

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"net/url"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/store"
)

const (
	pageSize         = 50
	maxListedEntries = 500
	// stalledThreshold is the time without a change after which a game in play is listed as stalled.
	stalledThreshold = time.Hour
)

var (
	//go:embed pages.html admin.css
	embeddedFiles embed.FS
	pageTemplates = template.Must(template.New("").Funcs(template.FuncMap{
		"ago": humanize.Time, "statuses": store.Statuses,
		"utc": func(t time.Time) string { return t.UTC().Format(time.DateTime) + " UTC" },
	}).ParseFS(embeddedFiles, "pages.html"))
)

func (n *Node) registerAdminRoutes() {
	n.handleWithoutKey("GET /admin/style.css", func(r *adminRequest) error {
		http.ServeFileFS(r.ResponseWriter, r.Request, embeddedFiles, "admin.css")
		return nil
	})
	n.handleWithoutKey("POST /admin/sign-in", n.signIn)
	n.handleWithoutKey("POST /admin/sign-out", signOut)
	n.handleWithKey("GET /metrics", toAdminHandler(n.metrics.ServeHTTP))
	n.handleWithKey("GET /admin/profile/cpu", toAdminHandler(pprof.Profile))
	n.handleWithKey("GET /admin/profile/heap", toAdminHandler(pprof.Handler("heap").ServeHTTP))
	n.handleWithKey("GET /admin", n.listTables)
	n.handleWithKey("/admin/", func(r *adminRequest) error { return r.redirectTo("/admin") })
	n.handleWithKey("GET /admin/tables/{id}", n.showTable)
	n.handleWithKey("POST /admin/tables/{id}", n.runTableAction)
	n.handleWithKey("GET /admin/reports", n.listReports)
	n.handleWithKey("GET /admin/reports/{id}/position", n.downloadReportPosition)
	n.handleWithKey("POST /admin/reports/{id}/dismiss", n.dismissReport)
	n.handleWithKey("GET /admin/audit", n.listAuditEntries)
}

func toAdminHandler(handle http.HandlerFunc) func(*adminRequest) error {
	return func(r *adminRequest) error {
		handle(r.ResponseWriter, r.Request)
		return nil
	}
}

func (r *adminRequest) renderPage(status int, page string, data any) {
	var html bytes.Buffer
	if err := pageTemplates.ExecuteTemplate(&html, page, map[string]any{"Admin": r.adminName, "Data": data}); err != nil {
		slog.ErrorContext(r.Context(), "could not render an admin page", "page", page, "error", err)
		status = http.StatusInternalServerError
	}
	r.setHeader("Content-Type", "text/html; charset=utf-8")
	r.WriteHeader(status)
	_, _ = html.WriteTo(r.ResponseWriter) // fails only if the client has disconnected
}

func (n *Node) listTables(r *adminRequest) error {
	show := r.Form.Get("show")
	query := r.Form.Get("q")
	filter := store.Filter{Predicate: hub.NewSearchMatcher(query)}
	switch show {
	case "stalled":
		filter.Status = store.Playing
		filter.MinIdleDuration = stalledThreshold
	case "damaged":
		filter.IsQuarantinedOnly = true
	default:
		filter.Status = store.Status(show)
	}
	offset, _ := strconv.Atoi(r.Form.Get("from"))
	filter.Offset = max(0, offset)
	summaries, err := n.store.SearchGames(r.Context(), filter, pageSize+1)
	if err != nil {
		return err
	}
	var nextPageURL string
	if len(summaries) > pageSize {
		summaries = summaries[:pageSize]
		nextPageURL = "/admin?" + url.Values{"q": {query}, "show": {show}, "from": {strconv.Itoa(filter.Offset + pageSize)}}.Encode()
	}
	rows := make([]tableRow, len(summaries))
	for i, summary := range summaries {
		rows[i] = n.loadTableRow(r.Context(), summary)
	}
	r.renderPage(http.StatusOK, "tables", map[string]any{"Rows": rows, "Text": query, "Show": show, "Next": nextPageURL})
	return nil
}

func (n *Node) showTable(r *adminRequest) error {
	summary, err := n.store.LoadSummary(r.Context(), r.PathValue("id"))
	if err == nil {
		r.renderPage(http.StatusOK, "table", n.loadTableRow(r.Context(), summary))
	}
	return err
}

func (n *Node) listReports(r *adminRequest) error {
	reports, err := n.store.Reports().List(r.Context(), maxListedEntries)
	if err != nil {
		return err
	}
	rows := make([]reportRow, len(reports))
	tablesByID := map[string]tableRow{}
	for i, report := range reports {
		reported, isLoaded := tablesByID[report.Game]
		if !isLoaded {
			summary, err := n.store.LoadSummary(r.Context(), report.Game)
			if err != nil {
				return err
			}
			reported = n.loadTableRow(r.Context(), summary)
			tablesByID[report.Game] = reported
		}
		rows[i] = reportRow{Report: report, TableName: reported.Name}
		if report.Seat < len(reported.Seats) {
			rows[i].PlayerName = reported.Seats[report.Seat].PlayerName
		}
	}
	r.renderPage(http.StatusOK, "reports", rows)
	return nil
}

func (n *Node) downloadReportPosition(r *adminRequest) error {
	report, err := n.store.Reports().Load(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	game, err := n.store.LoadSummary(r.Context(), report.Game)
	if err != nil {
		return err
	}
	if !game.Status.IsOver() {
		return apierror.Conflict.Errorf("The position shows every hand, so this page gives it only once the game is over.")
	}
	r.setHeader("Content-Type", "application/json")
	r.setHeader("Content-Disposition", fmt.Sprintf(`attachment; filename="report-%d.json"`, report.At.Unix()))
	_, _ = r.ResponseWriter.Write(report.Position) // fails only if the client has disconnected
	return nil
}

func (n *Node) listAuditEntries(r *adminRequest) error {
	entries, err := n.store.AuditLog().List(r.Context(), maxListedEntries)
	if err == nil {
		r.renderPage(http.StatusOK, "audit", entries)
	}
	return err
}
