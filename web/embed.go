// Package web holds the built browser client, so that running Arrakis needs only Go.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var distFiles embed.FS

// Files returns the client: index.html, and under assets/ files with a content hash in their names.
func Files() fs.FS {
	files, err := fs.Sub(distFiles, "dist")
	if err != nil {
		panic(err) // only an invalid path fails
	}
	return files
}
