import type { Table } from "../api/types";
import { TableRatings } from "./TableRatings";

/** Says whether a lobby that asks for a rated game would start one, and shows its players' ratings. */
export function RatedLobbyNotice({ table }: { table: Table }) {
  return (
    <section class="stack" aria-label="Rated game">
      <p role="status" class={table.rated ? undefined : "warning"}>
        {table.rated ? (
          <>
            <b>This game will be rated.</b> Leaving it to a bot or a substitute counts as a forfeit.
          </>
        ) : (
          <>
            <b>Not rated if it starts now.</b> <bdi>{table.unrated_because}</bdi> Every seat needs a{" "}
            <a href="/profile">profile</a>.
          </>
        )}
      </p>
      <TableRatings table={table} />
    </section>
  );
}
