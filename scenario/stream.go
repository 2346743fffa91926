package scenario

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arrakis/dune"
)

// MaxScenarioBytes is the size limit of one scenario. A large one takes about 10,000 bytes.
const MaxScenarioBytes = 1 << 20

// maxReportedErrors limits the malformed scenarios in Run's error. Each is still reported in its own result.
const maxReportedErrors = 20

// Run plays every scenario in input, and writes one line of JSON for each to output. The scenarios may be JSON Lines,
// indented objects or a list. Run continues after a malformed scenario, and returns the joined errors.
func Run(input io.Reader, output io.Writer) error {
	splitter := newScenarioSplitter(input)
	var inputErrors []error
	for isFirst := true; ; isFirst = false {
		scenario, line, err := splitter.readScenario()
		if isFirst && err == nil && len(scenario) == 0 {
			return errors.New("the text holds no scenario")
		}
		if err != nil || len(scenario) == 0 {
			return errors.Join(append(inputErrors, err)...)
		}
		result, inputErr := playFromLine(scenario, line)
		if inputErr != nil && len(inputErrors) < maxReportedErrors {
			inputErrors = append(inputErrors, inputErr)
		}
		var resultLine bytes.Buffer
		if err := json.Compact(&resultLine, dune.Rules().Codec().Append(nil, &result)); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(output, &resultLine); err != nil {
			return err
		}
	}
}

// scenarioSplitter splits its input into JSON objects. Unlike a jsontext.Decoder, it can resume after a syntax error.
type scenarioSplitter struct {
	reader *bufio.Reader
	line   int
}

func newScenarioSplitter(input io.Reader) *scenarioSplitter {
	return &scenarioSplitter{reader: bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop))), line: 1}
}

// readScenario returns the next object and its first line. The text is empty at the end of the input.
func (s *scenarioSplitter) readScenario() (text []byte, line int, err error) {
	var braces braceTracker
	for len(text) <= MaxScenarioBytes {
		char, err := s.reader.ReadByte()
		if errors.Is(err, io.EOF) {
			return text, line, nil
		} else if err != nil {
			return nil, line, err
		}
		if char == '\n' {
			s.line++
		}
		if len(text) == 0 {
			line = s.line
			if strings.IndexByte(" \t\r\n[,]", char) >= 0 {
				continue
			}
		}
		text = append(text, char)
		braces.consumeByte(char)
		if braces.depth <= 0 && (char == '}' || char == '\n') || char == '\n' && s.isTruncated(text) {
			return text, line, nil
		}
	}
	return nil, line, fmt.Errorf("line %d: the scenario is over %d bytes long", line, MaxScenarioBytes)
}

// isTruncated reports whether the next line starts a new scenario although text is incomplete.
func (s *scenarioSplitter) isTruncated(text []byte) bool {
	scenarioPrefix := "{"
	if trimmed := bytes.TrimSpace(text); bytes.LastIndexAny(trimmed, "[,:") == len(trimmed)-1 {
		scenarioPrefix = `{"id"` // text expects a value, which any other object could be
	}
	nextBytes, _ := s.reader.Peek(len(scenarioPrefix))
	return string(nextBytes) == scenarioPrefix
}

// braceTracker tracks the depth of braces outside strings.
type braceTracker struct {
	depth                    int
	inString, afterBackslash bool
}

func (b *braceTracker) consumeByte(char byte) {
	switch {
	case b.afterBackslash:
		b.afterBackslash = false
	case char == '"':
		b.inString = !b.inString
	case b.inString:
		b.afterBackslash = char == '\\'
		b.inString = char != '\n' // a line break ends an unterminated string
	case char == '{':
		b.depth++
	case char == '}':
		b.depth--
	}
}
