import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { LeagueLogLine } from "../api/types";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import type { LeagueProps } from "./leagueApi";
import { formatTime } from "./texts";

/** The organisers' changes in the season. */
export function LogTab({ league }: LeagueProps) {
  const [lines, setLines] = useState<LeagueLogLine[]>();
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    const params = { path: { id: league.id }, query: { season: league.season } };
    runRequest(() => unwrapResponse(api.GET("/api/leagues/{id}/log", { params })).then(setLines));
  }, [league.season]);
  return (
    <>
      <RefusalMessage content={failure} />
      {lines?.length === 0 && <p class="muted">No organiser has changed a result, a pairing or the scoring.</p>}
      {lines?.map(({ at, author, text, reason }, index) => (
        <div key={index} class="panel">
          <p class="muted">
            <bdi>{author}</bdi>, {formatTime(at)}
          </p>
          <p>{text}</p>
          {reason && (
            <p>
              <b>Reason:</b> <bdi>{reason}</bdi>
            </p>
          )}
        </div>
      ))}
    </>
  );
}
