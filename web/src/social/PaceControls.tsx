import "./social.css";
import type { Clock } from "../api/types";
import { ChipGroup, Field } from "../ui/controls";

const [minute, hour, day] = [60, 3600, 86_400];

const defaultClocks: Record<Clock["pace"], Clock> = {
  live: { pace: "live", beat_ms: 2000, move_seconds: 3 * minute, bank_seconds: 20 * minute },
  slow: { pace: "slow", beat_ms: 2000, move_seconds: day, bank_seconds: 3 * day },
};

const durationOptions = {
  live: { move_seconds: [0, 30, minute, 3 * minute, 10 * minute], bank_seconds: [0, 5 * minute, 20 * minute, hour] },
  slow: { move_seconds: [0, 4 * hour, 12 * hour, day, 3 * day], bank_seconds: [0, day, 3 * day, 7 * day] },
};

const durationUnits = [
  [day, "day"],
  [hour, "hour"],
  [minute, "minute"],
] as const;

function formatDuration(seconds: number) {
  const [unitSeconds, unit] = durationUnits.find(([unitSeconds]) => seconds % unitSeconds === 0) ?? [1, "second"];
  return seconds ? new Intl.NumberFormat("en", { style: "unit", unit }).format(seconds / unitSeconds) : "None";
}

/** The controls for a table's clock. */
export function PaceControls({ clock, onChange }: { clock: Clock; onChange: (clock: Clock) => void }) {
  const renderDurationSelect = (
    label: string,
    field: Exclude<keyof Clock, "pace">,
    values: number[],
    unitsPerSecond = 1,
  ) => (
    <Field label={label}>
      <select
        value={clock[field]}
        onChange={({ currentTarget }) => onChange({ ...clock, [field]: Number(currentTarget.value) })}
      >
        {[...new Set([...values, clock[field]])].map((value) => (
          <option key={value} value={value}>
            {formatDuration(value / unitsPerSecond)}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <>
      <ChipGroup<Clock["pace"]>
        label="Pace"
        options={[
          ["live", "Live"],
          ["slow", "Over days"],
        ]}
        value={clock.pace}
        onChange={(pace) => onChange(defaultClocks[pace])}
      />
      <div class="fields">
        {renderDurationSelect("Time limit", "move_seconds", durationOptions[clock.pace].move_seconds)}
        {clock.move_seconds > 0 &&
          renderDurationSelect("Time bank", "bank_seconds", durationOptions[clock.pace].bank_seconds)}
        {clock.pace === "live" && renderDurationSelect("Time to react", "beat_ms", [1000, 2000, 3000, 5000], 1000)}
      </div>
      <small class="muted">
        {clock.move_seconds > 0
          ? "A decision that takes longer than its limit draws on the bank. When that is empty, the default move is played."
          : "The table waits as long as it takes."}
      </small>
    </>
  );
}
