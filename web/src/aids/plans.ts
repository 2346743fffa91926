import type { Move } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { getDisplayName } from "../data/catalog";
import { insertListSeparators } from "../words/format";

/** The arguments of a plan move. */
export interface PlanMove extends Move {
  leader?: string;
  weapon?: string;
  defense?: string;
  dial?: number;
  spice?: number;
  spice_strength?: number;
  banker_spice?: number;
  kwisatz_haderach?: boolean;
}

/** Formats everything in `plan` but its dial. */
export function formatPlanPieces(plan: PlanMove) {
  const pieces = [
    plan.leader ? getDisplayName(plan.leader) : "no leader",
    plan.kwisatz_haderach && "the Kwisatz Haderach",
    plan.weapon && getDisplayName(plan.weapon),
    plan.defense && getDisplayName(plan.defense),
    plan.spice && `${plan.spice} spice in support`,
    plan.spice_strength && `spice strength +${plan.spice_strength}`,
    plan.banker_spice && `${plan.banker_spice} spice for the Banker`,
  ];
  return insertListSeparators(pieces.filter(Boolean)).join("");
}

export const formatDial = ({ dial = 0 }: PlanMove) => formatHalves(dial);

/** Returns the arguments of `plan` that a what-if edits. The server adds the least support that the dial needs. */
export function toEditablePlan(plan: PlanMove): PlanMove {
  const { by, leader, weapon, defense, dial, spice_strength, banker_spice, kwisatz_haderach } = plan;
  return { do: "plan", by, leader, weapon, defense, dial, spice_strength, banker_spice, kwisatz_haderach };
}
