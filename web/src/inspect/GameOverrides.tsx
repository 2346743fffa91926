import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RuleSet, View } from "../api/types";
import { noOverrides, OverridesContext } from "../reference/overridesContext";
import { getGameRuleSet } from "../rulesets/ruleSet";

/** Loads the rulebook, which is large, only for a game that changes it. */
async function loadOverrides(ruleSet: RuleSet) {
  const { changesPrintedRules } = await import("../rulesets/rulesInForce");
  return changesPrintedRules(ruleSet) ? (await import("../rulesets/overrides")).findOverrides(ruleSet) : noOverrides;
}

/** Gives the reference texts in `children` the overrides of the game in `view`. */
export function GameOverrides({ view, children }: { view: View; children: ComponentChildren }) {
  const [overrides, setOverrides] = useState(noOverrides);
  useEffect(() => {
    loadOverrides(getGameRuleSet(view)).then(setOverrides);
  }, [view.last_turn]);
  return <OverridesContext.Provider value={overrides}>{children}</OverridesContext.Provider>;
}
