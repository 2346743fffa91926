import { FactionName } from "../art/Emblem";
import { Countdown } from "../table/Clock";
import { type TableProps, useTableCommands } from "../table/commands";
import { Fieldset } from "../ui/controls";
import { insertListSeparators } from "../words/format";
import { RefusalMessage } from "../words/Sentence";

/** Shows a seat the two factions that Intrigue has dealt it, and then who has yet to choose. */
export function IntriguePick(tableProps: TableProps) {
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const { you, seats, draft = [] } = tableProps.update.table;
  const ownSeat = you && seats[you.seat];
  if (!you || !ownSeat || !draft.includes(you.seat)) {
    const sealedFaction = you?.intrigue?.[0];
    return (
      <p role="status">
        {sealedFaction && (
          <>
            You have secretly chosen <FactionName faction={sealedFaction} />.{" "}
          </>
        )}
        Still choosing: {insertListSeparators(draft.map((index) => <bdi key={index}>{seats[index]?.name}</bdi>))}.
      </p>
    );
  }
  const countdown = ownSeat.deadline && <Countdown seatView={ownSeat} {...tableProps} />;
  return (
    <Fieldset class="row draft-pick" legend={<>Your secret choice {countdown}</>}>
      {you.intrigue?.map((faction) => (
        <button key={faction} type="button" class="btn" onClick={() => sendCommand("pick", { faction })}>
          <FactionName faction={faction} />
        </button>
      ))}
      <p class="muted">Only you see these two. All choices are shown together.</p>
      <RefusalMessage content={failure} />
    </Fieldset>
  );
}
