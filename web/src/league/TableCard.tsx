import type { ComponentChildren } from "preact";
import type { LeagueMember, LeaguePlayer, LeagueTable } from "../api/types";
import { FactionName } from "../art/Emblem";
import { getMemberName, outcomeNames, tableStatusNames } from "./texts";

interface Props {
  table: LeagueTable;
  members: Map<number, LeagueMember>;
  viewerId?: number;
  /** Whether the title names the round. */
  hasRound?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

function PlayerRow({ player, name, hasResult }: { player: LeaguePlayer; name: string; hasResult: boolean }) {
  return (
    <li class={player.won ? "won" : ""}>
      <bdi class="grow">{name}</bdi>
      {player.won && <span class="badge">Won</span>}
      {player.absent && <span class="muted">absent</span>}
      {player.faction && <FactionName faction={player.faction} />}
      {hasResult && <b class="points">{player.member ? player.points : ""}</b>}
    </li>
  );
}

function GameLink({ table, viewerId }: Pick<Props, "table" | "viewerId">) {
  if (!table.game || table.status === "closed") return null;
  if (table.replay) {
    return (
      <a class="btn small" href={`/t/${table.game}/replay`}>
        Replay
      </a>
    );
  }
  const isOwn = !table.outcome && table.pairing.some(({ member }) => member && member === viewerId);
  return (
    <a class={isOwn ? "btn primary" : "btn small"} href={`/t/${table.game}`}>
      {isOwn ? "Go to your table" : "Open the table"}
    </a>
  );
}

/** A table's players, with its result or status and a link to its game. */
export function TableCard({ table, members, viewerId, hasRound, children }: Props) {
  const title = hasRound ? `Round ${table.round}, table ${table.number}` : `Table ${table.number}`;
  return (
    <article class="panel stack league-table" aria-label={title}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        <span class="muted">{table.outcome ? outcomeNames[table.outcome] : tableStatusNames[table.status]}</span>
      </div>
      <ul class="league-list">
        {table.players.map((player, index) => (
          <PlayerRow
            key={index}
            player={player}
            name={getMemberName(members, player.member)}
            hasResult={!!table.outcome}
          />
        ))}
      </ul>
      {table.entered && <small class="muted">{table.replay ? "Amended" : "Entered"} by an organiser.</small>}
      <div class="row">
        <GameLink table={table} viewerId={viewerId} />
        {children}
      </div>
    </article>
  );
}
