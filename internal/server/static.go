package server

import (
	"bytes"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// newStaticHandler serves the browser client's files, and index.html for every path without an extension.
func newStaticHandler(files fs.FS) http.Handler {
	var cache gzipCache
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			writeProblem(w, http.StatusMethodNotAllowed, "Pages can only be read.")
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		info, err := fs.Stat(files, name)
		switch {
		case err == nil && !info.IsDir() && strings.HasPrefix(name, "assets/"):
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable") // the file name contains a content hash
		case err == nil && !info.IsDir():
		case path.Ext(name) != "":
			http.NotFound(w, r)
			return
		default:
			name = "index.html"
		}
		w.Header().Set("Vary", "Accept-Encoding")
		if content := cache.getCompressed(files, name); content != nil && acceptsGzip(r) {
			w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
			w.Header().Set("Content-Encoding", "gzip")
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
			return
		}
		http.ServeFileFS(w, r, files, name)
	})
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, parameters, _ := mime.ParseMediaType(coding); name == "gzip" {
			quality, hasQuality := parameters["q"]
			return !hasQuality || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}

// A gzipCache compresses each file once. Files have no rate limit, so a request must cost little CPU.
type gzipCache struct{ contents sync.Map }

// getCompressed returns the gzipped file, or nil if its MIME type is unknown or it shrinks by less than 10%.
func (c *gzipCache) getCompressed(files fs.FS, name string) []byte {
	compressOnce, _ := c.contents.LoadOrStore(name, sync.OnceValue(func() []byte {
		content, err := fs.ReadFile(files, name)
		if err != nil || mime.TypeByExtension(path.Ext(name)) == "" {
			return nil
		}
		var buffer bytes.Buffer
		writer := gzip.NewWriter(&buffer)
		_, err = writer.Write(content)
		if err != nil || writer.Close() != nil || buffer.Len() > len(content)*9/10 {
			return nil
		}
		return buffer.Bytes()
	}))
	return compressOnce.(func() []byte)()
}
