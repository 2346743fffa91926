package server

import (
	"context"

	"arrakis/dune/enum"
	"arrakis/internal/profile"
	"arrakis/internal/record"
)

type recordInput struct {
	ProfileID string `path:"profile" maxLength:"64"`
	record.Query
}

func (s *Server) addRecordRoutes() {
	records := s.config.Records
	addJSONRoute(s, get, "/api/records/{profile}", "See your own record, or one that its owner has opened", func(ctx context.Context, input *recordInput) (record.Record, error) {
		return records.GetRecord(ctx, profile.ID(enum.NormalizeName(input.ProfileID)), getCaller(ctx).ProfileID, input.Query)
	})
	addJSONRoute(s, get, "/api/statistics", "See the results of this server's games by faction", func(ctx context.Context, query *record.StatisticsQuery) (record.Statistics, error) {
		return records.GetStatistics(ctx, *query)
	})
	addJSONRoute(s, get, tablePath+"/ratings", "See the ratings at a rated table", func(ctx context.Context, input *TableParams) (record.TableRatings, error) {
		return records.GetTableRatings(ctx, input.ID)
	})
}
