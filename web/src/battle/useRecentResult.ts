import { useEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, View } from "../api/types";
import { summarizeBattle } from "./summary";
import { getRevealDurationMs } from "./useRevealTiming";

/**
 * Returns how long a result is displayed, in milliseconds, its reveal included: less after the battle phase, and zero for others' battles
 * on the viewer's turn.
 */
function getDisplayDurationMs(isOwn: boolean, phase: string, hasTurn: boolean) {
  if (isOwn) return getRevealDurationMs() + (phase === "battle" ? 8000 : 4500);
  return hasTurn ? 0 : getRevealDurationMs() + 3000;
}

/**
 * Returns the event index of the displayed battle result, and functions to pin and dismiss it. The result of
 * another faction's battle never replaces that of the viewer's own.
 */
export function useRecentResult(events: GameEvent[], view: View, hasTurn: boolean) {
  const seenCount = useRef(events.length);
  const [displayedResult, setDisplayedResult] = useState<{
    eventIndex: number;
    isOwn: boolean;
    startTime: number;
    isPinned?: boolean;
  }>();
  useEffect(() => {
    const previousCount = seenCount.current;
    seenCount.current = events.length;
    if (events.length < previousCount) return setDisplayedResult(undefined);
    const newResultIndexes = events
      .slice(previousCount)
      .flatMap(({ kind }, i) => (kind === "battle-result" ? previousCount + i : []));
    const ownResultIndex = newResultIndexes.findLast((eventIndex) =>
      summarizeBattle(events, eventIndex)?.sides.some(({ faction }) => faction === view.you),
    );
    const eventIndex =
      ownResultIndex ?? (displayedResult?.isOwn || displayedResult?.isPinned ? undefined : newResultIndexes.at(-1));
    if (eventIndex !== undefined)
      setDisplayedResult({ eventIndex, isOwn: eventIndex === ownResultIndex, startTime: Date.now() });
  }, [events.length]);

  // A lesson has no prompt while it explains the result.
  const isLessonExplaining = !view.prompt && view.phase !== "game-over";
  // Closing automatically would shift the next battle's form while the player is using it.
  const hasNewerBattle =
    !!displayedResult &&
    !!view.battle &&
    events.findLastIndex(({ kind }) => kind === "battle") > displayedResult.eventIndex;
  const isTimerPaused = isLessonExplaining || (hasNewerBattle && displayedResult.isOwn && hasTurn);
  const durationMs = getDisplayDurationMs(!!displayedResult?.isOwn, view.phase, hasTurn);
  useEffect(() => {
    if (!displayedResult || isTimerPaused || displayedResult.isPinned) return;
    const timer = setTimeout(() => setDisplayedResult(undefined), displayedResult.startTime + durationMs - Date.now());
    return () => clearTimeout(timer);
  }, [displayedResult, durationMs, isTimerPaused]);

  return {
    resultIndex: displayedResult?.eventIndex,
    hasNewerBattle,
    pinResult: () => setDisplayedResult(displayedResult && { ...displayedResult, isPinned: true }),
    dismissResult: () => setDisplayedResult(undefined),
  };
}
