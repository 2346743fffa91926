import "./bar.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon, SpiceAmount } from "../art/Icon";
import { getDisplayName } from "../data/catalog";
import { getFactionColorVariables } from "../data/factions";
import { openInspector } from "../inspect/inspectorState";
import { Wordmark } from "../shell/Page";
import { createLazyComponent } from "../ui/lazyComponent";
import { PhaseTrack } from "./PhaseTrack";
import { isSoundEnabled, playSound } from "./sound";

const RulesInForceDialog = createLazyComponent(
  async () => (await import("../rulesets/RulesInForceDialog")).RulesInForceDialog,
);

function SoundToggle() {
  return (
    <button
      type="button"
      class="btn quiet"
      aria-label={isSoundEnabled.value ? "Turn sound off" : "Turn sound on"}
      onClick={() => {
        isSoundEnabled.value = !isSoundEnabled.value;
        // Play a sample so that the player hears the volume.
        playSound("turn");
      }}
    >
      <Icon name={isSoundEnabled.value ? "sound" : "muted"} size={20} />
    </button>
  );
}

/** Renders the viewer's faction and spice. */
function ViewerBadge({ view: { you, factions } }: { view: View }) {
  const spice = factions[you ?? ""]?.shield?.spice;
  if (!you || spice === undefined) return null;
  return (
    <button
      type="button"
      class="you-are"
      style={getFactionColorVariables(you)}
      onClick={() => openInspector("faction", you)}
    >
      <Emblem faction={you} size={24} />
      <span class="sr-only">You play {getDisplayName(you)}, with</span>
      <SpiceAmount amount={spice} />
    </button>
  );
}

/** Renders the header of the game screen. `children` are additional buttons. */
export function TopBar({
  view,
  tableCustoms,
  children,
}: { view: View } & Record<"tableCustoms" | "children", ComponentChildren>) {
  const [areRulesOpen, setRulesOpen] = useState(false);
  return (
    <header class="bar">
      <Wordmark />
      <PhaseTrack view={view} />
      <ViewerBadge view={view} />
      {children}
      <SoundToggle />
      <button type="button" class="btn quiet" aria-label="Rules in force" onClick={() => setRulesOpen(true)}>
        <Icon name="book" size={20} />
      </button>
      {areRulesOpen && (
        <RulesInForceDialog view={view} onClose={() => setRulesOpen(false)}>
          {tableCustoms}
        </RulesInForceDialog>
      )}
    </header>
  );
}
