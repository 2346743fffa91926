import "./factionIntro.css";
import type { View } from "../api/types";
import { Emblem } from "../art/Emblem";
import { edition } from "../data/catalog";
import { getFactionColorVariables, getFactionStyle } from "../data/factions";
import { openInspector } from "../inspect/inspectorState";

/** Renders the viewer's faction and a summary of it during setup. */
export function FactionIntro({ view: { you, turn } }: { view: View }) {
  if (!you || turn > 0) return null;
  const { name, summary } = getFactionStyle(you);
  return (
    <button
      type="button"
      class="welcome"
      style={getFactionColorVariables(you)}
      onClick={() => openInspector("faction", you)}
    >
      <Emblem faction={you} size={44} />
      <span>
        <b>You play {name}</b> {edition.factionSummaries?.[you] ?? summary} <u>Your powers</u>
      </span>
    </button>
  );
}
