import "./art.css";
import { getDisplayName, leaders } from "../data/catalog";
import { getFactionColorVariables, getFactionStyle } from "../data/factions";
import { FactionSymbol } from "./Emblem";
import { Portrait } from "./Portrait";

/** A leader's disc. `faction` overrides the printed one, for the Cheap Hero. */
export function LeaderDisc({ id, size = 52, faction }: { id: string; size?: number; faction?: string }) {
  const leader = leaders.get(id);
  const owner = leader?.faction ?? faction ?? "";
  const { fill, textColor } = getFactionStyle(owner);
  return (
    <svg class="disc" viewBox="-36 -36 72 72" width={size} height={size} aria-hidden="true">
      <circle r="33" fill={fill} />
      <circle cy="-5" r="25" fill={textColor} opacity="0.4" />
      <Portrait id={id} cloth={`color-mix(in srgb, ${fill} 45%, #120d16)`} />
      <circle r="33" fill="none" stroke={fill} stroke-width="4" />
      <circle r="35" fill="none" stroke="#d9b779" stroke-width="1.5" />
      <circle cx="-24" cy="24" r="9.5" fill={fill} stroke="#d9b779" />
      <FactionSymbol faction={owner} size={13} x={-24} y={24} />
      <circle cx="22" cy="22" r="13.5" fill="#f8ecd4" stroke="#3a2a18" stroke-width="1.5" />
      <text x="22" y="30.4" text-anchor="middle" font-size="24" font-weight="600" fill="#211a12">
        {leader ? (leader.strength ?? "X") : 0}
      </text>
    </svg>
  );
}

/** A leader's disc with the name below it. */
export function LabeledLeaderDisc({ id, size, dead }: { id: string; size?: number; dead?: boolean }) {
  const leader = leaders.get(id);
  return (
    <span class={dead ? "leader dead" : "leader"} style={getFactionColorVariables(leader?.faction)}>
      <LeaderDisc id={id} size={size} />
      <span>
        {getDisplayName(id)}
        <span class="sr-only">
          , strength {leader ? (leader.strength ?? "variable") : 0}
          {dead && ", dead"}
        </span>
      </span>
    </span>
  );
}
