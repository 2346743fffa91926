import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { League, LeagueStanding, LeagueTable } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import type { LeagueProps } from "./leagueApi";
import { TableCard } from "./TableCard";
import { describeScoring, getMemberName } from "./texts";

function MemberGamesDialog({
  league,
  members,
  memberId,
  onClose,
}: LeagueProps & { memberId: number; onClose: () => void }) {
  const [tables, setTables] = useState<LeagueTable[]>();
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    const params = { path: { id: league.id }, query: { season: league.season, member: memberId } };
    runRequest(() => unwrapResponse(api.GET("/api/leagues/{id}/games", { params })).then(setTables));
  }, [memberId]);
  return (
    <Dialog title={<bdi>{getMemberName(members, memberId)}</bdi>} onClose={onClose}>
      <RefusalMessage content={failure} />
      {tables?.length === 0 && <p class="muted">No games in this season.</p>}
      <div class="league-tables">
        {tables?.map((table) => (
          <TableCard
            key={`${table.round} ${table.number}`}
            table={table}
            members={members}
            viewerId={league.you}
            hasRound
          />
        ))}
      </div>
    </Dialog>
  );
}

/** A spreadsheet expects semicolons where numbers have a decimal comma. */
function buildCsvUrl(league: League, name: string) {
  const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  return `/api/leagues/${league.id}/${name}.csv?season=${league.season}&separator=${separator}`;
}

/** The numeric columns. A narrow screen omits those that are marked "wide". */
const columns: [heading: string, field: keyof LeagueStanding, className?: "wide"][] = [
  ["Points", "points"],
  ["Games", "games"],
  ["Wins", "wins"],
  ["Solo", "solo_wins", "wide"],
  ["Byes", "byes", "wide"],
  ["Absent", "absences", "wide"],
  ["Opponents", "opponents", "wide"],
];

export function StandingsTab(props: LeagueProps) {
  const { league, members } = props;
  const [memberId, setMemberId] = useState<number>();
  return (
    <>
      <div class="panel">
        <table class="league-standings" aria-label="Standings">
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col">Name</th>
              {columns.map(([heading, , className]) => (
                <th key={heading} scope="col" class={className}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {league.standings.map((standing) => (
              <tr key={standing.member} class={standing.member === league.you ? "own" : ""}>
                <td>{standing.rank}</td>
                <th scope="row">
                  <button type="button" onClick={() => setMemberId(standing.member)}>
                    <bdi>{getMemberName(members, standing.member)}</bdi>
                  </button>
                  {standing.won_final && <span class="badge">Won the final</span>}
                  {members.get(standing.member)?.status === "former" && <small class="muted"> left</small>}
                </th>
                {columns.map(([heading, field, className]) => (
                  <td key={heading} class={className}>
                    {standing[field]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">Choose a name to see that member’s games and replays. {describeScoring(league.scoring)}</p>
      <div class="row">
        {["standings", "results"].map((name) => (
          <a key={name} class="btn small" href={buildCsvUrl(league, name)} download>
            Download the {name} (CSV)
          </a>
        ))}
      </div>
      {memberId && <MemberGamesDialog {...props} memberId={memberId} onClose={() => setMemberId(undefined)} />}
    </>
  );
}
