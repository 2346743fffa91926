import type { Period } from "../api/types";

/** Formats the local date of `time` as the value of a date input. */
export function formatDateInput(time: Date) {
  const pad = (value: number) => `${value}`.padStart(2, "0");
  return `${time.getFullYear()}-${pad(time.getMonth() + 1)}-${pad(time.getDate())}`;
}

/** Returns the period from the local midnight that starts `firstDay` to the one that ends `lastDay`. */
export function toPeriod(firstDay: string, lastDay: string): Period {
  const end = new Date(`${lastDay}T00:00`);
  end.setDate(end.getDate() + 1);
  return { from: new Date(`${firstDay}T00:00`).toISOString(), until: end.toISOString() };
}

/** The inverse of toPeriod. */
export const toDays = ({ from, until }: Period) => ({
  firstDay: formatDateInput(new Date(from)),
  lastDay: formatDateInput(new Date(Date.parse(until) - 1)),
});
