package corpus_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arrakis/dune/codec"
	"arrakis/dune/dunetest"
	"arrakis/internal/hub"
	"arrakis/internal/store/storetest"
)

// freeTextFieldPattern matches the fields of an export that hold no name: what people typed, sentences, keys and identifiers.
var freeTextFieldPattern = regexp.MustCompile(`(^|\.)(id|code|players\[\]|seats\[\]\.name|(settings|listing|body)\.name|text|quote|label|question|` +
	`devices\[\]|recovery|members\[\]\.token|basis)$|^name$`)

func TestEveryMisspeltNameInAnExportIsRefusedWithItsPlace(t *testing.T) {
	var export map[string]any
	requireNoError(t, json.Unmarshal(readGzipFile(t, listReleaseFiles(t, exportFile)[0]), &export))
	// The export's own history is short. The finished games add every kind of event.
	export["history"] = append(export["history"].([]any)[:2], buildSampleHistory(t)...)
	file := must(json.MarshalIndent(export, "", " "))(t)
	must(hub.ReadGameFile(bytes.NewReader(file)))(t)

	for _, typo := range dunetest.FindTypoSites(file) {
		if !typo.IsKey && freeTextFieldPattern.MatchString(typo.FieldPattern) {
			continue
		}
		_, err := hub.ReadGameFile(bytes.NewReader(typo.Misspell(file)))
		decodeErr, hasLocation := errors.AsType[*codec.Error](err)
		switch inSave := strings.Contains(typo.FieldPattern, "snapshot.") || strings.Contains(typo.FieldPattern, "position."); {
		case !hasLocation:
			t.Errorf("%s: error = %v", typo, err)
		case typo.FieldPattern == "kind": // without it the file could be anything
		case inSave && strings.HasPrefix(typo.FieldPattern, dunetest.FieldPattern(decodeErr.Field)): // a step's own check names no field
		case decodeErr.Line != typo.Line:
			t.Errorf("%s: error = %v", typo, err)
		}
	}
}

// buildSampleHistory returns a history that has each field of the stored logs and moves once, and no positions.
func buildSampleHistory(t *testing.T) (history []any) {
	s := storetest.OpenAt(t, copyDatabase(t, listReleaseFiles(t, databaseFile)[0]))
	var seen []string
	addsCoverage := func(part []byte) bool {
		before := len(seen)
		for _, typo := range dunetest.FindTypoSites(part) {
			if !slices.Contains(seen, typo.FieldPattern) {
				seen = append(seen, typo.FieldPattern)
			}
		}
		return len(seen) > before
	}
	for _, id := range must(s.ListGameIDs(t.Context()))(t) {
		for _, e := range storetest.ListEntries(must(s.ExportGame(t.Context(), id))(t)) {
			if entry := fmt.Appendf(nil, `{"move":%s,"events":%s}`, e.Move, e.Events); json.Valid(entry) && addsCoverage(entry) {
				history = append(history, json.RawMessage(entry))
			}
		}
	}
	return history
}

func TestAnExportThatIsCutShortIsRefusedWithItsLine(t *testing.T) {
	file := bytes.TrimSpace(readGzipFile(t, listReleaseFiles(t, exportFile)[0]))
	for length := len(file) - 1; length > 0; length -= len(file) / 40 {
		_, err := hub.ReadGameFile(bytes.NewReader(file[:length]))
		if decodeErr, hasLocation := errors.AsType[*codec.Error](err); !hasLocation || decodeErr.Line != 1+bytes.Count(file[:length-1], []byte("\n")) {
			t.Errorf("cut to %d bytes: error = %v", length, err)
		}
	}
}
