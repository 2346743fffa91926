package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arrakis/internal/apierror"
)

var errNotText = apierror.Invalid.Errorf("This file is not plain text: it is a workbook, or is damaged. " +
	"In your spreadsheet choose Save As and CSV UTF-8, or copy the column of names and paste it.")

// decodeText decodes data by its byte order mark; without one as UTF-8, or as Windows-1252 if it is not valid UTF-8.
func decodeText(data []byte) (string, error) {
	var fallback encoding.Encoding = charmap.Windows1252
	if utf8.Valid(data) {
		fallback = unicode.UTF8
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	if err != nil || !utf8.Valid(decoded) || bytes.IndexByte(decoded, 0) >= 0 { // .xlsx, .xls and .ods all contain NUL
		return "", errNotText
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), nil
}

// A record is a row that has at least one cell with text.
type record struct {
	lineNumber int
	cells      []string
}

func (r record) getCell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) listFilledCells() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func appendRecord(records []record, lineNumber int, cells []string) []record {
	for i, cell := range cells {
		cells[i] = unescapeText(strings.TrimSpace(cell))
	}
	if text := strings.Join(cells, ""); text == "" || strings.HasPrefix(text, "```") { // a code fence, from a chat message
		return records
	}
	return append(records, record{lineNumber, cells})
}

// separatorLinePattern matches the first line with which Excel is told the separator.
var separatorLinePattern = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[,;\t ]*\n`)

// splitRecords splits text at the separator that it declares, or else at the one that splits most of its rows.
func splitRecords(text string) []record {
	if match := separatorLinePattern.FindStringSubmatch(text); match != nil {
		return parseRecords("\n"+text[len(match[0]):], rune(match[1][0]))
	}
	var best []record
	bestScore := -1
	for _, separator := range "\t;," {
		records := parseRecords(text, separator)
		score := scoreSeparator(records)
		if score > bestScore {
			best, bestScore = records, score
		}
	}
	return best
}

// scoreSeparator rates the separator that produced records. It returns 0 if they are better read as one column.
func scoreSeparator(records []record) int {
	splitCount := 0
	for _, row := range records {
		if len(row.cells) > 1 {
			splitCount++
		}
	}
	header, hasHeader := findHeader(records)
	switch {
	case hasHeader && len(records[header.recordIndex].cells) > 1:
		return len(records) + splitCount
	case hasHeader || 2*splitCount <= len(records):
		return 0
	}
	return splitCount
}

// parseRecords reads text as CSV. Typed text need not be CSV, as in `"Duke" Leto`, so a line that fails is split without quoting.
func parseRecords(text string, separator rune) []record {
	var records []record
	for lineOffset := 0; ; {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		var consumedCount int64
		cells, err := reader.Read()
		for ; err == nil; cells, err = reader.Read() {
			lineNumber, _ := reader.FieldPos(0)
			records, consumedCount = appendRecord(records, lineOffset+lineNumber, cells), reader.InputOffset()
		}
		if errors.Is(err, io.EOF) {
			return records
		}
		line, rest, _ := strings.Cut(strings.TrimLeft(text[consumedCount:], "\n"), "\n")
		lineOffset += strings.Count(text[:len(text)-len(rest)], "\n")
		records, text = appendRecord(records, lineOffset, splitWithoutQuoting(line, separator)), rest
	}
}

var quotedCellPattern = regexp.MustCompile(`^\s*"([^"]*)"\s*$`)

func splitWithoutQuoting(line string, separator rune) []string {
	cells := strings.Split(line, string(separator))
	for i, cell := range cells {
		cells[i] = quotedCellPattern.ReplaceAllString(cell, "$1")
	}
	return cells
}
