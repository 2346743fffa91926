package profile

import "context"

// A DataSource is data about profiles that another package stores. It joins a profile's export and deletion.
type DataSource struct {
	// Name is the key of its data in an export.
	Name string
	// Tables names its database tables. A test fails if a table that refers to profiles is in no DataSource.
	Tables []string
	// Export returns the data of the profile id, to be encoded as JSON. It omits secrets and their hashes.
	Export func(ctx context.Context, id ID) (any, error)
	// Delete removes or anonymizes the data of the profile id, whose row is deleted already. It must be idempotent.
	// It is nil if ON DELETE CASCADE or SET NULL does all the work.
	Delete func(ctx context.Context, id ID) error
}

// AddDataSource registers source. It must be called before s is used.
func (s *Service) AddDataSource(source DataSource) { s.dataSources = append(s.dataSources, source) }

// ListCoveredTables returns the database tables that the export and the deletion of a profile account for.
func (s *Service) ListCoveredTables() []string {
	tables := []string{"profiles", "profile_devices", "profile_passkeys", "profile_tickets", "profile_tasks"}
	for _, source := range s.dataSources {
		tables = append(tables, source.Tables...)
	}
	return tables
}
