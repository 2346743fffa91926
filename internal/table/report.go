package table

import "arrakis/internal/apierror"

const (
	maxReportsPerSeat  = 10
	maxReportsPerTable = MaxSeats * maxReportsPerSeat
)

// ReportProblem reports a problem to the operator, through [Effects.Report].
type ReportProblem struct {
	Text string `json:"text"`
}

// ProblemReport is an accepted report.
type ProblemReport struct {
	SeatIndex int
	Text      string
}

func (c ReportProblem) apply(tx *transition) error {
	tx.senderSeat.ReportCount++
	tx.ProblemReportCount++
	switch {
	case tx.senderSeat.ReportCount > maxReportsPerSeat:
		return apierror.TooMany.Errorf("A seat can report at most %d problems in a game.", maxReportsPerSeat)
	case tx.ProblemReportCount > maxReportsPerTable:
		return apierror.TooMany.Errorf("A table can report at most %d problems.", maxReportsPerTable)
	}
	text, err := validateAndNormalizeText("A report", c.Text, maxProblemReportLength)
	if err != nil {
		return err
	}
	tx.effects.Report = &ProblemReport{SeatIndex: tx.SeatIndex(tx.senderSeat), Text: text}
	return nil
}
