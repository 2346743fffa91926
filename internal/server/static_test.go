package server_test

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"arrakis/internal/server"
)

func TestStaticFilesDoNotCountAgainstTheRequestLimit(t *testing.T) {
	runWithFixture(t, server.Limits{Requests: server.Rate{Interval: time.Minute, Burst: 2}}, func(f *fixture) {
		for _, expected := range []int{200, 200, 429} {
			for _, path := range []string{"/", "/t/table", "/assets/a-1.js"} {
				f.assertResponse(f.sendRequest("ann", get, path, nil), 200, "")
			}
			f.assertResponse(f.sendRequest("ann", get, "/api/server", nil), expected, "")
		}
		f.assertResponse(f.sendRequest("ann", get, "/openapi.json", nil), 429, "")
	})
}

func TestStaticFilesAreCompressedForClientsThatAcceptGzip(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		script := strings.Repeat("code;", 1000)
		f.handler = server.New(f.hub, server.Config{Client: fstest.MapFS{"assets/a.js": {Data: []byte(script)}}})
		for accepted, expected := range map[string]string{"": "", "br": "", "gzip;q=0": "", "gzip": "gzip", "br, GZIP;q=0.5": "gzip"} {
			response := f.sendRequest("", get, "/assets/a.js", nil, "Accept-Encoding", accepted)
			body, actual := io.Reader(response.Body), response.Header().Get("Content-Encoding")
			if actual == "gzip" {
				var err error
				body, err = gzip.NewReader(body)
				f.requireNoError(err)
			}
			content, err := io.ReadAll(body)
			f.requireNoError(err)
			if actual != expected || string(content) != script || !strings.Contains(response.Header().Get("Content-Type"), "javascript") {
				f.Errorf("Accept-Encoding %q: %d bytes with headers %v", accepted, len(content), response.Header())
			}
		}
	})
}
