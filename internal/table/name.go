package table

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/runes"
	"golang.org/x/text/secure/precis"

	"arrakis/internal/apierror"
)

// blankRunes are not whitespace, but render as it: the Hangul fillers, the empty Braille pattern, the
// object replacement character and the null notehead.
const blankRunes = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"

func replaceBlankRune(r rune) rune {
	if unicode.IsSpace(r) || strings.ContainsRune(blankRunes, r) {
		return ' '
	}
	return r
}

// IsInvisibleRune reports whether r is a format character, a variation selector or otherwise not rendered.
func IsInvisibleRune(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// NormalizePlayerName validates a newly typed name; it is not applied to stored names. Invisible characters
// inside the name are kept, because emoji and some scripts need them.
func NormalizePlayerName(name string) (string, error) {
	if isBlankName(name) {
		return "", apierror.Invalid.Errorf("A name cannot be empty.")
	}
	return validateAndNormalizeText("A name", strings.Map(replaceBlankRune, name), maxPlayerNameLength)
}

// NormalizeTitle validates a newly typed name of something other than a person. label names it in errors.
func NormalizeTitle(label, title string) (string, error) {
	return validateAndNormalizeText(label, strings.Map(replaceBlankRune, title), maxTableNameLength)
}

// isBlankName reports whether name has no visible base character.
func isBlankName(name string) bool {
	return !strings.ContainsFunc(NormalizeNameForComparison(name), func(r rune) bool { return r != ' ' && !unicode.IsMark(r) })
}

// NormalizeNameForComparison returns equal strings for names that differ only in case, width, spacing or invisible characters.
func NormalizeNameForComparison(name string) string {
	visible := runes.Remove(runes.Predicate(IsInvisibleRune)).String(strings.Map(replaceBlankRune, name))
	visible = cases.Fold().String(visible)
	key, err := precis.Nickname.CompareKey(visible) // RFC 8266
	if err != nil {
		// Ignore what the profile disallows, such as a private-use character. The key of an empty name is empty.
		key, _ = precis.Nickname.CompareKey(runes.Remove(runes.Predicate(isDisallowedRune)).String(visible))
	}
	return key
}

func isDisallowedRune(r rune) bool { return !precis.Nickname.Allowed().Contains(r) }
