import "./seats.css";
import type { ComponentChildren } from "preact";
import type { Player, View } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon, SpiceAmount } from "../art/Icon";
import { formatCount, getDisplayName } from "../data/catalog";
import { getFactionColorVariables } from "../data/factions";
import { openInspector } from "../inspect/inspectorState";
import { formatTroops } from "../words/format";
import { findStanding, VictoryProgress } from "./Standings";

export const isAwaited = ({ prompt }: View, faction: string) =>
  (prompt?.kind === "required" || prompt?.kind === "optional") && !!prompt.asked?.includes(faction);

function SeatStat({ icon, label, children }: { icon: string; label: string; children: ComponentChildren }) {
  return (
    <span class={`stat ${icon}-stat`} role="img" aria-label={`${label}.`} title={label}>
      <Icon name={icon} />
      {children}
    </span>
  );
}

const formatForceCount = ({ forces = 0, elite = 0 }: Player["tanks"]) => (elite ? `${forces || ""}★${elite}` : forces);

function SeatStats({ faction, playerState }: { faction: string; playerState: Player }) {
  const { hand_size, hand_limit, reserves, tanks, tech, bribes, spice } = playerState;
  const livingLeaderCount = playerState.leaders?.filter(
    ({ dead, leader }) => !dead && leader !== "kwisatz-haderach",
  ).length;
  return (
    <span class="stats">
      <SeatStat icon="card" label={`${hand_size} of ${hand_limit} cards`}>
        {hand_size}
      </SeatStat>
      <SeatStat icon="reserves" label={`${formatTroops(reserves, faction)} in reserve`}>
        {formatForceCount(reserves)}
      </SeatStat>
      <SeatStat icon="tank" label={`${formatTroops(tanks, faction)} in the tanks`}>
        {formatForceCount(tanks)}
      </SeatStat>
      <SeatStat icon="leader" label={`${formatCount(livingLeaderCount, "leader")} alive`}>
        {livingLeaderCount}
      </SeatStat>
      {!!tech?.length && (
        <SeatStat icon="tech" label={`Tech Tokens: ${tech.map(getDisplayName).join(", ")}`}>
          {tech.length}
        </SeatStat>
      )}
      {typeof spice === "number" && (
        <span class="stat public-spice" title="Spice">
          <SpiceAmount amount={spice} />
        </span>
      )}
      {!!bribes && (
        <span class="stat" title="Bribes, collected in the Mentat Pause">
          +<SpiceAmount amount={bribes} />
        </span>
      )}
    </span>
  );
}

/** Lists the factions in storm order. `renderPlayer` renders the player of a faction. */
export function SeatList({
  view,
  renderPlayer,
}: {
  view: View;
  renderPlayer?: (faction: string) => ComponentChildren;
}) {
  const seatCount = view.storm_order.length;
  return (
    <ol
      class={seatCount > 6 ? "seats crowded" : "seats"}
      style={{ "--columns": Math.ceil(seatCount / 2) }}
      aria-label="Factions in storm order"
    >
      {view.storm_order?.map((faction) => {
        const playerState = view.factions[faction];
        const standing = findStanding(view, faction);
        const className = `${isAwaited(view, faction) ? "awaited" : ""} ${faction === view.you ? "you" : ""}`;
        return (
          playerState && (
            <li key={faction} class={className} style={getFactionColorVariables(faction)}>
              <button type="button" onClick={() => openInspector("faction", faction)}>
                <span class="seat-emblem">
                  <Emblem faction={faction} size={34} />
                  {playerState.ally && (
                    <span class="ally" role="img" aria-label={`Ally of ${getDisplayName(playerState.ally)}`}>
                      <Emblem faction={playerState.ally} size={18} />
                    </span>
                  )}
                </span>
                <span class="seat-name">
                  <b>{getDisplayName(faction)}</b> <span class="muted">{renderPlayer?.(faction)}</span>
                </span>
                <SeatStats faction={faction} playerState={playerState} />
                {standing && <VictoryProgress standing={standing} />}
              </button>
            </li>
          )
        );
      })}
    </ol>
  );
}
