import { useEffect, useState } from "preact/hooks";
import { ApiError, toRefusal } from "../api/apiError";
import { api, sendWithRetry, unwrapResponse } from "../api/client";
import type { League, LeagueMember, paths, Refusal } from "../api/types";

type RouteOf<Path> = Path extends `/api/leagues/{id}/${infer Route}` ? Route : never;
type LeagueRoute = RouteOf<keyof paths>;
type BodyOf<Route extends LeagueRoute> = paths[`/api/leagues/{id}/${Route}`] extends {
  post: { requestBody: { content: { "application/json": infer Body } } };
}
  ? Body
  : never;

type SendCommand = <Route extends LeagueRoute>(route: Route, body: BodyOf<Route>) => Promise<unknown>;

/** Returns a function that posts a command to the league `id`, with retries. */
export const createCommandSender =
  (id: string): SendCommand =>
  (route, body) =>
    // openapi-fetch cannot relate a generic route to its body, which SendCommand has checked.
    sendWithRetry((init) =>
      api.POST(`/api/leagues/{id}/${route}` as "/api/leagues/{id}/delete", {
        ...init,
        params: { path: { id } },
        body: body as never,
      }),
    );

/** A loaded league, as its components receive it. */
export interface LeagueProps {
  league: League;
  members: Map<number, LeagueMember>;
  isOrganiser: boolean;
  /** Resolves once the page shows the command's effect. */
  sendCommand: SendCommand;
  reload: () => Promise<void>;
}

/** A large league is polled less often, so that the load grows only with its size. */
const getPollIntervalMs = (league?: League) => Math.max(4000, 60 * (league?.members.length ?? 0));

/** Loads a season and one of its rounds, where 0 is the latest, and keeps them up to date while the page is visible. */
export function useLeague(id: string, season: number, round: number) {
  const [league, setLeague] = useState<League>();
  const [failure, setFailure] = useState<Refusal>();
  const [latest] = useState({ requestNumber: 0, query: { season, round } });
  latest.query = { season, round };

  async function reload() {
    const requestNumber = ++latest.requestNumber;
    const request = unwrapResponse(api.GET("/api/leagues/{id}", { params: { path: { id }, query: latest.query } }));
    const [outcome] = await Promise.allSettled([request]);
    if (requestNumber !== latest.requestNumber) return;
    setFailure(outcome.status === "rejected" ? toRefusal(outcome.reason) : undefined);
    if (outcome.status === "fulfilled") setLeague(outcome.value);
    else if (outcome.reason instanceof ApiError && outcome.reason.status === 404) setLeague(undefined);
  }

  useEffect(() => void reload(), [id, season, round]);
  const intervalMs = getPollIntervalMs(league);
  useEffect(() => {
    const reloadIfVisible = () => document.hidden || reload();
    const timer = setInterval(reloadIfVisible, intervalMs);
    document.addEventListener("visibilitychange", reloadIfVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", reloadIfVisible);
    };
  }, [id, intervalMs]);

  const members = new Map(league?.members.map((member) => [member.id, member]));
  const props: LeagueProps | undefined = league && {
    league,
    members,
    isOrganiser: !!members.get(league.you ?? 0)?.organiser,
    sendCommand: (route, body) => createCommandSender(id)(route, body).finally(reload),
    reload,
  };
  return [props, failure] as const;
}

export const isCurrentSeason = (league: League) => league.season === league.seasons.length;
