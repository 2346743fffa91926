package gamefile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"arrakis/internal/gamefile"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// replaceHistory returns sampleFile with entries as its history, from line 2.
func replaceHistory(entries string) string {
	header, _, _ := strings.Cut(sampleFile, "\n")
	return strings.Replace(header, `"format":1`, `"format":2`, 1) + "\n" + entries + "]}"
}

func FuzzEditsRestoreEveryPosition(f *testing.F) {
	f.Add("é", "è")   // the first bytes are equal
	f.Add("aé", "aĩ") // the last bytes are equal
	f.Add("🐛<", "🐜\u2028")
	f.Fuzz(func(t *testing.T, first, second string) {
		archive := must(readArchive(sampleFile))
		var entries []store.HistoryEntry
		for _, text := range []string{first, second, second} {
			position := fmt.Appendf(nil, `{"text":%s,"text":"a value that is longer than an anchor"}`, must(json.Marshal(text)))
			entries = append(entries, store.HistoryEntry{Position: position}, store.HistoryEntry{})
		}
		archive.History = storetest.PackHistory(entries)
		file := writeWithEdits(archive)
		assertEqual(t, utf8.ValidString(file), true)
		assertEqual(t, writeArchive(must(readArchive(file))), writeArchive(archive))
	})
}

func TestEditsSurviveSortedKeysAndIndentation(t *testing.T) {
	file := writeWithEdits(must(readArchive(sampleFile)))
	assertEqual(t, strings.Contains(file, `"edits":[[5,0,"2}"]]`), true)
	var fields map[string]any
	must(0, json.Unmarshal([]byte(file), &fields))
	input := iotest.OneByteReader(strings.NewReader(string(must(json.MarshalIndent(fields, "", "\t")))))
	entries := storetest.ListEntries(must(gamefile.Read(input, sampleValidators, gamefile.DefaultMaxBytes)))
	assertEqual(t, string(entries[0].Position)+string(entries[1].Position), `{"p":1}{"p":2}`)
}

func TestInvalidHistoryIsRefusedWithLineAndField(t *testing.T) {
	const firstEntry = `{"edits":[[0,0,"{\"p\":1}"]]},` + "\n"
	for entries, expected := range map[string]string{
		`{"edits":[[5,3,"2}"]]}`:                         "line 3: history[1].edits: edit 0 keeps 5 bytes and drops 3, but 7 remain",
		`{"edits":[[-1,0,""]]}`:                          "line 3: history[1].edits: edit 0 keeps -1 bytes",
		`{"edits":[[5,0]]}`:                              "an edit must be",
		`{"edits":[]}`:                                   "line 3: history[1].edits: the result is not a JSON object",
		`{"edits":[[2,1,"q"],[4,0,""]]}`:                 `line 3: history[1].edits.q: unknown field "q"`,
		`{"edits":[[7,0,""]],"position":{}}`:             "not both",
		`{}],"history":[`:                                "line 3: history: it is given twice",
		strings.Repeat(`{"move":7},`+"\n", 90_000) + "7": "line 3: history[1].move", // several batches fail at once
	} {
		_, err := readArchive(replaceHistory(firstEntry + entries))
		assertInvalid(t, err, expected)
	}
}

func TestSmallFileCannotExpandWithoutBound(t *testing.T) {
	const maxBytes = 64 << 10
	longPosition := fmt.Sprintf(`{"text":"%s"}`, strings.Repeat("a", 30_000))
	repeatedPosition := fmt.Sprintf(`{"edits":[[0,0,%q]]}`, longPosition) + strings.Repeat(fmt.Sprintf(`,{"edits":[[%d,0,""]]}`, len(longPosition)), 1000)
	for _, test := range []struct {
		entries, expected string
		maxBytes          int64
	}{
		{repeatedPosition, "the positions add up to over 4 MB", maxBytes},
		{strings.Repeat("{},", maxBytes) + "{}", "the game is larger than", maxBytes},
		{strings.Repeat("{},", 200_000) + "{}", "over 200000 elements", gamefile.DefaultMaxBytes},
		{strings.Repeat(" ", 5<<20), "one value is over 4 MB", gamefile.DefaultMaxBytes},
	} {
		_, err := gamefile.Read(strings.NewReader(replaceHistory(test.entries)), sampleValidators, test.maxBytes)
		assertInvalid(t, err, test.expected)
	}
}

func TestEachGameOfAFileHasItsLine(t *testing.T) {
	var line strings.Builder
	must(0, gamefile.WriteRecord(&line, must(readArchive(sampleFile)), nil))
	file := line.String() + "\r\n" + sampleFile + line.String()
	var lines []int
	for game, err := range gamefile.ReadAll(strings.NewReader(file), sampleValidators, int64(len(sampleFile)+len(sampleFile)/2)) {
		assertEqual(t, err, nil)
		lines = append(lines, game.Line)
	}
	assertEqual(t, fmt.Sprint(lines), "[1 3 7]")
	_, err := readArchive(file)
	assertInvalid(t, err, "line 3: a second game")
	_, err = readArchive(sampleFile + "garbage")
	assertInvalid(t, err, "line 5: invalid character 'g'")
}
