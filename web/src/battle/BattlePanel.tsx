import "./panel.css";
import type { View } from "../api/types";
import type { Piece } from "../board/Pieces";
import { getDisplayName } from "../data/catalog";
import { isCompactLayout } from "../ui/compactLayout";
import { BattleScene } from "./BattleScene";
import { renderBattleResources } from "./resources";
import { condenseSummary } from "./summary";
import type { DisplayedBattle } from "./useDisplayedBattle";

/** Renders `battle` below the board, or the button that opens it. */
export function BattlePanel({ battle, view, pieces }: { battle: DisplayedBattle; view: View; pieces: Piece[] }) {
  const { summary, hasNewerBattle } = battle;
  if (!battle.isOpen) {
    return (
      <button type="button" class="btn stage-opener" onClick={battle.open}>
        Show the battle
      </button>
    );
  }
  return (
    <section class="stage" aria-label="Battle" onPointerDown={battle.pin}>
      <header>
        <h2>Battle for {getDisplayName(summary.startEvent.territory ?? "")}</h2>
        <button type="button" class={hasNewerBattle ? "btn small" : "btn quiet small"} onClick={battle.close}>
          {hasNewerBattle ? "Next battle" : isCompactLayout.value ? "Show the map" : "Hide"}
        </button>
      </header>
      <BattleScene
        key={battle.startIndex}
        summary={summary.result ? condenseSummary(summary) : summary}
        resources={summary.result ? undefined : (faction) => renderBattleResources(view, pieces, faction)}
      />
    </section>
  );
}
