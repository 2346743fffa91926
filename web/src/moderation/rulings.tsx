import { useState } from "preact/hooks";
import type { Table } from "../api/types";
import { FactionName } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { listMoves } from "../log/history";
import { toggleMember } from "../move/boardSelection";
import { sendTableCommand, type TableProps } from "../table/commands";
import { ChipGroup, Fieldset } from "../ui/controls";
import { IdSelect, RulingForm } from "./controls";

const maxListedMoves = 40;

const listSeatIds = ({ seats }: Table) => seats.map((_, seatIndex) => `${seatIndex}`);

function formatSeat({ seats }: Table, seatId: string) {
  const { name, faction = "" } = seats[Number(seatId)] ?? {};
  return `${name} (${getDisplayName(faction)})`;
}

export function TakeBackForm({ connection, update: { table } }: TableProps) {
  const [stepId, setStepId] = useState("");
  const labelsByStepId = new Map(
    listMoves(connection.events.value, maxListedMoves).map(({ step, label }) => [`${step}`, label]),
  );
  const needsVote = !!stepId && Number(stepId) <= (table.take_back_vote ?? 0);
  return (
    <RulingForm
      submitLabel={needsVote ? "Ask the players" : "Go back"}
      successText={table.vote ? "The players are voting." : "Done."}
      onSubmit={() => sendTableCommand(connection, "motions", { undo: Number(stepId) }).then(() => setStepId(""))}
    >
      <IdSelect
        label="Go back to just before"
        ids={[...labelsByStepId.keys()]}
        value={stepId}
        formatId={(id) => labelsByStepId.get(id) ?? ""}
        onChange={setStepId}
      />
      {needsVote && <small class="muted">Play since then may have shown a secret, so the players must agree.</small>}
    </RulingForm>
  );
}

const addedSecondsByPace: Record<Table["settings"]["clock"]["pace"], [number, string][]> = {
  live: [
    [60, "1 min"],
    [300, "5 min"],
    [900, "15 min"],
  ],
  slow: [
    [3600, "1 hour"],
    [43_200, "12 hours"],
    [172_800, "2 days"],
  ],
};

export function AddTimeForm({ connection, update: { table } }: TableProps) {
  const options = addedSecondsByPace[table.settings.clock.pace];
  const [seatId, setSeatId] = useState("all");
  const [seconds, setSeconds] = useState(options[0]?.[0] ?? 0);
  const seat = seatId === "all" ? undefined : Number(seatId);
  return (
    <RulingForm
      submitLabel="Add time"
      successText="The time is added."
      onSubmit={() => sendTableCommand(connection, "time", { seat, seconds })}
    >
      <IdSelect
        label="To the time bank of"
        ids={["all", ...listSeatIds(table)]}
        value={seatId}
        formatId={(id) => (id === "all" ? "Everyone" : formatSeat(table, id))}
        onChange={setSeatId}
      />
      <ChipGroup label="Add" options={options} value={seconds} onChange={setSeconds} />
    </RulingForm>
  );
}

export function SubstitutionForm({ connection, update: { table } }: TableProps) {
  const [seatId, setSeatId] = useState("");
  const [substituteId, setSubstituteId] = useState("");
  const namesById = new Map([
    ...(table.sign_ups ?? []).map(({ id, name }) => [`${id}`, name] as const),
    ["bot", "A bot"],
  ]);
  const seat = Number(seatId);
  const motion = substituteId === "bot" ? { bot: seat } : { substitute: { seat, sign_up: Number(substituteId) } };
  return (
    <RulingForm
      submitLabel="Substitute"
      successText={table.vote ? "The players are asked." : "Done."}
      onSubmit={() => sendTableCommand(connection, "motions", motion)}
    >
      <div class="fields">
        <IdSelect
          label="Seat"
          ids={listSeatIds(table)}
          value={seatId}
          formatId={(id) => formatSeat(table, id)}
          onChange={setSeatId}
        />
        <IdSelect
          label="Goes to"
          ids={[...namesById.keys()]}
          value={substituteId}
          formatId={(id) => namesById.get(id) ?? ""}
          onChange={setSubstituteId}
        />
      </div>
      <small class="muted">
        {substituteId === "bot"
          ? "An absent player's seat goes to a bot at once. Otherwise the players can object."
          : "A substitute opens the table's link and offers to stand in. The seat's player, or most of the others, must agree."}
      </small>
    </RulingForm>
  );
}

export function JudgementForm({ connection, update: { table } }: TableProps) {
  const [winners, setWinners] = useState<string[]>([]);
  return (
    <RulingForm
      submitLabel="End the game"
      successText="The game is over."
      suggestedReasons={["Out of time", "The others conceded"]}
      onSubmit={(reason) => sendTableCommand(connection, "judgement", { winners, reason })}
    >
      <Fieldset class="row chips" legend="Winners" legendClass="muted">
        {table.seats.map(({ faction = "" }) => (
          <button
            key={faction}
            type="button"
            class="chip"
            aria-pressed={winners.includes(faction)}
            onClick={() => setWinners(toggleMember(winners, faction))}
          >
            <FactionName faction={faction} />
          </button>
        ))}
      </Fieldset>
      <small class="muted">This shows every secret, and cannot be undone.</small>
    </RulingForm>
  );
}
