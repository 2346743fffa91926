package blob

import (
	"bytes"
	"errors"
	"reflect"
	"testing"
)

func TestBlockDecodesOnlyIfIntact(t *testing.T) {
	expected := [][]byte{[]byte("short"), nil, bytes.Repeat([]byte("long"), minSeparateFrameBytes)}
	for _, compress := range []Compressor{CompressFast, CompressBest} {
		block := EncodeBlock(compress, expected...)
		if actual, err := DecodeBlock(block, len(expected)); err != nil || !reflect.DeepEqual(actual, expected) {
			t.Errorf("format %c: actual %.20q, %v; expected %.20q", block[0], actual, err, expected)
		}
		for _, partCount := range []int{-1, len(expected) - 1, len(expected) + 1} {
			if _, err := DecodeBlock(block, partCount); !errors.Is(err, ErrCorrupt) {
				t.Errorf("format %c, partCount %d: actual error %v, expected ErrCorrupt", block[0], partCount, err)
			}
		}
		block[len(block)/2] ^= 1
		if _, err := DecodeBlock(block, len(expected)); !errors.Is(err, ErrCorrupt) {
			t.Errorf("format %c, flipped bit: actual error %v, expected ErrCorrupt", block[0], err)
		}
	}
}
