package codec_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/dune/codec"
)

type (
	shape interface{ countCorners() int }
	dot   struct{}
	frame struct {
		Inside   shape `json:"inside"`
		SideSize int8  `json:"side_size"`
	}
	drawing struct {
		frame
		Seen  catalog.Factions          `json:"seen,omitzero"`
		Spice map[catalog.Faction]uint8 `json:"spice,omitzero"`
		Notes []string                  `json:"notes,omitzero"`
		Pair  [2]bool                   `json:"pair,omitzero"`
	}
)

func (dot) countCorners() int   { return 0 }
func (frame) countCorners() int { return 4 }

func newShapeCodec() *codec.Codec {
	shapeCodec := new(codec.Codec)
	codec.Register(shapeCodec, "shape", map[string]shape{"dot": dot{}, "frame": frame{}})
	return shapeCodec
}

const drawingJSON = `{"inside":{"frame":{"inside":"none","side_size":-3}},"side_size":0,"seen":"all","spice":{"fremen":2,"guild":1},"notes":["\"é\"\n"],"pair":[false,true]}`

func TestValueRoundTrips(t *testing.T) {
	expected := drawing{
		frame{Inside: frame{SideSize: -3}}, ^catalog.Factions(0),
		map[catalog.Faction]uint8{catalog.Guild: 1, catalog.Fremen: 2}, []string{"\"é\"\n"}, [2]bool{false, true},
	}
	if actual := newShapeCodec().Append(nil, &expected); string(actual) != drawingJSON {
		t.Errorf("Append = %s, expected %s", actual, drawingJSON)
	}
	unnormalized := strings.NewReplacer(`"fremen":2`, "\r\n\" Fremen\" : 2.0, \"ecaz\":null", `"seen"`, `"SEEN"`, `"pair"`, `"\u0070air"`).Replace(drawingJSON)
	for _, text := range []string{drawingJSON, "\ufeff" + unnormalized + "\n"} {
		var actual drawing
		if err := newShapeCodec().Decode([]byte(text), &actual); err != nil || !reflect.DeepEqual(actual, expected) {
			t.Errorf("Decode(%s) = %+v, %v", text, actual, err)
		}
	}
}

func TestErrorsNameTheLineAndField(t *testing.T) {
	const firstLine = "{\"inside\":\"none\",\"side_size\":1,\n"
	for text, expected := range map[string]string{
		firstLine + `"seen":["guild","gild"]}`:       `line 2: seen[1]: unknown faction "gild"`,
		firstLine + `"seen":["guild","guild"]}`:      `line 2: seen[1]: guild is listed twice`,
		firstLine + `"seen":["guild",{}]}`:           `line 2: seen[1]: expected text in quotes, found "{}]}"`,
		firstLine + `"seen":[guild]}`:                `line 2: seen[0]: expected text in quotes, found "guild]}"`,
		firstLine + `"seen":[fremen]}`:               `line 2: seen[0]: expected text in quotes, found "fremen]}"`,
		firstLine + `"sean":[]}`:                     `line 2: sean: there is no such field`,
		firstLine + `"side_size":1}`:                 `line 2: side_size: it is given twice`,
		firstLine + `"spice":{"guild":1,"Guild":2}}`: `line 2: spice.Guild: it is given twice`,
		firstLine + `"spice":{"guild":256}}`:         `line 2: spice.guild: 256 is out of range`,
		firstLine + `"spice":{"guild":1.5}}`:         `line 2: spice.guild: 1.5 is not a whole number in range`,
		firstLine + `"spice":{"guild":1e999}}`:       `line 2: spice.guild: 1e999 is not a whole number in range`,
		firstLine + `"spice":{"guild":"1"}}`:         `line 2: spice.guild: expected a number, found "\"1\"}}"`,
		firstLine + `"pair":[true,true,true]}`:       `line 2: pair[2]: the list holds at most 2`,
		firstLine + `"notes":["a`:                    `line 2: notes[0]: the text ends too early`,
		firstLine + `"notes":[]} x`:                  `line 2: expected the end of the text, found "x"`,
		firstLine + `}`:                              `line 1: expected text in quotes, found "}"`,
		``:                                           `line 1: the text ends too early`,
		`{"inside":{"blob":{}}}`:                     `line 1: inside.blob: unknown shape "blob"`,
		`{"inside":{}}`:                              `line 1: inside: it names no shape`,
		`{"inside":{"dot":{},"frame":{}}}`:           `line 1: inside.frame: it is a second shape`,
		`{"inside":{"frame":{"inside":"none"}}}`:     `line 1: inside.frame.side_size: it is missing`,
		strings.Repeat(`{"inside":{"frame":`, 100):   `it is nested over 64 deep`,
	} {
		if err := newShapeCodec().Decode([]byte(text), new(drawing)); err == nil || !strings.HasSuffix(err.Error(), expected) {
			t.Errorf("error = %v, expected %s", err, expected)
		}
	}
}

