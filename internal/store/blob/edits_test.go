package blob

import (
	"bytes"
	"strings"
	"testing"
)

func FuzzEdits(f *testing.F) {
	longText := strings.Repeat(`"leader":"duncan-idaho","spice":3,`, 9)
	f.Add([]byte(nil), []byte(longText))
	f.Add([]byte(longText), []byte(nil))
	f.Add([]byte(longText+`"a":1,`+longText), []byte(longText+`"b":[22],`+longText[40:]))
	f.Add([]byte("\x02\x00\x01x"), []byte("\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01\x01\x00"))
	f.Fuzz(func(t *testing.T, old, text []byte) {
		var edits Edits
		edits.AppendDiff(old, text)
		edits.AppendDiff(text, old)
		if actual, err := edits.ApplyNext(nil, old); err != nil || !bytes.Equal(actual, text) {
			t.Errorf("the edits give %q, %v", actual, err)
		}
		if actual, err := edits.ApplyNext(nil, text); err != nil || !bytes.Equal(actual, old) {
			t.Errorf("the edits give %q, %v", actual, err)
		}
		if actual, _ := (&Edits{text, text}).ApplyNext(nil, old); len(actual) > len(old)+len(text) {
			t.Errorf("damaged edits give %d bytes", len(actual))
		}
	})
}

func TestSmallChangeGivesSmallEdits(t *testing.T) {
	const suffix = `,"hand":["snooper","trip-to-gamont","cheap-hero"],"traitors":["alia"]`
	var edits Edits
	edits.AppendDiff([]byte(`{"spice":9`+suffix+suffix), []byte(`{"spice":12`+suffix+`,"ally":"guild"`+suffix))
	if len(edits.EncodedLengths)+len(edits.InsertedBytes) > 32 {
		t.Errorf("the edits are %q", edits)
	}
}
