package main

import (
	"fmt"
	"runtime/debug"
	"strings"
)

// releaseVersion is the newest entry of CHANGELOG.md.
const releaseVersion = "1.1.0-dev"

func getVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = new(debug.BuildInfo)
	}
	return formatVersion(info)
}

// formatVersion returns the version that the Go tool derived from a tag. Without a tag, as in a shallow
// clone or an unpacked archive, it returns releaseVersion with the commit, if known.
func formatVersion(info *debug.BuildInfo) string {
	if v := info.Main.Version; strings.HasPrefix(v, "v") && !strings.HasPrefix(v, "v0.0.0-") {
		return v
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return fmt.Sprintf("v%s+%.12s", releaseVersion, setting.Value)
		}
	}
	return "v" + releaseVersion
}
