import { type TableProps, useTableCommands } from "../table/commands";
import { formatLocalTime } from "../table/timeOfDay";
import { createSubmitHandler, Field, SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

/** Formats `instant` as the value of a datetime-local input, in the local time zone. */
const formatDateTimeInputValue = (instant: Date) =>
  new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** The start time in the viewer's time zone, and its calendar file. */
export function StartTime({ connection, update }: TableProps) {
  const { starts } = update.table;
  if (!starts) return null;
  return (
    <p class="row">
      <span class="grow">
        Starts{" "}
        <b>
          <time dateTime={starts}>{formatLocalTime(new Date(starts))}</time>
        </b>
      </span>
      <a class="btn small" href={`/api/tables/${connection.id}/calendar`} download>
        Add to calendar
      </a>
    </p>
  );
}

/** The form with which the host or a moderator sets the start time. */
export function StartTimeForm({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { starts } = update.table;
  return (
    <form
      class="panel stack"
      onSubmit={createSubmitHandler(({ time = "" }) =>
        sendCommand("schedule", { starts: new Date(time).toISOString() }),
      )}
    >
      <h2>Schedule</h2>
      <Field label="Start time, in your time zone">
        <input
          key={starts}
          name="time"
          type="datetime-local"
          required
          defaultValue={starts && formatDateTimeInputValue(new Date(starts))}
        />
      </Field>
      <div class="row">
        <button type="submit" class="btn small">
          Set the time
        </button>
        {starts && <SmallButton onClick={() => sendCommand("schedule", {})}>Remove the time</SmallButton>}
      </div>
      <small class="muted">People can then sign up, and are reminded an hour before. You still start the game.</small>
      <RefusalMessage content={failure} />
    </form>
  );
}
