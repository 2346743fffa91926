import { useEffect, useState } from "preact/hooks";
import type { Place } from "../api/types";
import type { TableProps } from "./commands";
import { formatLocalTime } from "./timeOfDay";

/** Formats `seconds` as "0:42" below an hour, as "5 h" below two days, and otherwise as "2 d". */
export function formatTimeLeft(seconds: number) {
  const wholeSeconds = Math.max(0, Math.ceil(seconds));
  if (wholeSeconds >= 172_800) return `${Math.floor(wholeSeconds / 86_400)} d`;
  if (wholeSeconds >= 3600) return `${Math.floor(wholeSeconds / 3600)} h`;
  return `${Math.floor(wholeSeconds / 60)}:${`${wholeSeconds % 60}`.padStart(2, "0")}`;
}

/**
 * Returns the server's time in milliseconds and rerenders every second. While paused, returns the pause's start
 * time.
 */
export function useServerTime({ connection, update }: TableProps) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return update.table.paused ? Date.parse(update.table.paused) : Date.now() + connection.clockSkewMs;
}

/** Whether the seat's player is asleep or on holiday at `now`, so that its clock stands still. */
export const isAway = ({ away }: Place, now: number) =>
  !!away && Date.parse(away.from) <= now && now < Date.parse(away.until);

/** Returns a phrase such as "asleep until 7:00 AM CET", in the viewer's time zone. */
export function describeAbsence({ away }: Place, now: number) {
  if (!away) return "";
  const returnTime = formatLocalTime(new Date(away.until), new Date(now));
  return `${away.holiday ? "on holiday" : "asleep"} until ${returnTime}`;
}

function AbsenceLabel({ seatView, ...tableProps }: TableProps & { seatView: Place }) {
  const now = useServerTime(tableProps);
  if (!isAway(seatView, now)) return null;
  return <span title={describeAbsence(seatView, now)}> ({seatView.away?.holiday ? "on holiday" : "asleep"})</span>;
}

/** Counts down the seat's time limit for the current decision, and then its time bank. */
export function Countdown({ seatView, ...tableProps }: TableProps & { seatView: Place }) {
  const now = useServerTime(tableProps);
  if (isAway(seatView, now)) return null;
  const remainingSeconds = (Date.parse(seatView.deadline ?? "") - now) / 1000;
  const bankSeconds = tableProps.update.table.stop ? 0 : (seatView.bank_seconds ?? 0);
  const isOvertime = remainingSeconds <= bankSeconds;
  return (
    <span class={isOvertime || remainingSeconds < 20 ? "clock low" : "clock"} role="timer">
      {isOvertime ? `bank ${formatTimeLeft(remainingSeconds)}` : formatTimeLeft(remainingSeconds - bankSeconds)}
    </span>
  );
}

/** Shows the name of the seat's player, and the countdown if the seat has a deadline. */
export function SeatOccupant({ seatView, ...tableProps }: TableProps & { seatView?: Place }) {
  if (!seatView) return null;
  return (
    <>
      {seatView.deadline && <Countdown seatView={seatView} {...tableProps} />} <bdi>{seatView.name}</bdi>
      {seatView.level && ` (${seatView.person ? "autopilot" : seatView.level})`}
      {seatView.away && <AbsenceLabel seatView={seatView} {...tableProps} />}
    </>
  );
}
