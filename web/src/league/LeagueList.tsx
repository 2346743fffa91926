import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { LeagueListing } from "../api/types";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

/** Links to the viewer's leagues, if there are any. */
export function LeagueList() {
  const [leagues, setLeagues] = useState<LeagueListing[]>([]);
  const [runRequest, failure] = useRequest();
  useEffect(() => void runRequest(() => unwrapResponse(api.GET("/api/leagues")).then(setLeagues)), []);
  if (leagues.length === 0) return <RefusalMessage content={failure} />;
  return (
    <section class="stack">
      <h2>My leagues</h2>
      <div class="row">
        {leagues.map(({ id, name }) => (
          <a key={id} class="btn" href={`/leagues/${id}`}>
            <bdi>{name}</bdi>
          </a>
        ))}
      </div>
    </section>
  );
}
