import type { GameEvent, Message, View } from "../api/types";
import { getTerritoryId } from "../data/catalog";
import { findUndoneEvents, type LogEvent } from "./history";

/** The event kinds that a later event summarizes. Every other kind is reported, including new ones. */
const routineKinds = new Set(
  `phase lots-dealt lot lot-seen bid bid-passed bid-sealed dial-sealed storm-dialed storm-distance plan-sealed
  shipment-passed movement-passed nexus-ended reshuffled spice-reshuffled`.split(/\s+/),
);

/** How many lines of the log and of the chat a reader has seen. */
export interface ReadCursor {
  lines: number;
  messages: number;
}

interface DigestSource {
  events: LogEvent[];
  chat: Message[];
  view: Pick<View, "you" | "factions">;
  seatIndex?: number;
}

/** Categorizes the changes since `cursor`. An undone event appears in `undoneEvents` only. */
export function buildDigest({ events, chat, view: { you, factions }, seatIndex }: DigestSource, cursor: ReadCursor) {
  const undoneBefore = findUndoneEvents(events.slice(0, cursor.lines));
  const undone = findUndoneEvents(events);
  const isChanged = (event: GameEvent, index: number) =>
    index >= cursor.lines || undone.has(event) !== undoneBefore.has(event);
  const changedEvents = events.filter((event, index) => isChanged(event, index) && !routineKinds.has(event.kind));
  const effectiveEvents = changedEvents.filter((event) => !undone.has(event) && event.kind !== "undo");

  const occupiedTerritories = Object.keys(factions[you ?? ""]?.forces ?? {}).map(getTerritoryId);
  const entersOccupiedTerritory = ({ kind, to = "" }: GameEvent) =>
    kind === "arrived" && occupiedTerritories.includes(getTerritoryId(to));
  const concernsViewer = (event: GameEvent) =>
    [event.by, event.target, ...(event.only ?? [])].includes(you) || entersOccupiedTerritory(event);
  const notes = chat.slice(cursor.messages).filter(({ from }) => from === undefined);
  return {
    ownNotices: notes.filter(({ about }) => about === seatIndex),
    ownEvents: effectiveEvents.filter(concernsViewer),
    undoneEvents: changedEvents.filter((event) => undone.has(event) !== (event.kind === "undo")),
    otherEvents: effectiveEvents.filter((event) => !concernsViewer(event)),
    otherNotices: notes.filter(({ about }) => about !== seatIndex),
  };
}

export type Digest = ReturnType<typeof buildDigest>;
