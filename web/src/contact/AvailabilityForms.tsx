import "./contact.css";
import type { Availability, AvailabilitySettings } from "../api/types";
import { formatCount } from "../data/catalog";
import { createSubmitHandler, Field, SmallButton } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { formatDateInput, toDays, toPeriod } from "./holidayDates";

interface Props {
  availability: Availability;
  onSave: (settings: AvailabilitySettings) => Promise<unknown>;
}

function SleepForm({ availability: { sleep, holiday }, onSave }: Props) {
  const [runRequest, failure] = useRequest();
  const selectedZone = sleep?.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([selectedZone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const saveHours = ({ zone = "", from = "", until = "" }: Record<string, string>) =>
    runRequest(() => onSave({ sleep: { zone, from, until }, holiday }));
  return (
    <form class="stack" aria-label="Sleeping hours" onSubmit={createSubmitHandler(saveHours)}>
      <p role="status" class="availability-status">
        {sleep
          ? `You sleep from ${sleep.from} to ${sleep.until}, ${sleep.zone.replaceAll("_", " ")} time.`
          : "You have no sleeping hours."}{" "}
        <small class="muted">Sleeping hours last up to 12 hours, and can be set 4 times in 30 days.</small>
      </p>
      <div class="contact-fields">
        <Field label="Asleep from">
          <input name="from" type="time" required defaultValue={sleep?.from ?? "23:00"} />
        </Field>
        <Field label="Until">
          <input name="until" type="time" required defaultValue={sleep?.until ?? "07:00"} />
        </Field>
        <Field label="Time zone">
          <select name="zone">
            {zones.map((zone) => (
              <option key={zone} value={zone} selected={zone === selectedZone}>
                {zone.replaceAll("_", " ")}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <RefusalMessage content={failure} />
      <div class="row">
        <button type="submit" class="btn small">
          Set sleeping hours
        </button>
        {sleep && <SmallButton onClick={() => runRequest(() => onSave({ holiday }))}>Remove the hours</SmallButton>}
      </div>
    </form>
  );
}

const formatDay = (day: string) => new Date(`${day}T00:00`).toLocaleDateString([], { dateStyle: "medium" });

function HolidayForm({ availability: { sleep, holiday, holiday_days_left }, onSave }: Props) {
  const [runRequest, failure] = useRequest();
  const today = formatDateInput(new Date());
  const days = holiday && toDays(holiday);
  const isUnderWay = holiday && Date.parse(holiday.from) <= Date.now();
  const saveHoliday = ({ firstDay = "", lastDay = "" }: Record<string, string>) =>
    runRequest(() => onSave({ sleep, holiday: toPeriod(firstDay, lastDay) }));
  return (
    <form class="stack" aria-label="Holiday" onSubmit={createSubmitHandler(saveHoliday)}>
      <p role="status" class="availability-status">
        {days
          ? `Your holiday is from ${formatDay(days.firstDay)} to ${formatDay(days.lastDay)}.`
          : "No holiday is planned."}{" "}
        <small class="muted">You have {formatCount(holiday_days_left, "day")} left.</small>
      </p>
      <div class="contact-fields">
        <Field label="First day">
          <input name="firstDay" type="date" required defaultValue={days?.firstDay ?? today} />
        </Field>
        <Field label="Last day">
          <input name="lastDay" type="date" required min={today} defaultValue={days?.lastDay} />
        </Field>
      </div>
      <RefusalMessage content={failure} />
      <div class="row">
        <button type="submit" class="btn small">
          {holiday ? "Change the holiday" : "Plan a holiday"}
        </button>
        {holiday && (
          <SmallButton onClick={() => runRequest(() => onSave({ sleep }))}>
            {isUnderWay ? "I am back" : "Cancel it"}
          </SmallButton>
        )}
      </div>
    </form>
  );
}

/** The forms for sleeping hours and a holiday, of a seat or of a profile. */
export function AvailabilityForms(props: Props) {
  return (
    <>
      <p class="muted">
        In games over days your clock stops while you sleep or are on holiday, and the table sees when you are back. No
        notice is sent while you sleep.
      </p>
      <SleepForm {...props} />
      <HolidayForm {...props} />
    </>
  );
}
