import { useEffect, useState } from "preact/hooks";
import type { TableProps } from "./commands";
import { formatLocalTime } from "./timeOfDay";

const minuteMs = 60_000;
/** From this many minutes before the time, the notice is a warning. */
const warningMinutes = 30;

/** Counts down to the time after which the turn in progress is the last. That time does not stop for a pause. */
export function LastTurnNotice({ connection, update }: TableProps) {
  const [, setTick] = useState(0);
  const { last_turn_at: lastTurnAt } = update.table.settings;
  useEffect(() => {
    const timer = lastTurnAt ? setInterval(() => setTick(Date.now()), minuteMs / 6) : undefined;
    return () => clearInterval(timer);
  }, [lastTurnAt]);
  if (!lastTurnAt) return null;
  const minutesLeft = Math.ceil((Date.parse(lastTurnAt) - Date.now() - connection.clockSkewMs) / minuteMs);
  if (minutesLeft <= 0) return null;
  const hoursLeft = Math.floor(minutesLeft / 60);
  return (
    <p class={minutesLeft <= warningMinutes ? "warning" : "muted"}>
      The turn in progress at <time dateTime={lastTurnAt}>{formatLocalTime(new Date(lastTurnAt))}</time> is the last.
      That is in {hoursLeft > 0 && `${hoursLeft} h `}
      {minutesLeft % 60} min.
    </p>
  );
}
