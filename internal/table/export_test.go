package table

// Limits that the tests of package table_test refer to.
const (
	ClosedAnnouncement = tableClosedAnnouncement
	MaxDepartures      = maxDepartedPlayers
	MaxMessageLength   = maxMessageLength
	MaxMessagesPerSeat = maxMessagesPerSeat
	MaxReportsPerSeat  = maxReportsPerSeat
	MaxReportsPerTable = maxReportsPerTable
	MinHostTimeout     = minHostObjectionPeriod
)
