import "./moderation.css";
import { type TableProps, useTableCommands } from "../table/commands";
import { Switch } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

/** The moderator's choice of the order round the board. */
export function SeatOrderControls({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { seats, fixed_order: isFixed } = update.table;
  const seatIndexes = [...seats.keys()];
  const swapWithPrevious = (seatIndex: number) =>
    sendCommand("seat-order", { order: seatIndexes.with(seatIndex - 1, seatIndex).with(seatIndex, seatIndex - 1) });
  return (
    <>
      <Switch
        on={isFixed}
        hint="Otherwise the order is random."
        onChange={(on) => sendCommand("seat-order", { order: on ? seatIndexes : undefined })}
      >
        Sit round the board in this order
      </Switch>
      {isFixed && (
        <div class="row seat-order">
          {seats.map(
            ({ name }, seatIndex) =>
              seatIndex > 0 && (
                <button
                  key={seatIndex}
                  type="button"
                  class="btn small"
                  aria-label={`Move ${name ?? `seat ${seatIndex + 1}`} up`}
                  onClick={() => swapWithPrevious(seatIndex)}
                >
                  ↑ <bdi>{name ?? `Seat ${seatIndex + 1}`}</bdi>
                </button>
              ),
          )}
        </div>
      )}
      <RefusalMessage content={failure} />
    </>
  );
}
