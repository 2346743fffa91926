package spreadsheet

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func listNames(roster Roster) []string {
	var names []string
	for _, entry := range roster.Entries {
		names = append(names, entry.Name)
	}
	return names
}

func encodeText(textEncoding encoding.Encoding, text string) string {
	encoded, err := textEncoding.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

// equivalentRosters all hold the same three names.
var equivalentRosters = map[string]string{
	"list":                  "Zoë Müller\nPaul Atreides\nSeán O’Neil",
	"numbered list":         "1. Zoë Müller\n2. Paul Atreides\n3) Seán O’Neil",
	"chat message":          "```csv\n- Zoë Müller\n- Paul Atreides\n- Seán O’Neil\n```",
	"one line":              "Zoë Müller, Paul Atreides, Seán O’Neil\n",
	"spaces and blank rows": "\n  Zoë   Müller \n\n\u00a0Paul\u00a0Atreides\t\n \nSeán O’Neil\n\n",
	"carriage returns":      "Name\rZoë Müller\rPaul Atreides\rSeán O’Neil\r",
	"byte order mark":       "\ufeffNAME,Mail\r\nZoë Müller,z@example.org\r\n,\r\nPaul Atreides,\r\nSeán O’Neil,\r\n",
	"semicolons":            "Fee;player name\n1,50;Zoë Müller\n2,50;Paul Atreides\n0,00;Seán O’Neil\n",
	"separator line":        "sep=|\nNo|Name\n1|Zoë Müller\n2|Paul Atreides\n3|Seán O’Neil\n",
	"UTF-16":                encodeText(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "No\tName\r\n\tZoë Müller\r\n2\tPaul Atreides\r\n3\tSeán O’Neil\r\n"),
	"Windows-1252":          encodeText(charmap.Windows1252, "Name\nZoë Müller\nPaul Atreides\nSeán O’Neil\n"),
	"title and total":       "Members,,\n,,\nNo,Name,Paid\n1,Zoë Müller,5\n2,Paul Atreides,5\n3,Seán O’Neil,5\n,Total,15\n",
	"title over one column": "Players\nName\nZoë Müller\nPaul Atreides\nSeán O’Neil\n",
	"title without header":  "Spring league 2027\n\nZoë Müller\nPaul Atreides\nSeán O’Neil\n",
	"last and first name":   "Last Name,first_name,Notes\nMüller,Zoë,\"two\nlines\"\nAtreides,Paul,\nO’Neil,Seán,\n",
	"German header":         "Name;Vorname\nMüller;Zoë\nAtreides;Paul\nO’Neil;Seán\n",
	"no header":             "1,z@example.org,Zoë Müller,Member\n2,p@example.org,Paul Atreides,Member\n3,s@example.org,Seán O’Neil,Member\n",
	"no header, two parts":  "Zoë\tMüller\nPaul\tAtreides\nSeán\tO’Neil\n",
	"repeated header":       "Name,Paid\nZoë Müller,yes\nName,Paid\nPaul Atreides,no\nSeán O’Neil,no\n",
	"spaces around quotes":  "Name , Paid\n \"Zoë Müller\" , yes\n\"Paul Atreides\",5\" disc\nSeán O’Neil,no\n",
}

func TestEquivalentRostersGiveTheSameNames(t *testing.T) {
	expected := []string{"Zoë Müller", "Paul Atreides", "Seán O’Neil"}
	for name, text := range equivalentRosters {
		roster, err := ParseRoster([]byte(text))
		if actual := listNames(roster); err != nil || !slices.Equal(actual, expected) {
			t.Errorf("%s: names are %q, error is %v", name, actual, err)
		}
	}
}

func TestPunctuationStaysInNames(t *testing.T) {
	for text, expected := range map[string][]string{
		"Name\nAtreides, Paul\nHalleck, Gurney\n":       {"Atreides, Paul", "Halleck, Gurney"},
		"\"Atreides, Paul\"\n\"Halleck, Gurney\"\n":     {"Atreides, Paul", "Halleck, Gurney"},
		"Leto, Jr.\nChani\nStilgar\n":                   {"Leto, Jr.", "Chani", "Stilgar"},
		"\"Duke\" Leto\nPaul \"Usul\"\n\"Chani\n'Tis\n": {`"Duke" Leto`, `Paul "Usul"`, `"Chani`, "'Tis"},
		"007\n": {"007"},
	} {
		roster, err := ParseRoster([]byte(text))
		if actual := listNames(roster); err != nil || !slices.Equal(actual, expected) {
			t.Errorf("%q: names are %q, error is %v", text, actual, err)
		}
	}
}

func TestEntriesHaveTheirLineNumbers(t *testing.T) {
	roster, err := ParseRoster([]byte("sep=,\nName,Notes\n\nChani,\"a\nb\"\n\n\"Duke\" Leto,\nPaul,"))
	expected := []Entry{{"Chani", 4}, {`"Duke" Leto`, 7}, {"Paul", 8}}
	if err != nil || !slices.Equal(roster.Entries, expected) {
		t.Errorf("entries are %v, error is %v", roster.Entries, err)
	}
}

func TestGuessedColumnIsReported(t *testing.T) {
	roster, _ := ParseRoster([]byte(equivalentRosters["no header"]))
	if len(roster.Notes) != 1 || !strings.Contains(roster.Notes[0], "column 3") {
		t.Errorf("notes are %q, expected one that names column 3", roster.Notes)
	}
}

func TestUnreadableRosterIsRefused(t *testing.T) {
	for text, expected := range map[string]string{
		"": "No names",
		"Mail,Fee\nz@example.org,5\np@example.org,5": "No names",
		"Name,Mail\n,,\n":              "No names",
		"\ufeffZo\xeb":                 "damaged",
		"PK\x03\x04\x14\x00\x06\x00":   "CSV UTF-8",
		strings.Repeat("a\n", 100_000): "at most",
	} {
		if _, err := ParseRoster([]byte(text)); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%.20q: error is %v, expected %q", text, err, expected)
		}
	}
}

