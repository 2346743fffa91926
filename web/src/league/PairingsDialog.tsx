import { useState } from "preact/hooks";
import type { League, LeagueRound, LeagueSeat } from "../api/types";
import { Fieldset, SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { FactionSelect } from "./FactionSelect";
import type { LeagueProps } from "./leagueApi";
import {
  addSeat,
  changeSeat,
  countTables,
  type Groups,
  movePlayer,
  type SeatPosition,
  swapPlayers,
} from "./pairingEdits";
import { RequestForm } from "./RequestForm";
import { sortByName } from "./texts";

function buildGroups(league: League, round: LeagueRound): Groups {
  const pairedSeats = round.tables.flatMap(({ pairing, extra }) => (extra ? [] : pairing));
  const listedIds = new Set([...pairedSeats.map(({ member }) => member), ...round.byes]);
  const leftOut = sortByName(league.members).filter(({ id, status }) => status !== "former" && !listedIds.has(id));
  return [
    ...round.tables.map(({ pairing }) => pairing),
    round.byes.map((member) => ({ member })),
    leftOut.map(({ id }) => ({ member: id })),
  ];
}

/** Edits a round's pairings, by choosing a player and then another player or a group. */
export function PairingsDialog(props: LeagueProps & { round: LeagueRound; onClose: () => void }) {
  const { league, members, sendCommand, onClose } = props;
  const [round] = useState(props.round);
  const [groups, setGroups] = useState(() => buildGroups(league, round));
  const [selected, setSelected] = useState<SeatPosition>();
  const tableCount = countTables(groups);
  const rotatedFactions = league.settings.rotate_factions ? round.factions : [];

  function applyEdit(edited: Groups) {
    setGroups(edited);
    setSelected(undefined);
  }

  async function savePairings() {
    const byes = groups[tableCount]?.flatMap(({ member }) => member ?? []);
    await sendCommand("pairings", {
      number: round.number,
      revision: round.revision,
      tables: groups.slice(0, tableCount),
      byes,
    });
    onClose();
  }

  function renderSeat({ member, faction }: LeagueSeat, position: SeatPosition) {
    const name = members.get(member ?? 0)?.name ?? "Bot";
    return (
      <li key={position.seatIndex}>
        <button
          type="button"
          class="chip grow"
          aria-pressed={selected?.groupIndex === position.groupIndex && selected.seatIndex === position.seatIndex}
          onClick={() => (selected ? applyEdit(swapPlayers(groups, selected, position)) : setSelected(position))}
        >
          <bdi>{name}</bdi>
        </button>
        {position.groupIndex < tableCount && (
          <FactionSelect
            label={`Faction of ${name}`}
            factions={round.factions}
            value={faction}
            onChange={(faction) => applyEdit(changeSeat(groups, position, { faction }))}
          />
        )}
      </li>
    );
  }

  function renderGroup(seats: LeagueSeat[], groupIndex: number) {
    const isTable = groupIndex < tableCount;
    const status = isTable && round.tables[groupIndex]?.status;
    if (status === "playing" || status === "finished") return null;
    const title = isTable ? `Table ${groupIndex + 1}` : groupIndex === tableCount ? "Bye" : "Not in this round";
    return (
      <Fieldset key={groupIndex} class="panel stack" legend={title}>
        <ul class="league-list">{seats.map((seat, seatIndex) => renderSeat(seat, { groupIndex, seatIndex }))}</ul>
        <div class="row">
          <button
            type="button"
            class="btn small"
            disabled={!selected || selected.groupIndex === groupIndex}
            onClick={() => selected && applyEdit(movePlayer(groups, selected, groupIndex, rotatedFactions))}
          >
            Move here
          </button>
          {isTable && !round.cardboard && (
            <SmallButton onClick={() => applyEdit(addSeat(groups, groupIndex, undefined, rotatedFactions))}>
              Add a bot
            </SmallButton>
          )}
        </div>
      </Fieldset>
    );
  }

  return (
    <Dialog title={`Pairings of round ${round.number}`} wide onClose={onClose}>
      <RequestForm submitLabel="Save the pairings" onSubmit={savePairings}>
        <p class="muted">
          Choose a player, then another to swap them, or “Move here”. Tables that have begun are not shown.
        </p>
        <div class="league-tables">{groups.map(renderGroup)}</div>
        <div class="row">
          <SmallButton onClick={() => applyEdit(groups.toSpliced(tableCount, 0, []))}>Add a table</SmallButton>
        </div>
      </RequestForm>
    </Dialog>
  );
}
