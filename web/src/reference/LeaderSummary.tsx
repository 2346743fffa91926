import type { ComponentChildren } from "preact";
import { FactionName } from "../art/Emblem";
import { leaders } from "../data/catalog";

/** The faction and strength printed on a leader's disc, followed by `children`. */
export function LeaderSummary({ id, children }: { id: string; children?: ComponentChildren }) {
  const leader = leaders.get(id);
  if (!leader?.faction) return null;
  return (
    <p>
      <FactionName faction={leader.faction} /> leader, strength {leader.strength ?? "variable"}.{children}
    </p>
  );
}