func TestExportKeepsNamesAsTextAndImportsAgain(t *testing.T) {
	escaped := []string{"=1+1", "+Paul", "-Paul", "@Paul", "007", "1e5", "3/4", "March 5", "SEPT2", "Dec-25", "R 5", "TRUE", "'Tis", "#N/A"}
	unchanged := []string{"Zoë", "保罗", "Player 1", "May", "Atreides, Paul", "Paul;=1+1", `Paul "Usul"`}
	for _, separator := range ",;" {
		rows, expected := []Row{{"Rank", "Name"}}, "\ufeff\"Rank\""+string(separator)+"\"Name\"\r\n"
		for i, name := range slices.Concat(escaped, unchanged) {
			rows = append(rows, Row{1, name})
			if i < len(escaped) {
				name = "'" + name
			}
			expected += "1" + string(separator) + `"` + strings.ReplaceAll(name, `"`, `""`) + "\"\r\n"
		}
		actual := EncodeCSV(rows, separator)
		if string(actual) != expected {
			t.Errorf("file is\n%s\nexpected\n%s", actual, expected)
		}
		roster, err := ParseRoster(actual)
		if names := listNames(roster); err != nil || !slices.Equal(names, slices.Concat(escaped, unchanged)) {
			t.Errorf("imported names are %q, error is %v", names, err)
		}
	}
}

// FuzzParseRoster checks that any input gives an error or valid names, and that the export of those names imports again.
func FuzzParseRoster(f *testing.F) {
	for _, text := range equivalentRosters {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		roster, err := ParseRoster(data)
		if err != nil {
			return
		}
		rows := []Row{{"Rank", "Name"}}
		var expected []string
		for _, name := range listNames(roster) {
			if strings.TrimSpace(name) == "" || !utf8.ValidString(name) {
				t.Fatalf("invalid name %q", name)
			}
			name = strings.Join(strings.Fields(name), " ")
			rows, expected = append(rows, Row{1, name}), append(expected, name)
		}
		imported, err := ParseRoster(EncodeCSV(rows, ','))
		if actual := listNames(imported); err != nil || !slices.Equal(actual, expected) {
			t.Fatalf("imported names are %q, expected %q, error is %v", actual, expected, err)
		}
	})
}
