package gamefile

import (
	"bufio"
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arrakis/dune/codec"
	"arrakis/internal/store/sqldb"
)

const (
	gzipMagic      = "\x1f\x8b"
	readChunkBytes = 64 << 10
)

var (
	newline      = []byte("\n")
	errTruncated = errors.New("unexpected end of JSON input")
)

// A scanner is a jsontext.Decoder that knows its line, and limits the size of one value.
type scanner struct {
	decoder *jsontext.Decoder
	input   io.Reader
	readErr error

	// pending holds the text that decoder has received since the last takeText.
	pending       bytes.Buffer
	pendingOffset int64
	pendingLine   int
}

// newScanner returns a scanner of input, decompressed and in UTF-8.
func newScanner(input io.Reader) (_ *scanner, err error) {
	buffered := bufio.NewReaderSize(input, readChunkBytes)
	input = buffered
	if magic, _ := buffered.Peek(len(gzipMagic)); string(magic) == gzipMagic {
		input, err = gzip.NewReader(buffered)
		if err != nil {
			return nil, err
		}
	}
	s := &scanner{input: transform.NewReader(input, unicode.BOMOverride(transform.Nop)), pendingLine: 1}
	s.decoder = jsontext.NewDecoder(s, decodeOptions)
	return s, nil
}

// Read supplies the decoder, which reads only while its current value is incomplete.
func (s *scanner) Read(buffer []byte) (byteCount int, _ error) {
	if s.pending.Len() > maxValueBytes {
		s.readErr = fmt.Errorf("one value is over %d MB", maxValueBytes>>20)
	}
	if s.readErr == nil {
		byteCount, s.readErr = s.input.Read(buffer[:min(len(buffer), readChunkBytes)])
		s.pending.Write(buffer[:byteCount])
	}
	if byteCount > 0 {
		return byteCount, nil
	}
	return 0, s.readErr
}

// takeText returns the text that the decoder has consumed since the previous call. It is valid until the decoder is used again.
func (s *scanner) takeText() []byte {
	text := s.pending.Next(int(s.decoder.InputOffset() - s.pendingOffset))
	s.pendingOffset += int64(len(text))
	s.pendingLine += bytes.Count(text, newline)
	return text
}

// getLineAt returns the line of offset, or of the nearest offset in s.pending.
func (s *scanner) getLineAt(offset int64) int {
	length := min(max(offset-s.pendingOffset, 0), int64(s.pending.Len()))
	return s.pendingLine + bytes.Count(s.pending.Bytes()[:length], newline)
}

// locateError returns err, at which scanning stopped, with its line and field.
func (s *scanner) locateError(err error) *codec.Error {
	located := &codec.Error{Line: s.getLineAt(s.decoder.InputOffset()), Field: codec.FormatPointer(s.decoder.StackPointer()), Err: err}
	if syntaxErr, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		located = &codec.Error{Line: s.getLineAt(syntaxErr.ByteOffset), Field: codec.FormatPointer(syntaxErr.JSONPointer), Err: syntaxErr.Err}
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		located.Line, located.Err = s.getLineAt(s.pendingOffset+int64(s.pending.Len())-1), errTruncated
	case s.readErr != nil && errors.Is(err, s.readErr):
		located.Err = s.readErr
	case s.pendingOffset == 0 && sqldb.IsSQLiteFile(s.pending.Bytes()):
		located.Err = errors.New("it is a whole database, packed by gzip: unpack it first")
	}
	return located
}

// isAtEnd reports whether only whitespace remains.
func (s *scanner) isAtEnd() bool {
	return s.decoder.PeekKind() == jsontext.KindInvalid && errors.Is(s.readErr, io.EOF) && len(bytes.TrimSpace(s.pending.Bytes())) == 0
}
