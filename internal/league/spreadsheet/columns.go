package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The headings of each kind of column, in lower case and without anything but letters, best first.
var (
	fullNameHeadings  = strings.Fields("fullname playername playersname membername yourname displayname participantname")
	nameHeadings      = strings.Fields("name names nom nombre nome naam")
	firstNameHeadings = strings.Fields("firstname first givenname forename vorname prénom prenom voornaam")
	lastNameHeadings  = strings.Fields("lastname last surname familyname nachname apellido apellidos cognome achternaam")
	playerHeadings    = strings.Fields("player players member members participant participants nickname username spieler joueur jugador")
)

// A header is the row that names the columns.
type header struct {
	recordIndex int
	nameColumns []int // whose cells, joined by spaces, are a name
}

// maxTitleRowCount is the number of rows above a header that are searched.
const maxTitleRowCount = 10

// findHeader returns the first row that names a column of names. A row with one cell yields to a later header, since it may be a title.
func findHeader(records []record) (found header, ok bool) {
	for i, row := range records[:min(len(records), maxTitleRowCount+1)] {
		columns := findNameColumns(row)
		if columns == nil || isRoleColumn(records, row, columns[0]) {
			continue
		}
		hasOneCell := len(row.listFilledCells()) == 1
		if !ok || !hasOneCell || i == found.recordIndex+1 {
			found, ok = header{i, columns}, true
		}
		if !hasOneCell {
			break
		}
	}
	return found, ok
}

// isRoleColumn reports whether the cell of row in column is a role such as "Member", which other rows have too, and no heading.
func isRoleColumn(records []record, row record, column int) bool {
	cell := row.cells[column]
	return slices.Contains(playerHeadings, strings.ToLower(cell)) && slices.ContainsFunc(records, func(other record) bool {
		return other.getCell(column) == cell && len(other.listFilledCells()) > 1 && !slices.Equal(other.cells, row.cells)
	})
}

var headingRemarkPattern = regexp.MustCompile(`\(.*\)|[^\pL\d]`)

// findNameColumns returns the columns of row whose headings denote a name, or nil.
func findNameColumns(row record) []int {
	headings := make([]string, len(row.cells))
	for i, cell := range row.cells {
		headings[i] = headingRemarkPattern.ReplaceAllString(strings.ToLower(cell), "")
	}
	findColumn := func(candidates ...[]string) int {
		for _, candidate := range slices.Concat(candidates...) {
			if column := slices.Index(headings, candidate); column >= 0 {
				return column
			}
		}
		return -1
	}
	fullName, name := findColumn(fullNameHeadings), findColumn(nameHeadings)
	firstName, lastName := findColumn(firstNameHeadings), findColumn(lastNameHeadings)
	for _, columns := range [][]int{
		{fullName}, {firstName, lastName}, {firstName, name}, {name, lastName}, {name}, {findColumn(playerHeadings, firstNameHeadings, lastNameHeadings)},
	} {
		if !slices.Contains(columns, -1) {
			return columns
		}
	}
	return nil
}

// isNameLike reports whether cell has a letter and is not a mail address.
func isNameLike(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !mailAddressPattern.MatchString(cell)
}

var mailAddressPattern = regexp.MustCompile(`^\S+@\S+\.\S+$`)

// guessNameColumns returns the first column that mostly holds names, and the next one too if they look like first and last names.
// It returns nil if no column does.
func guessNameColumns(records []record) []int {
	for column := range min(len(records[len(records)-1].cells), maxGuessedColumnCount) {
		if 2*countCells(records, column, isNameLike) <= len(records) {
			continue
		}
		isOneWord := func(cell string) bool { return isNameLike(cell) && !strings.Contains(cell, " ") }
		if 4*countCells(records, column, isOneWord) > 3*len(records) && 4*countDistinctNames(records, column+1) > 3*len(records) {
			return []int{column, column + 1}
		}
		return []int{column}
	}
	return nil
}

const maxGuessedColumnCount = 20

func countCells(records []record, column int, matches func(cell string) bool) int {
	count := 0
	for _, row := range records {
		if matches(row.getCell(column)) {
			count++
		}
	}
	return count
}

func countDistinctNames(records []record, column int) int {
	isSeen := map[string]bool{}
	return countCells(records, column, func(cell string) bool {
		isNew := !isSeen[cell]
		isSeen[cell] = true
		return isNew && isNameLike(cell)
	})
}