func TestMissingCommaIsReportedWithItsLine(t *testing.T) {
	err := newShapeCodec().Decode([]byte("{\"notes\":[\n\"a\"\n\"b\"]}"), new(drawing))
	located, ok := errors.AsType[*codec.Error](err)
	if !ok || located.Line != 3 || !strings.HasPrefix(located.Field, "notes") || !strings.Contains(located.Err.Error(), "','") {
		t.Errorf("error = %v, expected a missing comma in notes on line 3", err)
	}
}

func TestLocateErrorFindsTheLineOfAField(t *testing.T) {
	const document = "\ufeff{\"id\":{\"to\":1},\n\"Moves\":[\n{\"to\":1},\n{\n\"to\":2}]}"
	for fieldPath, expected := range map[string]int{"moves": 2, "moves[1].to": 5, "moves[1].from": 4, "moves[2].to": 2, "id.to.x": 1, "absent": 1} {
		if actual := codec.LocateError([]byte(document), errors.ErrUnsupported, fieldPath).Line; actual != expected {
			t.Errorf("%s: line = %d, expected %d", fieldPath, actual, expected)
		}
	}
}

func TestSplitObjectNormalizesNamesAndRejectsDuplicates(t *testing.T) {
	expected := map[string][]byte{"do": []byte(`"bid"`), "cards": []byte(`[ ]`)}
	if actual, err := codec.SplitObject([]byte(`{" Do": "bid", "cards": [ ]}`)); err != nil || !reflect.DeepEqual(actual, expected) {
		t.Errorf("SplitObject = %q, %v, expected %q", actual, err, expected)
	}
	for _, text := range []string{`{"do":1,"do":2}`, `{"do":1,"DO":2}`, `{"do":1} 2`, `[]`} {
		if _, err := codec.SplitObject([]byte(text)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestUnsupportedTypesAreRejected(t *testing.T) {
	for expected, value := range map[string]any{
		"not exported":          struct{ hidden int }{1},
		"no name in a json tag": struct{ Untagged int }{},
		"func() is not supported": struct {
			Callback func() `json:"callback"`
		}{},
		"interface {} is not supported": struct {
			Value any `json:"value"`
		}{},
		"map[int]int is not supported": map[int]int{},
		`JSON name "side_size"`: struct {
			frame
			Size int `json:"side_size"`
		}{},
	} {
		if err := newShapeCodec().ValidateType(reflect.TypeOf(value)); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%T: error = %v, expected %s", value, err, expected)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(drawingJSON))
	f.Add([]byte("\ufeff{\"Inside\" : {\"dot\":{}},\r\n\"side_size\":1e1,\"seen\":[\"guild\"],\"notes\":[\"\xff\\ud800\"],\"pair\":null}"))
	shapeCodec := newShapeCodec()
	f.Fuzz(func(t *testing.T, document []byte) {
		lineCount := 1 + strings.Count(string(document), "\n")
		if line := codec.LocateError(document, errors.ErrUnsupported, "notes[1]").Line; line < 1 || line > lineCount {
			t.Errorf("located line %d of %d", line, lineCount)
		}
		_, splitErr := codec.SplitObject(document)
		var decoded, redecoded drawing
		if err := shapeCodec.Decode(document, &decoded); err != nil {
			if located, ok := errors.AsType[*codec.Error](err); !ok || located.Line < 1 || located.Line > lineCount {
				t.Errorf("error %v has no line from 1 to %d", err, lineCount)
			}
			return
		}
		if splitErr != nil {
			t.Errorf("Decode accepts a document that SplitObject rejects: %v", splitErr)
		}
		encoded := shapeCodec.Append(nil, &decoded)
		if err := shapeCodec.Decode(encoded, &redecoded); err != nil || !json.Valid(encoded) || string(shapeCodec.Append(nil, &redecoded)) != string(encoded) {
			t.Errorf("%s does not round-trip: %v", encoded, err)
		}
	})
}

func TestAppendJSONMatchesEncodingJSON(t *testing.T) {
	type Shared struct {
		Seen catalog.Factions `json:"seen"`
	}
	type document struct {
		*Shared
		Values      []any     `json:"values"`
		NilPointer  *int      `json:"nil_pointer"`
		EmptyStruct struct{}  `json:"empty_struct,omitempty"` //nolint:modernize // the test checks that omitempty has no effect
		Omitted     string    `json:"omitted,omitempty"`
		Time        time.Time `json:"time,omitzero"`
		Bytes       []byte    `json:"bytes"`
	}
	shared := &Shared{catalog.Guild.Set()}
	var memo codec.Memo
	for _, value := range []document{
		{Shared: shared, Values: []any{nil, 2.5, "\"é\n", catalog.Karama, map[string]int{"a": 1}, struct{ hidden, Shown int }{1, 2}, struct{ Untagged int }{3}}, Bytes: []byte{1}},
		{Shared: shared, Values: []any{shared}, Time: time.Unix(5, 6).UTC()},
		{Values: []any{}},
	} {
		expected, err := json.Marshal(value)
		actual := codec.AppendJSON(nil, &value)
		memoized := memo.AppendJSON(nil, &value)
		if err != nil || string(actual) != string(expected) || string(memoized) != string(expected) {
			t.Errorf("AppendJSON = %s, with a Memo %s, expected %s (%v)", actual, memoized, expected, err)
		}
	}
}
