package league

import (
	"arrakis/internal/apierror"
	"arrakis/internal/league/spreadsheet"
	"arrakis/internal/table"
)

// RosterReport says what the import of a roster does.
type RosterReport struct {
	AddedNames     []string `json:"added"`
	DuplicateNames []string `json:"duplicates" doc:"Skipped: they are members already, or the file repeats them."`
	Notes          []string `json:"notes" doc:"What was skipped or guessed."`
}

// importRoster adds the names of a file as members without a profile, and writes report.
type importRoster struct {
	file   []byte
	report *RosterReport
}

func (c importRoster) apply(tx *transaction) error {
	roster, err := spreadsheet.ParseRoster(c.file)
	if err != nil {
		return err
	}
	*c.report = RosterReport{AddedNames: []string{}, DuplicateNames: []string{}, Notes: append([]string{}, roster.Notes...)}
	hasName := map[string]bool{}
	for _, member := range tx.Members {
		hasName[table.NormalizeNameForComparison(member.Name)] = true
	}
	for _, entry := range roster.Entries {
		name, err := table.NormalizePlayerName(entry.Name)
		if err != nil {
			return apierror.Invalid.Errorf("Line %d, %.40q: %v Nobody was added.", entry.LineNumber, entry.Name, err)
		}
		key := table.NormalizeNameForComparison(name)
		if hasName[key] {
			c.report.DuplicateNames = append(c.report.DuplicateNames, name)
			continue
		}
		hasName[key] = true
		c.report.AddedNames = append(c.report.AddedNames, name)
		tx.appendMember(name)
	}
	return tx.checkMemberLimits()
}
