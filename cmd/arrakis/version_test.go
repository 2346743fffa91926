package main

import (
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

func TestVersion(t *testing.T) {
	commit := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef0123"}}
	for expected, info := range map[string]debug.BuildInfo{
		"v1.2.3":                               {Main: debug.Module{Version: "v1.2.3"}, Settings: commit},
		"v" + releaseVersion + "+0123456789ab": {Main: debug.Module{Version: "v0.0.0-20300131180000-0123456789ab"}, Settings: commit},
		"v" + releaseVersion:                   {Main: debug.Module{Version: "(devel)"}},
	} {
		if actual := formatVersion(&info); actual != expected {
			t.Errorf("%s: actual %s, expected %s", info.Main.Version, actual, expected)
		}
	}
}

func TestReleaseVersionMatchesChangelog(t *testing.T) {
	text, err := os.ReadFile("../../CHANGELOG.md")
	_, entries, _ := strings.Cut(string(text), "\n## ")
	if err != nil || !strings.HasPrefix(entries, releaseVersion) {
		t.Errorf("the changelog starts with %.10q, not %s: %v", entries, releaseVersion, err)
	}
}
