package spreadsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"arrakis/internal/apierror"
)

// The limits on a roster, which leave room for many extra columns and blank rows.
const (
	MaxRosterBytes = 1 << 20
	maxLineCount   = 20_000
)

// A Roster is the names in a file, in order and with any duplicates.
type Roster struct {
	Entries []Entry
	// Notes tell the user what was skipped or guessed.
	Notes []string
}

// An Entry is a name, and the line of the file that has it.
type Entry struct {
	Name       string
	LineNumber int
}

// ParseRoster reads a list of names, or a table with a column of names. Its errors are of kind apierror.Invalid.
func ParseRoster(data []byte) (Roster, error) {
	text, err := decodeText(data)
	if err != nil {
		return Roster{}, err
	}
	if len(data) > MaxRosterBytes || strings.Count(text, "\n") > maxLineCount {
		return Roster{}, apierror.Invalid.Errorf("A roster can have at most 1 MB and %d lines. Copy only the names.", maxLineCount)
	}
	var roster Roster
	records := splitRecords(text)
	header, hasHeader := findHeader(records)
	switch {
	case hasHeader:
		roster.readBelowHeader(records, header)
	case len(records) == 1:
		roster.readSingleRow(records[0])
	case len(records) > 1:
		roster.readWithoutHeader(records)
	}
	if len(roster.Entries) == 0 {
		return Roster{}, apierror.Invalid.Errorf(`No names were found. Give one name on each line, or a table with a column headed "Name".`)
	}
	return roster, nil
}

func (r *Roster) readBelowHeader(records []record, header header) {
	headerRow := records[header.recordIndex]
	if header.recordIndex > 0 {
		r.addNote("Skipped the title above the header on line %d.", headerRow.lineNumber)
	}
	isRepeatedHeader := func(row record) bool { return slices.Equal(row.cells, headerRow.cells) }
	r.readColumns(slices.DeleteFunc(records[header.recordIndex+1:], isRepeatedHeader), header.nameColumns)
}

// readSingleRow reads names that were typed on one line.
func (r *Roster) readSingleRow(row record) {
	cells := row.listFilledCells()
	for _, cell := range cells {
		if len(cells) == 1 || isNameLike(cell) {
			r.Entries = append(r.Entries, Entry{cell, row.lineNumber})
		}
	}
}

var titlePattern = regexp.MustCompile(`(?i):$|\b(roster|league|club|season|members|players|sign-?ups?)\b`)

func (r *Roster) readWithoutHeader(records []record) {
	hasColumns := 2*len(slices.DeleteFunc(slices.Clone(records), func(row record) bool { return len(row.listFilledCells()) == 1 })) > len(records)
	for len(records) > 1 && len(records[0].listFilledCells()) == 1 && titlePattern.MatchString(records[0].listFilledCells()[0]) {
		r.addNote("Skipped line %d as a title.", records[0].lineNumber)
		records = records[1:]
	}
	columns := guessNameColumns(records)
	switch {
	case !hasColumns:
		removeListMarkers(records)
		if columns == nil {
			columns = []int{0}
		}
	case columns == nil:
		return
	default:
		source := fmt.Sprintf("column %d", columns[0]+1)
		if len(columns) > 1 {
			source = fmt.Sprintf("columns %d and %d", columns[0]+1, columns[1]+1)
		}
		r.addNote(`No column is headed "Name", so the names are from %s. If that is wrong, add a header with "Name", or "First name" and "Last name".`, source)
	}
	r.readColumns(records, columns)
}

var listMarkerPattern = regexp.MustCompile(`^(?:\d+[.)]|[-*•])\s+`)

// removeListMarkers removes the numbers or bullets of a typed list, if every record begins with one.
func removeListMarkers(records []record) {
	if countCells(records, 0, listMarkerPattern.MatchString) == len(records) {
		for _, row := range records {
			row.cells[0] = listMarkerPattern.ReplaceAllString(row.cells[0], "")
		}
	}
}

var totalPattern = regexp.MustCompile(`(?i)^(grand )?totals?\b\PL*$`)

func (r *Roster) readColumns(records []record, columns []int) {
	var namelessLineNumbers []int
	for i, row := range records {
		var words []string
		for _, column := range columns {
			words = append(words, strings.Fields(row.getCell(column))...)
		}
		name := strings.Join(words, " ")
		if name == "" || i == len(records)-1 && totalPattern.MatchString(name) {
			namelessLineNumbers = append(namelessLineNumbers, row.lineNumber)
			continue
		}
		r.Entries = append(r.Entries, Entry{name, row.lineNumber})
	}
	if count := len(namelessLineNumbers); count == 1 {
		r.addNote("Skipped line %d, which has no name.", namelessLineNumbers[0])
	} else if count > 1 {
		r.addNote("Skipped %d lines that have no name; the first is line %d.", count, namelessLineNumbers[0])
	}
}

func (r *Roster) addNote(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
