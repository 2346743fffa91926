import type { Place, Table } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { getDisplayName, humanizeId } from "../data/catalog";
import { type CommandSender, runsLobby, type TableProps, useTableCommands } from "../table/commands";
import { RefusalMessage } from "../words/Sentence";
import { botLevels } from "./botLevels";

/** Whether the seat at `seatIndex` must pick a faction now. Under Intrigue all seats pick at once. */
export const isPicking = ({ draft, settings }: Table, seatIndex: number) =>
  settings.deal === "intrigue" ? !!draft?.includes(seatIndex) : draft?.[0] === seatIndex;

interface SeatRowProps {
  table: Table;
  sendCommand: CommandSender;
  seatView: Place;
  seatIndex: number;
}

function SeatRow({ table, sendCommand, seatView, seatIndex }: SeatRowProps) {
  const { you, settings, barred, draft } = table;
  const isOwnSeat = seatIndex === you?.seat;
  const canManageSeats = runsLobby(table) && !draft;
  const isOwnChoice = !seatView.assigned && (isOwnSeat || (canManageSeats && seatView.name && !seatView.person));
  const canPickFaction = settings.deal === "chosen" && !table.dealt && (isOwnChoice || table.moderating);
  const statusLabel = draft
    ? isPicking(table, seatIndex) && "picking"
    : seatView.host
      ? "host"
      : seatView.ready
        ? "ready"
        : seatView.level;
  return (
    <li>
      {seatView.faction ? (
        <Emblem faction={seatView.faction} size={34} />
      ) : (
        <Icon name="unknown" size={34} strokeWidth={1} />
      )}
      {canManageSeats && !seatView.person ? (
        <select
          aria-label={`Seat ${seatIndex + 1}`}
          value={seatView.level ?? ""}
          onChange={({ currentTarget: { value } }) =>
            value ? sendCommand("bots", { seat: seatIndex, level: value }) : sendCommand("leave", { seat: seatIndex })
          }
        >
          <option value="">Open seat</option>
          {botLevels.map((level) => (
            <option key={level} value={level}>
              {humanizeId(level)} bot
            </option>
          ))}
        </select>
      ) : (
        <span class="sitter">
          {seatView.name ? <bdi>{seatView.name}</bdi> : <span class="muted">Open seat</span>}{" "}
          <small class={statusLabel === "ready" ? "ready" : "muted"}>{statusLabel}</small>
          {canManageSeats && !isOwnSeat && (
            <button
              type="button"
              class="btn small quiet"
              aria-label={`Remove ${seatView.name}`}
              onClick={() => sendCommand("leave", { seat: seatIndex })}
            >
              ✕
            </button>
          )}
        </span>
      )}
      {canPickFaction ? (
        <select
          aria-label={isOwnSeat ? "Your faction" : `Faction of seat ${seatIndex + 1}`}
          value={seatView.faction ?? ""}
          onChange={({ currentTarget }) =>
            sendCommand("pick", { seat: seatIndex, faction: currentTarget.value || undefined })
          }
        >
          <option value="">Any faction</option>
          {settings.factions.map((faction) => (
            <option key={faction} value={faction} disabled={isOwnSeat && !!barred?.picks[faction]}>
              {getDisplayName(faction)}
            </option>
          ))}
        </select>
      ) : (
        <span class="muted">{seatView.faction && getDisplayName(seatView.faction)}</span>
      )}
    </li>
  );
}

export function SeatList({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  return (
    <>
      <ol class="places">
        {update.table.seats.map((seatView, seatIndex) => (
          <SeatRow
            key={seatIndex}
            seatView={seatView}
            seatIndex={seatIndex}
            table={update.table}
            sendCommand={sendCommand}
          />
        ))}
      </ol>
      <RefusalMessage content={failure} />
    </>
  );
}
