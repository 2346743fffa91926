package codec

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	// maxDepth limits the nesting of decoded values. Real documents stay under 20.
	maxDepth = 64

	whitespace      = " \t\r\n"
	valueStartChars = `{["-0123456789tfn`
)

var errTruncated = errors.New("the text ends too early")

// tokenReader wraps a jsontext.Decoder, and reports its errors with a line and a field path.
type tokenReader struct {
	document []byte
	tokens   *jsontext.Decoder
}

func newTokenReader(document []byte) tokenReader {
	document = bytes.TrimPrefix(document, []byte("\ufeff"))
	// Duplicate names are detected later, after normalization. Invalid UTF-8 becomes U+FFFD.
	return tokenReader{document, jsontext.NewDecoder(bytes.NewBuffer(document), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))}
}

// lineAt returns the line of the byte at offset or, if that is whitespace, of the last token before it.
func (r tokenReader) lineAt(offset int) int {
	prefix := r.document[:min(offset+1, len(r.document))]
	return 1 + bytes.Count(bytes.TrimRight(prefix, whitespace), []byte("\n"))
}

func (r tokenReader) nextTokenOffset() int {
	offset := int(r.tokens.InputOffset())
	for offset < len(r.document) && isSeparator(r.document[offset]) {
		offset++
	}
	return offset
}

func isSeparator(char byte) bool {
	return char == ',' || char == ':' || char <= ' ' && strings.IndexByte(whitespace, char) >= 0
}

// wrapError locates err at the last token that was read. It returns nil if err is nil.
func (r tokenReader) wrapError(err error) *Error {
	if err == nil {
		return nil
	}
	offset := int(r.tokens.InputOffset()) - 1
	return &Error{Line: r.lineAt(offset), Field: FormatPointer(r.tokens.StackPointer()), Err: err}
}

// wrapSyntaxError converts an error of the jsontext.Decoder. It returns nil if err is nil.
func (r tokenReader) wrapSyntaxError(err error) *Error {
	if err == nil {
		return nil
	}
	syntaxErr, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok { // io.EOF
		return r.wrapError(errTruncated)
	}
	offset, cause := int(syntaxErr.ByteOffset), syntaxErr.Err
	if errors.Is(cause, io.ErrUnexpectedEOF) || len(bytes.TrimLeft(r.document[offset:], whitespace)) == 0 {
		offset, cause = len(r.document), errTruncated
	}
	return &Error{Line: r.lineAt(offset), Field: FormatPointer(syntaxErr.JSONPointer), Err: cause}
}

// rejectNextToken returns the error for a next token that is not of the expected kind.
func (r tokenReader) rejectNextToken(expected string) *Error {
	offset := r.nextTokenOffset()
	remaining := r.document[offset:]
	isInvalid := r.tokens.PeekKind() == jsontext.KindInvalid
	mismatch := fmt.Errorf("expected %s, found %.12q", expected, remaining)

	_, err := r.tokens.ReadToken()
	if err == nil {
		return r.wrapError(mismatch)
	}
	located := r.wrapSyntaxError(err)
	// The syntax error says more only if the text ends here, or if a comma or colon is wrong.
	if len(remaining) > 0 && (!isInvalid || !strings.ContainsRune(valueStartChars, rune(remaining[0]))) {
		located.Err = mismatch
	}
	return located
}

// readEnd returns an error if anything but whitespace follows the top-level value.
func (r tokenReader) readEnd() *Error {
	remaining := bytes.TrimLeft(r.document[r.tokens.InputOffset():], whitespace)
	if len(remaining) == 0 {
		return nil
	}
	return &Error{Line: r.lineAt(len(r.document) - len(remaining)), Err: fmt.Errorf("expected the end of the text, found %.12q", remaining)}
}

// readRawValue returns the text of the next value, as a slice of the document.
func (r tokenReader) readRawValue() ([]byte, *Error) {
	value, err := r.tokens.ReadValue()
	end := int(r.tokens.InputOffset())
	return r.document[end-len(value) : end : end], r.wrapSyntaxError(err)
}

// skipLiteral consumes the next value if it is literal, which is null or a JSON string, and reports whether it did.
func (r tokenReader) skipLiteral(literal string) bool {
	return r.tokens.PeekKind() == jsontext.Kind(literal[0]) &&
		bytes.HasPrefix(r.document[r.nextTokenOffset():], []byte(literal)) && r.tokens.SkipValue() == nil
}

// readString returns the next string, unquoted. The result may be a slice of the document.
func (r tokenReader) readString() ([]byte, *Error) {
	if r.tokens.PeekKind() != jsontext.KindString {
		return nil, r.rejectNextToken("text in quotes")
	}
	quoted, err := r.readRawValue()
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(quoted, '\\') < 0 && utf8.Valid(quoted) {
		return quoted[1 : len(quoted)-1], nil
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // the only possible error is invalid UTF-8, which it replaces
	return text, nil
}

func (r tokenReader) readBool() (bool, *Error) {
	kind := r.tokens.PeekKind()
	if kind != jsontext.KindTrue && kind != jsontext.KindFalse {
		return false, r.rejectNextToken("true or false")
	}
	return kind == jsontext.KindTrue, r.wrapSyntaxError(r.tokens.SkipValue())
}

// readInteger reads a whole number that fits in 32 bits. It accepts forms such as 4.0.
func (r tokenReader) readInteger() (int64, *Error) {
	if r.tokens.PeekKind() != jsontext.KindNumber {
		return 0, r.rejectNextToken("a number")
	}
	text, err := r.readRawValue()
	if err != nil {
		return 0, err
	}
	number, parseErr := strconv.ParseFloat(string(text), 64)
	if parseErr != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, r.wrapError(fmt.Errorf("%.40s is not a whole number in range", text))
	}
	return int64(number), nil
}

// readList calls readElement for each element of a list. readElement must consume the element.
func (r tokenReader) readList(readElement func(index int) *Error) *Error {
	return r.readContainer(jsontext.KindBeginArray, "a list", readElement)
}

// readObject calls readValue with each name in an object. readValue must consume the value.
func (r tokenReader) readObject(readValue func(name []byte) *Error) *Error {
	return r.readContainer(jsontext.KindBeginObject, "an object", func(int) *Error {
		name, err := r.readString()
		if err != nil {
			return err
		}
		return readValue(name)
	})
}

func (r tokenReader) readContainer(opening jsontext.Kind, description string, readMember func(index int) *Error) *Error {
	if r.tokens.PeekKind() != opening {
		return r.rejectNextToken(description)
	}
	if _, err := r.tokens.ReadToken(); err != nil {
		return r.wrapSyntaxError(err)
	}
	if r.tokens.StackDepth() > maxDepth {
		return r.wrapError(fmt.Errorf("it is nested over %d deep", maxDepth))
	}
	for index := 0; r.hasMoreMembers(); index++ {
		if err := readMember(index); err != nil {
			return err
		}
	}
	_, err := r.tokens.ReadToken()
	return r.wrapSyntaxError(err)
}

// hasMoreMembers reports whether the next token is not a closing bracket. That includes an invalid token.
func (r tokenReader) hasMoreMembers() bool {
	kind := r.tokens.PeekKind()
	return kind != jsontext.KindEndObject && kind != jsontext.KindEndArray
}
