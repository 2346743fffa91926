import type { Table } from "../api/types";

/** The link from a league's table to the league. Any other table has none. */
export function LeagueLink({ table: { league } }: { table: Table }) {
  if (!league) return null;
  return (
    <a class="btn" href={`/leagues/${encodeURIComponent(league)}`}>
      Back to the league
    </a>
  );
}
