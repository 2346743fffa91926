import type { View } from "../api/types";
import { factionStyles } from "../data/factions";
import { isSecondEdition } from "../edition/EditionScope";

const hasAdvancedRules = ({ rules }: View) => rules?.includes("advanced") || isSecondEdition(rules);

/** Returns a predicate on passage labels that rejects disabled advanced rules and factions not in `factionIds`. */
export const createPassageFilter =
  (view: View, factionIds = Object.keys(view.factions)) =>
  (label: string) => {
    if (/Advanced|Special Karama/.test(label) && !hasAdvancedRules(view)) return false;
    return Object.entries(factionStyles).every(([id, { name }]) => !label.startsWith(name) || factionIds.includes(id));
  };
