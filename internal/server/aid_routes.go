package server

import (
	"context"
	"errors"

	"arrakis/analysis"
	"arrakis/dune/board"
	"arrakis/internal/apierror"
)

// requestsPerAid limits the aids of an address to this fraction of Limits.Requests, because one can take milliseconds.
const requestsPerAid = 10

type reachInput struct {
	TableParams
	Territory string `query:"territory" maxLength:"64"`
}

type whatIfInput struct {
	TableParams
	Body analysis.WhatIfQuery
}

// addAidRoutes adds the routes of the aids during play.
func (s *Server) addAidRoutes() {
	requestRate := s.enforcer.limits.Requests
	s.aidLimiter.Rate = Rate{requestRate.Interval * requestsPerAid, (requestRate.Burst + requestsPerAid - 1) / requestsPerAid}
	addJSONRoute(s, get, tablePath+"/aids", "Get the spice ledger, the unseen cards, the next storm and who can win",
		func(ctx context.Context, input *TableParams) (analysis.Overview, error) {
			return computeAid(ctx, s, *input, func(p *analysis.Perspective) (analysis.Overview, error) { return p.BuildOverview(), nil })
		})
	addJSONRoute(s, get, tablePath+"/aids/reach", "Ask who can still reach a territory in this turn",
		func(ctx context.Context, input *reachInput) ([]analysis.Reach, error) {
			return computeAid(ctx, s, input.TableParams, func(p *analysis.Perspective) ([]analysis.Reach, error) {
				var territory board.Territory
				if err := territory.UnmarshalText([]byte(input.Territory)); err != nil || territory == 0 {
					return nil, apierror.Invalid.Errorf("The parameter territory must name a territory, such as arrakeen, and not %q.", input.Territory)
				}
				return p.ListReach(territory), nil
			})
		})
	addJSONRoute(s, get, tablePath+"/aids/battle", "Get the highest totals and a sure plan in the current battle",
		func(ctx context.Context, input *TableParams) (analysis.BattleOutlook, error) {
			return computeAid(ctx, s, *input, (*analysis.Perspective).BuildBattleOutlook)
		})
	addJSONRoute(s, post, tablePath+"/aids/what-if", "Resolve the current battle with any two plans, on a copy",
		func(ctx context.Context, input *whatIfInput) ([]analysis.WhatIfResult, error) {
			return computeAid(ctx, s, input.TableParams, func(p *analysis.Perspective) ([]analysis.WhatIfResult, error) { return p.ResolveWhatIf(input.Body) })
		})
}

// computeAid counts the request against the limit on aids, and calls compute with the caller's perspective.
func computeAid[T any](ctx context.Context, s *Server, params TableParams, compute func(*analysis.Perspective) (T, error)) (aid T, err error) {
	if !s.aidLimiter.allow(getCaller(ctx).address) {
		return aid, apierror.TooMany.Errorf("Your address has asked for too many aids. Wait a moment.")
	}
	perspective, err := s.hub.GetPerspective(ctx, params.newHubRequest(ctx))
	if err != nil {
		return aid, err
	}
	aid, err = compute(perspective)
	if errors.Is(err, analysis.ErrNoBattle) {
		err = apierror.Conflict.Errorf("No battle is waiting for its plans.")
	}
	return aid, err
}
