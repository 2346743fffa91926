import type { GameEvent } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { type StrengthTerm, sumTerms } from "../battle/summary";
import { getDisplayName } from "../data/catalog";

/** Returns each side's total in a battle's result, with every term that counted. */
export function formatBattleTotals({ detail }: GameEvent) {
  const { sums = [] } = (detail ?? {}) as { sums?: { faction: string; terms: StrengthTerm[] }[] };
  return sums.map(({ faction, terms }) => {
    const countedTerms = terms.filter(({ lost }) => !lost).map(({ label, value }) => `${label} ${formatHalves(value)}`);
    return `${getDisplayName(faction)} ${formatHalves(sumTerms(terms))}: ${countedTerms.join(" + ")}`;
  });
}
