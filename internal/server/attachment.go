package server

import (
	"cmp"
	"mime"
	"strings"
	"unicode"
)

// formatAttachment returns the Content-Disposition of a download that is named for title, which a user typed.
// It drops the characters that some file system forbids, and those that hide a file or reorder its name.
func formatAttachment(title, extension string) string {
	words := strings.FieldsFunc(title, func(r rune) bool {
		return r == ' ' || !unicode.IsPrint(r) || strings.ContainsRune(`/\:*?"<>|`, r)
	})
	baseName := cmp.Or(strings.Trim(strings.Join(words, " "), ". "), "arrakis-game")
	return mime.FormatMediaType("attachment", map[string]string{"filename": baseName + extension})
}
