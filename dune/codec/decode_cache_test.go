package codec_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"arrakis/dune/codec"
)

func TestCachedDecodingEqualsPlainDecoding(t *testing.T) {
	const notes = `["a note that is long enough to be cached","and another"]`
	nest := func(depth int) string {
		return strings.Repeat(`{"inside":{"frame":`, depth) + `{"inside":"none","side_size":1}` + strings.Repeat(`},"side_size":2}`, depth)
	}
	shapeCodec, cache := newShapeCodec(), new(codec.DecodeCache)
	for _, text := range []string{
		`{"inside":"none","side_size":1,"notes":` + notes + `}`,
		`{"inside":"none","side_size":100,"notes":` + notes + `}`,
		"\ufeff{\"notes\":\n" + notes + `,"inside":"none","side_size":1}`,
		`{"inside":"none","side_size":1,"notes":` + strings.Replace(notes, "another", "an other", 1) + `}`,
		`{"inside":"none","side_size":1,"pair":` + notes + `}`, // the same text as another type
		`{"inside":"none","side_size":1,"notes" ` + notes + `}`,
		`{"inside":"none","side_size":1,"notes":` + notes + ",\n" + `"seen":["gild"]}`,
		`{"inside":"none","side_size":1,"notes":` + notes + `}`, // after errors
		drawingJSON, drawingJSON,
		nest(20), nest(30), nest(40), // the last exceeds the depth limit, although its inner part is cached
	} {
		var actual, expected drawing
		actualErr, expectedErr := shapeCodec.DecodeWithCache([]byte(text), &actual, cache), shapeCodec.Decode([]byte(text), &expected)
		if fmt.Sprint(actualErr) != fmt.Sprint(expectedErr) || expectedErr == nil && !reflect.DeepEqual(actual, expected) {
			t.Errorf("DecodeWithCache(%s) = %+v, %v; expected %+v, %v", text, actual, actualErr, expected, expectedErr)
		}
	}
}
