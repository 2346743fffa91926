import type { GameEvent } from "../api/types";

/** The events of one phase. `startIndex` is the index of the first in the whole log. */
export interface PhaseGroup {
  turn: number;
  phase: string;
  startIndex: number;
  events: GameEvent[];
}

/** Groups `events` by phase, omitting empty phases. An undone phase event starts no group. */
export function groupByPhase(events: GameEvent[], undone = new Set<GameEvent>()): PhaseGroup[] {
  const groups: PhaseGroup[] = [{ turn: 0, phase: "setup", startIndex: 0, events: [] }];
  for (const [i, event] of events.entries()) {
    if (event.kind !== "phase" || undone.has(event)) groups.at(-1)?.events.push(event);
    else groups.push({ turn: event.amount ?? 0, phase: event.word ?? "", startIndex: i + 1, events: [] });
  }
  return groups.filter((group) => group.events.length);
}

export const isBid = ({ kind }: GameEvent) => kind === "bid" || kind === "bid-passed";

/** Reports whether `event` repeats the action of `line` for another faction, such as sealing a bid. */
const repeatsAction = (line: GameEvent[], event: GameEvent) =>
  /^\{by\}[^{]*$/.test(event.text) && line.every(({ text, by }) => text === event.text && by !== event.by);

/** Groups consecutive bids, or one action by several factions, into one line. Every other event gets its own line. */
export function groupIntoLines<T extends GameEvent>(
  events: T[],
  startsLine = (_event: T, _previous: T) => false,
): T[][] {
  const lines: T[][] = [];
  for (const event of events) {
    const lastLine = lines.at(-1);
    const continuesLine = lastLine && (isBid(event) ? lastLine.every(isBid) : repeatsAction(lastLine, event));
    if (continuesLine && !startsLine(event, lastLine.at(-1) ?? event)) lastLine.push(event);
    else lines.push([event]);
  }
  return lines;
}

/** Merges events that differ only in `by` into one event that lists the factions. */
export const mergeEvents = (first: GameEvent, ...rest: GameEvent[]): GameEvent =>
  rest.length
    ? {
        ...first,
        text: first.text.replace("{by}", "{factions}"),
        factions: [first, ...rest].flatMap(({ by }) => by ?? []),
      }
    : first;

const lossEventKinds = ["forces-lost", "leader-killed"];

/** Whether an event cost a seat forces or a leader. */
export const isLossForSeat = ({ kind, by }: GameEvent, seat?: string) =>
  !!seat && by === seat && lossEventKinds.includes(kind);

/** Reports whether `event` targets or harms `seat`, or is its battle result or alliance. */
export function affectsSeat(event: GameEvent, seat?: string) {
  if (!seat || event.kind === "income") return false;
  const isSharedOutcome = event.kind === "battle-result" || event.kind === "allied";
  return event.target === seat || (event.by === seat && isSharedOutcome) || isLossForSeat(event, seat);
}
