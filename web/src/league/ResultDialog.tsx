import { useState } from "preact/hooks";
import type { LeagueResult, LeagueResultSeat, LeagueTable } from "../api/types";
import { SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { FactionSelect } from "./FactionSelect";
import type { LeagueProps } from "./leagueApi";
import { RequestForm, SelectField, TextField } from "./RequestForm";
import { outcomeNames, sortByName } from "./texts";

interface Props extends LeagueProps {
  roundNumber: number;
  /** Undefined for a game outside the pairings. */
  table?: LeagueTable;
  onClose: () => void;
}

const roleOptions = [
  ["played", "Played"],
  ["won", "Won"],
  ["absent", "Absent"],
] as const;

const outcomeOptions = Object.entries(outcomeNames) as [LeagueResult["outcome"], string][];

/** Enters or amends the result of a table. */
export function ResultDialog({ league, sendCommand, roundNumber, table, onClose }: Props) {
  const [outcome, setOutcome] = useState(table?.outcome ?? "solo");
  const [seats, setSeats] = useState<LeagueResultSeat[]>(
    table?.players.map(({ points: _, ...seat }) => seat) ?? [{}, {}],
  );
  const [isReverting, setIsReverting] = useState(false);
  const changeSeat = (index: number, change: LeagueResultSeat) =>
    setSeats(seats.with(index, { ...seats[index], ...change }));
  const memberOptions = sortByName(league.members).map(({ id, name }) => [id, name] as const);
  const hasWinners = outcome !== "void" && outcome !== "draw";
  const needsReason = !!table && (table.status !== "paired" || !!table.game);

  async function submitResult({ reason }: Record<string, string>) {
    const result = { outcome, seats: seats.map((seat) => ({ ...seat, won: hasWinners && seat.won })) };
    const target = { season: league.season, round: roundNumber, table: table?.number };
    await sendCommand("results", { ...target, result: isReverting ? undefined : result, reason });
    onClose();
  }

  const renderSeat = (seat: LeagueResultSeat, index: number) => (
    <li key={index}>
      <SelectField
        label={`Player ${index + 1}`}
        isLabelHidden
        options={[[undefined, "Bot or guest"], ...memberOptions]}
        value={seat.member}
        onChange={(member) => changeSeat(index, { member })}
      />
      <FactionSelect
        label={`Faction of player ${index + 1}`}
        value={seat.faction}
        onChange={(faction) => changeSeat(index, { faction })}
      />
      <SelectField
        label={`Result of player ${index + 1}`}
        isLabelHidden
        options={roleOptions.filter(([role]) => hasWinners || role !== "won")}
        value={seat.won && hasWinners ? "won" : seat.absent ? "absent" : "played"}
        onChange={(role) => changeSeat(index, { won: role === "won", absent: role === "absent" })}
      />
    </li>
  );
  return (
    <Dialog title={table ? `Result of table ${table.number}` : "A game on cardboard"} onClose={onClose}>
      <RequestForm submitLabel="Save the result" onSubmit={submitResult}>
        {table?.entered && !table.extra && (
          <label class="switch">
            <input type="checkbox" checked={isReverting} onChange={() => setIsReverting(!isReverting)} />
            Remove the entered result{table.game && ", so that the online game counts"}
          </label>
        )}
        {!isReverting && (
          <>
            <SelectField label="Outcome" options={outcomeOptions} value={outcome} onChange={setOutcome} />
            <ul class="league-list league-result">{seats.map(renderSeat)}</ul>
            <div class="row">
              <SmallButton onClick={() => setSeats([...seats, {}])}>Add a player</SmallButton>
              {seats.length > 2 && (
                <SmallButton onClick={() => setSeats(seats.slice(0, -1))}>Remove the last</SmallButton>
              )}
            </div>
          </>
        )}
        <TextField
          label={needsReason ? "Reason, which members see" : "Note, if any"}
          name="reason"
          required={needsReason}
        />
      </RequestForm>
    </Dialog>
  );
}
