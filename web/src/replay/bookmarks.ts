import type { GameEvent, Line } from "../api/types";
import { findUndoneEvents } from "../log/history";

/** The first step of a turn, and the steps at which its battles are decided. */
export interface TurnBookmark {
  turn: number;
  step: number;
  battles: { step: number; startEvent: GameEvent }[];
}

/** Lists the turns and battles of `log` that were not taken back. */
export function listBookmarks(log: Line[]) {
  const undone = findUndoneEvents(log);
  const turns: TurnBookmark[] = [];
  for (const line of log.filter((event) => !undone.has(event))) {
    const { kind, step, amount = 0 } = line;
    const battles = turns.at(-1)?.battles;
    const lastBattle = battles?.at(-1);
    if (kind === "phase" && amount !== turns.at(-1)?.turn) turns.push({ turn: amount, step, battles: [] });
    else if (kind === "battle") battles?.push({ step, startEvent: line });
    else if (kind === "battle-result" && lastBattle) lastBattle.step = step;
  }
  return turns;
}
