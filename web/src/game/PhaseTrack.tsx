import type { View } from "../api/types";
import { Icon } from "../art/Icon";
import { edition } from "../data/catalog";
import { openInspector } from "../inspect/inspectorState";
import { formatWord } from "../words/format";

export const turnPhases = [
  ["storm", "storm", "STORM-1"],
  ["spice-blow", "worm", "BLOW-1"],
  ["charity", "charity", "CHARITY-1"],
  ["bidding", "card", "BID-1"],
  ["revival", "tank", "REVIVE-1"],
  ["movement", "thopter", "SHIP-2"],
  ["battle", "battle", "BATTLE-1"],
  ["collection", "harvester", "COLLECT-1"],
  ["mentat-pause", "eye", "MENTAT-1"],
] as const;

/** Renders the turn number and the nine phases, highlighting the current one. */
export function PhaseTrack({ view: { turn, phase, last_turn: lastTurn } }: { view: View }) {
  const isTurnPhase = turnPhases.some(([id]) => id === phase);
  return (
    <div class="track" data-turn={turn} data-phase={phase}>
      <h1>
        {turn > 0 && (
          <>
            Turn {turn}
            <span class="muted">/{lastTurn} </span>
          </>
        )}
        <span class={isTurnPhase ? "phase-name" : ""}>{formatWord(phase)}</span>
      </h1>
      <ol aria-label="Phases">
        {turnPhases.map(([id, icon, rule]) => (
          <li key={id} aria-current={id === phase ? "step" : undefined}>
            <button
              type="button"
              title={formatWord(id)}
              onClick={() => openInspector("rule", edition.phaseRules?.[id] ?? rule)}
            >
              <Icon name={icon} size={19} />
              <span class={id === phase ? "" : "sr-only"}>{formatWord(id)}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
