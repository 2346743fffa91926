import { useLayoutEffect } from "preact/hooks";
import type { GameEvent } from "../api/types";
import { BattleScene } from "../battle/BattleScene";
import { summarizeBattle } from "../battle/summary";
import { getDisplayName } from "../data/catalog";
import { Dialog } from "../ui/Dialog";
import { pastBattleResult, setPastBattle } from "./inspectorState";

/** A dialog with a past battle from the log and the calculation of its result. */
export function PastBattleDialog({ events }: { events: GameEvent[] }) {
  useLayoutEffect(() => () => setPastBattle(), []);
  const story = pastBattleResult.value && summarizeBattle(events, events.indexOf(pastBattleResult.value));
  if (!story) return null;
  return (
    <Dialog
      isBesideMap
      title={`Battle for ${getDisplayName(story.startEvent.territory ?? "")}`}
      onClose={() => setPastBattle()}
    >
      <BattleScene summary={story} />
    </Dialog>
  );
}
