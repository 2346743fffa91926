package server

import "testing"

func TestDownloadIsNamedForItsTitle(t *testing.T) {
	for title, expected := range map[string]string{
		"Ann's table":           `attachment; filename="Ann's table.json.gz"`,
		"Дюна":                  `attachment; filename*=utf-8''%D0%94%D1%8E%D0%BD%D0%B0.json.gz`,
		"../a\"b\r\nc\u202e: d": `attachment; filename="a b c d.json.gz"`,
		"...":                   `attachment; filename=arrakis-game.json.gz`,
	} {
		if actual := formatAttachment(title, ".json.gz"); actual != expected {
			t.Errorf("%q: actual %s, expected %s", title, actual, expected)
		}
	}
}
