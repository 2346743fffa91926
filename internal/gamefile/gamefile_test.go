package gamefile_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/internal/gamefile"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

const sampleFile = `{"kind":"arrakis game","format":1,"id":"a","code":"AB12","name":"Дюна <&>","status":"playing","public":true,` +
	`"created":"2030-01-31T18:00:00Z","updated":"2030-01-31T19:00:00Z","wake":"2030-01-31T20:00:00Z",` +
	`"listing":[1],"table":{"a":"<b>"},"snapshot":{"p":2},"members":[{"token":"x","seat":2}],` +
	`"chat":[{"at":"2030-01-31T18:10:00Z","audience":3,"body":"hi"}],"history":[` + "\n" +
	`{"turn":1,"at":"2030-01-31T18:20:00Z","events":[1],"position":{"p":1}}` + "\n" +
	`,{"turn":2,"at":"2030-01-31T18:30:00Z","move":{"m":1},"position":{"p":2}}` + "\n]}\n"

func indentSample() string {
	var output bytes.Buffer
	_ = json.Indent(&output, []byte(sampleFile), "", "  ")
	return output.String()
}

func validateAs[T any](document []byte) error {
	_, err := gamefile.DecodeStrict[T](document)
	return err
}

var sampleValidators = gamefile.Validators{
	Position: validateAs[struct {
		P    int
		Text string
	}],
	TableState: validateAs[struct{ A string }], Events: validateAs[[]int], ChatMessageBody: validateAs[string],
	Listing: validateAs[[]int], Move: validateAs[struct{ M int }], Archive: func(*store.Archive) error { return nil },
}

func readArchive(text string) (store.Archive, error) {
	return gamefile.Read(strings.NewReader(text), sampleValidators, gamefile.DefaultMaxBytes)
}

// writeArchive returns archive in format 1.
func writeArchive(archive store.Archive) string {
	var output strings.Builder
	must(0, gamefile.WriteWithWholePositions(&output, archive))
	return output.String()
}

func writeWithEdits(archive store.Archive) string {
	var output strings.Builder
	must(0, gamefile.Write(&output, archive))
	return output.String()
}

func assertInvalid(t *testing.T, err error, expected string) {
	t.Helper()
	if !errors.Is(err, gamefile.ErrInvalidFile) || !strings.Contains(err.Error(), expected) {
		t.Errorf("actual error %v, expected %s", err, expected)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func assertEqual[T comparable](t *testing.T, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("actual %v, expected %v", actual, expected)
	}
}

func TestImportThenExportGivesTheSameBytes(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		s, archive := storetest.OpenAt(t, source), must(readArchive(sampleFile))
		assertEqual(t, s.ImportGame(t.Context(), archive), nil)
		assertEqual(t, errors.Is(s.ImportGame(t.Context(), archive), store.ErrConflict), true)
		assertEqual(t, writeArchive(must(s.ExportGame(t.Context(), "a"))), sampleFile)
		change := store.Change{Game: must(s.LoadGame(t.Context(), "a")), NewEntries: []store.HistoryEntry{{Turn: 2}}}
		assertEqual(t, must(s.Commit(t.Context(), change)).EntryCount, 3)
	})
}

func TestEachHistoryEntryIsWrittenOnItsOwnLine(t *testing.T) {
	for _, entryCount := range []int{0, 3000} { // the larger file exceeds the encoder's buffer many times
		archive := must(readArchive(sampleFile))
		archive.History = storetest.PackHistory(slices.Repeat(storetest.ListEntries(archive)[:1], entryCount))
		lines := strings.Split(writeArchive(archive), "\n")
		assertEqual(t, len(lines), entryCount+3)
		for _, line := range lines[1 : entryCount+1] {
			assertEqual(t, strings.TrimPrefix(line, ","), strings.Split(sampleFile, "\n")[1])
		}
	}
}

func TestReformattedFileGivesTheSameArchive(t *testing.T) {
	var compressed bytes.Buffer
	compressor := gzip.NewWriter(&compressed)
	must(compressor.Write([]byte(sampleFile)))
	must(0, compressor.Close())
	for _, variant := range []string{
		indentSample(),
		"\ufeff\r\n" + strings.ReplaceAll(indentSample(), "\n", "\r\n") + "\r\n\r\n",
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(indentSample())),
		strings.Replace(sampleFile, `"history"`, `"History"`, 1),
		compressed.String(),
	} {
		assertEqual(t, writeArchive(must(readArchive(variant))), sampleFile)
	}
}

