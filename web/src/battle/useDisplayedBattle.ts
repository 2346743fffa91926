import { useMemo, useState } from "preact/hooks";
import type { Session } from "../game/session";
import type { LogEvent } from "../log/history";
import { type BattleSummary, summarizeBattle } from "./summary";
import { useRecentResult } from "./useRecentResult";

/** The battle that is being fought or has just been decided, and the state of its panel. */
export interface DisplayedBattle {
  summary: BattleSummary;
  /** The index of the event that started it. */
  startIndex: number;
  isOpen: boolean;
  hasNewerBattle: boolean;
  open(): void;
  close(): void;
  /** Keeps its result open until `close` is called. */
  pin(): void;
}

/** Returns the index of the battle result that move `step` caused, if any. */
function findResultIndex(events: LogEvent[], step: number) {
  const index = events.findLastIndex((event) => event.kind === "battle-result" && event.step === step);
  return index < 0 ? undefined : index;
}

/**
 * Returns the battle to display, if any. A live result opens its panel for some seconds, and a replay's is displayed
 * for as long as its step. Otherwise `isCollapsed` closes the panel until the viewer opens it.
 */
export function useDisplayedBattle(
  session: Session,
  hasTurn: boolean,
  isCollapsed: boolean,
): DisplayedBattle | undefined {
  const view = session.view.value;
  const events = session.events.value;
  const replayStep = session.replayStep?.value;
  const isLive = replayStep === undefined;
  const recent = useRecentResult(events, view, hasTurn);
  const resultIndex = isLive ? recent.resultIndex : findResultIndex(events, replayStep);
  const [override, setOverride] = useState<{ startIndex: number; isOpen: boolean }>();
  const summary = useMemo(() => summarizeBattle(events, resultIndex), [events, resultIndex]);
  if (!summary || (resultIndex === undefined && !view.battle)) return undefined;
  const startIndex = events.indexOf(summary.startEvent);
  return {
    summary,
    startIndex,
    isOpen:
      (isLive && resultIndex !== undefined) || (override?.startIndex === startIndex ? override.isOpen : !isCollapsed),
    hasNewerBattle: isLive && recent.hasNewerBattle,
    open: () => setOverride({ startIndex, isOpen: true }),
    close() {
      setOverride({ startIndex, isOpen: false });
      recent.dismissResult();
    },
    pin: recent.pinResult,
  };
}
