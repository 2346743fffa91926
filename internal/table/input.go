package table

import (
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arrakis/dune/game"
	"arrakis/dune/spelling"
	"arrakis/internal/apierror"
)

// The limits on typed text, in characters.
const (
	maxPlayerNameLength    = 32
	maxTableNameLength     = 60
	maxPromptNameLength    = 60
	maxMessageLength       = 500
	maxProblemReportLength = 4000
)

// maxSpiceAmount bounds a price or a bid that is stored before the rules validate it.
const maxSpiceAmount = 1000

// validateAndNormalizeText returns text as one trimmed line, without the invisible characters that could reorder or hide
// adjacent text. Markup is kept, because no reader interprets it. label names the text in errors.
func validateAndNormalizeText(label, text string, maxLength int) (string, error) {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == '\ufeff' || r == '\u200b') {
			return -1
		}
		return r
	}, text)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	length := utf8.RuneCountInString(text)
	switch {
	case length == 0:
		return "", apierror.Invalid.Errorf("%s cannot be empty.", label)
	case length > maxLength:
		return "", apierror.Invalid.Errorf("%s can have at most %d characters; this one has %d.", label, maxLength, length)
	}
	return text, nil
}

// validateAndNormalizeKeyword replaces *keyword with the one of choices that it equals, ignoring case and surrounding space.
func validateAndNormalizeKeyword[T ~string](label string, keyword *T, choices ...T) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(string(*keyword)), string(choice)) {
			*keyword = choice
			return nil
		}
		names[i] = string(choice)
	}
	return apierror.Invalid.Errorf("%s must be one of %s, not %.40q.", label, strings.Join(names, ", "), string(*keyword))
}

// ValidateRange returns an error that starts with label unless minimum <= value <= maximum.
func ValidateRange(label string, value, minimum, maximum int) error {
	if value < minimum || value > maximum {
		return apierror.Invalid.Errorf("%s must be from %d to %d, not %d.", label, minimum, maximum, value)
	}
	return nil
}

// copyMoveForStorage returns a deep copy of a move that will be stored before the rules validate it.
// It rejects a move that is too large, or that could not be read back.
func copyMoveForStorage(move *game.Move) (*game.Move, error) {
	const maxBytes = 1024
	encoded, err := json.Marshal(move)
	if err != nil || len(encoded) > maxBytes {
		return nil, apierror.Invalid.Errorf("A move in an order or an offer can have at most %d bytes.", maxBytes)
	}
	decoded := new(game.Move)
	if err := json.Unmarshal(encoded, decoded); err != nil {
		return nil, apierror.Invalid.Errorf("That move cannot be kept: %v.", err)
	}
	return decoded, validateSpelling("That move", decoded)
}

// validateSpelling rejects a name in *pointer that the rules do not use, because an import would reject it too.
func validateSpelling(label string, pointer any) error {
	if misspelling := spelling.Check(pointer); misspelling != nil {
		return apierror.Invalid.Errorf("%s cannot be kept: %v.", label, misspelling.Err)
	}
	return nil
}

// NormalizeText gives other packages the table's treatment of typed text.
func NormalizeText(label, text string, maxLength int) (string, error) {
	return validateAndNormalizeText(label, text, maxLength)
}

// NormalizeKeyword gives other packages the table's treatment of a typed keyword.
func NormalizeKeyword[T ~string](label string, keyword *T, choices ...T) error {
	return validateAndNormalizeKeyword(label, keyword, choices...)
}
