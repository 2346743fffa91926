// Package spreadsheet reads rosters as spreadsheets save them, and writes CSV that they open with names as text.
package spreadsheet

import (
	"fmt"
	"regexp"
	"strings"
)

// A Row holds the cells of one line. A string is written as text, and any other value as a number.
type Row []any

// EncodeCSV returns rows as UTF-8 with a byte order mark, without which Excel assumes a legacy encoding.
//
// It quotes every string, which encoding/csv cannot be made to do: a spreadsheet may split at commas, semicolons
// and tabs alike, and would then start a cell, or a formula, in the middle of a name.
func EncodeCSV(rows []Row, separator rune) []byte {
	output := []byte("\ufeff")
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			cells[i] = formatCell(value, separator)
		}
		output = append(output, strings.Join(cells, string(separator))+"\r\n"...)
	}
	return output
}

func formatCell(value any, separator rune) string {
	if text, ok := value.(string); ok {
		return `"` + strings.ReplaceAll(escapeText(text), `"`, `""`) + `"`
	}
	if separator == ';' { // the locales that expect semicolons have a decimal comma
		return strings.ReplaceAll(fmt.Sprint(value), ".", ",")
	}
	return fmt.Sprint(value)
}

// convertibleTextPattern matches text that a spreadsheet may convert to a formula, number, date or truth value, even in quotes.
var convertibleTextPattern = regexp.MustCompile(`(?i)^(?:` + strings.Join([]string{
	`\PL`,                 // =1+1, +A, -A, @A, 007, 1/2, (5), #N/A, and the escape character itself
	`\pL{1,3}\PL*\d\PL*$`, // a currency or a short month, then a number: R 5, EUR5, Dec-25
	// A month in a western European language, then a number.
	`(?:jan|ene|gen|f[eé][bv]|m[aä][ryi]|mag|a[pbv]r|ju[nli]|giu|lug|aug|ago|ao[uû]|se[pt]|o[cktu]t|nov|d[eéi][cz])\pL*\PL+$`,
	`(?:true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|vero|waar|onwaar)$`,
}, "|") + `)`)

// escapeText prefixes an apostrophe to text that a spreadsheet may convert.
func escapeText(text string) string {
	if convertibleTextPattern.MatchString(text) {
		return "'" + text
	}
	return text
}

// unescapeText reverses escapeText.
func unescapeText(text string) string {
	if unescaped, ok := strings.CutPrefix(text, "'"); ok && convertibleTextPattern.MatchString(unescaped) {
		return unescaped
	}
	return text
}
