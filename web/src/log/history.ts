import { signal } from "@preact/signals";
import type { GameEvent } from "../api/types";
import { formatPlainText } from "../words/format";

/** An event with the number of the move that led to it. Events of a lesson have no number. */
export type LogEvent = GameEvent & { step?: number };

/** The first event that arrived during the reader's latest absence. */
export const firstUnread = signal<GameEvent | undefined>(undefined);

/** Returns the events that were taken back. An undo that is itself undone restores its events. */
export function findUndoneEvents(events: LogEvent[]) {
  const undone = new Set<GameEvent>();
  let firstUndoneStep = Number.POSITIVE_INFINITY;
  for (const event of events.toReversed()) {
    if ((event.step ?? 0) >= firstUndoneStep) undone.add(event);
    else if (event.kind === "undo") firstUndoneStep = event.amount ?? 0;
  }
  return undone;
}

/** Event kinds that precede a move's main event and do not distinguish it from other moves. */
const preliminaryKinds = ["paid", "ally-paid", "income", "phase"];

/** Returns the event that best identifies move `step`, if the reader has any. */
export function findMainEvent(events: LogEvent[], step: number) {
  const moveEvents = events.filter((event) => event.step === step);
  return moveEvents.find(({ kind }) => !preliminaryKinds.includes(kind)) ?? moveEvents[0];
}

/** Returns the last `count` moves, newest first, each with a one-line label. */
export function listMoves(events: LogEvent[], count: number) {
  const undone = findUndoneEvents(events);
  const steps = [...new Set(events.flatMap(({ step }) => step || []))].slice(-count).toReversed();
  return steps.flatMap((step) => {
    const event = findMainEvent(events, step);
    if (!event) return [];
    return { step, label: `${step}. ${undone.has(event) ? "(taken back) " : ""}${formatPlainText(event.text, event)}` };
  });
}
