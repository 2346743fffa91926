import type { Settings } from "../api/types";
import { findNextOccurrence, formatLocalTime, formatTimeInputValue } from "../table/timeOfDay";
import { Field, Switch } from "../ui/controls";

const botSpeedNames: Record<number, string> = {
  0: "Instant",
  300: "Quick",
  700: "Normal",
  2000: "Slow",
  5000: "Very slow",
};

interface Props {
  settings: Settings;
  onChange: (change: Partial<Settings>) => Promise<unknown>;
}

/** The controls for the bots' speed and alliances. */
export function BotSettings({ settings, onChange }: Props) {
  const speedNames = { [settings.bot_delay_ms]: `${settings.bot_delay_ms / 1000} s a move`, ...botSpeedNames };
  return (
    <>
      <Field label="Speed of the bots">
        <select
          value={settings.bot_delay_ms}
          onChange={({ currentTarget }) => onChange({ bot_delay_ms: Number(currentTarget.value) })}
        >
          {Object.entries(speedNames).map(([delayMs, name]) => (
            <option key={delayMs} value={delayMs}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Switch on={settings.bots_never_ally} onChange={(on) => onChange({ bots_never_ally: on })}>
        Bots never ally
      </Switch>
    </>
  );
}

/** The time that a newly enabled limit starts with: the full hour three to four hours after `start`. */
const getSuggestedTime = (start: Date) => findNextOccurrence(`${(start.getHours() + 4) % 24}:00`, start);

/** The controls for the time of day after which the turn in progress is the last. It follows `startsAt`, if set. */
export function LastTurnTimeSettings({ settings, startsAt, onChange }: Props & { startsAt?: string }) {
  const getEarliestStart = () => new Date(Math.max(Date.now(), startsAt ? Date.parse(startsAt) : 0));
  const lastTurnAt = settings.last_turn_at ? new Date(settings.last_turn_at) : undefined;
  const setTime = (instant?: Date) => onChange({ last_turn_at: instant?.toISOString() });
  const commitInput = ({ value }: HTMLInputElement) => {
    const instant = findNextOccurrence(value, getEarliestStart());
    if (value && instant.getTime() !== lastTurnAt?.getTime()) setTime(instant);
  };
  return (
    <>
      <Switch
        on={!!lastTurnAt}
        hint="The turn in progress at that time is the last, with the last turn's victories."
        onChange={(on) => setTime(on ? getSuggestedTime(getEarliestStart()) : undefined)}
      >
        End at a time of day
      </Switch>
      {lastTurnAt && (
        <Field label={`Last turn at ${formatLocalTime(lastTurnAt)}`}>
          <input
            type="time"
            defaultValue={formatTimeInputValue(lastTurnAt)}
            onChange={({ currentTarget }) => commitInput(currentTarget)}
          />
        </Field>
      )}
    </>
  );
}
