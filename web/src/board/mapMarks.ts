import { signal } from "@preact/signals";
import type { MapMark } from "../api/types";
import type { LocationPicker } from "./ClickTargets";

/** A ping or an arrow from the chat, with its sender. */
interface ShownMark extends MapMark {
  /** The index of its chat message. */
  messageIndex: number;
  senderName: string;
  faction?: string;
}

/** The marks that the board draws. */
export const shownMarks = signal<ShownMark[]>([]);

/** While it is set, clicks on the board choose the territories of a mark instead of those of a move. */
export const markPicker = signal<LocationPicker | undefined>(undefined);
