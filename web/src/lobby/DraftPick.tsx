import { FactionName } from "../art/Emblem";
import { Countdown } from "../table/Clock";
import { type TableProps, useTableCommands } from "../table/commands";
import { Fieldset } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

/** Shows the faction buttons to the seat whose turn it is in the draft, and a status line to the others. */
export function DraftPick(tableProps: TableProps) {
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const { you, seats, settings, barred, draft } = tableProps.update.table;
  const seatIndex = draft?.[0] ?? 0;
  const seatView = seats[seatIndex];
  const countdown = seatView?.deadline && <Countdown seatView={seatView} {...tableProps} />;
  if (seatIndex !== you?.seat) {
    return (
      <p>
        <span role="status">
          <bdi>{seatView?.name}</bdi> is picking a faction.
        </span>{" "}
        {countdown}
      </p>
    );
  }
  return (
    <Fieldset class="row draft-pick" legend={<>Your pick {countdown}</>}>
      {settings.factions.map((faction) => (
        <button
          key={faction}
          type="button"
          class="chip"
          disabled={!!barred?.picks[faction]}
          title={barred?.picks[faction]}
          onClick={() => sendCommand("pick", { faction })}
        >
          <FactionName faction={faction} />
        </button>
      ))}
      <RefusalMessage content={failure} />
    </Fieldset>
  );
}