func TestInvalidFileIsRefusedWithLineAndField(t *testing.T) {
	replaceInSample := func(old, replacement string) string { return strings.Replace(indentSample(), old, replacement, 1) }
	for text, expected := range map[string]string{
		"":                  "line 1: unexpected end of JSON input",
		indentSample()[:60]: "line 5: unexpected end of JSON input",
		strings.Split(indentSample(), "18:30")[0]:        "line 47: history[1].at: unexpected end of JSON input",
		replaceInSample(`"p": 1`, `"p": 1,`):             "line 43: history[0].position: invalid character '}'",
		indentSample() + "{}":                            `line 57: kind: it must be`,
		`{"name": "package.json"}`:                       `line 1: kind: it must be "arrakis game"`,
		"SQLite format 3\x00":                            "unpack it first",
		replaceInSample(`"format": 1`, `"format": 3`):    "line 3: format: it is 3, and this release reads formats 1 to 2",
		replaceInSample(`"format": 1`, `"format": null`): "line 3: format: it is missing",
		replaceInSample(`"code"`, `"cod"`):               `line 5: cod: unknown field "cod"`,
		replaceInSample(`"seat"`, `"name"`):              `line 24: members[0].name: unknown field "name"`,
		replaceInSample(`true`, `"yes"`):                 `line 8: public: it cannot be a JSON string`,
		replaceInSample(`2030-01-31T18:30:00Z`, `a`):     `line 47: history[1].at: "a" is not a time`,
		replaceInSample(`"seat": 2`, `"seat": 2.5`):      `line 24: members[0].seat: it cannot be a JSON number 2.5`,
		replaceInSample(`"2030-01-31T18:30:00Z"`, `7`):   `line 47: history[1].at: it cannot be a JSON number`,
		`{"kind":"arrakis game","wake":{}}`:              `line 1: wake: it cannot be a JSON object`,
		replaceInSample(`playing`, `plying`):             `line 7: status: it must be one of`,
		replaceInSample(`"p": 2`, `"q": 2`):              `line 19: snapshot.q: unknown field "q"`,
		replaceInSample(`"p": 1`, `"q": {"r": 1}`):       `line 42: history[0].position.q: unknown field "q"`,
		replaceInSample(`"m": 1`, `"n": 1`):              `line 49: history[1].move.n: unknown field "n"`,
		replaceInSample(`"a": "<b>"`, `"a": 1`):          `line 16: table.a: it cannot be a JSON number`,
		replaceInSample(`"hi"`, `7`):                     `line 31: chat[0].body: it cannot be a JSON number`,
		replaceInSample(`"id": "a"`, `"id": "a/b"`):      `line 4: id: it must be`,
		strings.Repeat("[", 20000):                       "exceeded max depth",
	} {
		_, err := readArchive(text)
		assertInvalid(t, err, expected)
	}
}

func TestErrorInASetNamesTheElement(t *testing.T) {
	_, err := gamefile.DecodeStrict[struct{ Factions enum.Set[catalog.Faction] }]([]byte("{\"factions\": [\n\"guild\",\n\"fremn\"\n]}"))
	assertEqual(t, fmt.Sprint(err), `line 3: factions[1]: unknown faction "fremn"`)
}

func FuzzRead(f *testing.F) {
	f.Add(sampleFile)
	f.Add(indentSample())
	f.Add(writeWithEdits(must(readArchive(sampleFile))))
	f.Add(replaceHistory(`{"edits":[[0,0,"{\"text\":\"é\"}"]]},{"edits":[[9,2,"è"],[2,0,""]]}`))
	f.Fuzz(func(t *testing.T, text string) {
		archive, err := readArchive(text)
		var output strings.Builder
		if err == nil && gamefile.Write(&output, archive) == nil {
			assertEqual(t, writeWithEdits(must(readArchive(output.String()))), output.String())
		}
	})
}
