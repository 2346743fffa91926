package server

import (
	"context"

	"arrakis/internal/apierror"
	"arrakis/internal/reviewqueue"
)

func (s *Server) addReviewRoutes() {
	addJSONRoute(s, get, tablePath+"/review", "Read the review of a finished game, or its progress", func(ctx context.Context, input *TableParams) (reviewqueue.ReviewState, error) {
		return s.config.Reviews.GetState(ctx, input.ID)
	})
	addJSONRoute(s, post, tablePath+"/request-review", "Have a finished game reviewed, unless it is already", func(ctx context.Context, input *TableParams) (reviewqueue.ReviewState, error) {
		return s.config.Reviews.Request(ctx, input.ID, func() error {
			if !s.enforcer.lookupLimiter.allow(getCaller(ctx).address) {
				return apierror.TooMany.Errorf("Your address has asked for too many reviews. Try again in a minute.")
			}
			return nil
		})
	})
}
