import type { ReadonlySignal } from "@preact/signals";
import type { GameEvent, Move, Options, View } from "../api/types";

/** One seat's interface to a game: at a table, in a lesson or in a replay. */
export interface Session {
  view: ReadonlySignal<View>;
  /** The events visible to this seat, oldest first. */
  events: ReadonlySignal<GameEvent[]>;
  /** Whether the game waits for this seat. False in a window in which the seat has no reaction. */
  isInputNeeded: ReadonlySignal<boolean>;
  /** In a replay, the step that `view` shows. */
  replayStep?: ReadonlySignal<number>;
  fetchOptions(move: Move): Promise<Options>;
  /** Rejects with the reason if the move is refused. */
  playMove(move: Move, anyTime: boolean): Promise<void>;
  /** Called when the player starts editing a form, switches to another, or closes it. */
  setFormActive?(isActive: boolean): void;
}
