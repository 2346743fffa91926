/** Returns the first instant after `now` at which the local clock shows `timeOfDay`, such as "23:30". */
export function findNextOccurrence(timeOfDay: string, now: Date) {
  const [hours = 0, minutes = 0] = timeOfDay.split(":").map(Number);
  const createDate = (dayOffset: number) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + dayOffset, hours, minutes);
  return createDate(createDate(0) > now ? 0 : 1);
}

/** Formats `instant` as the value of a time input, in the local time zone. */
export const formatTimeInputValue = (instant: Date) => instant.toTimeString().slice(0, 5);

/** Formats `instant` in the viewer's time zone, with its date unless that is the date of `now`. */
export const formatLocalTime = (instant: Date, now = new Date()) =>
  instant.toLocaleString(undefined, {
    ...(instant.toDateString() !== now.toDateString() && { weekday: "short", day: "numeric", month: "short" }),
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
