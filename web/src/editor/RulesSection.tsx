import { useState } from "preact/hooks";
import { CheckedRuleSetEditor } from "../rulesets/CheckedRuleSetEditor";
import { getRuleSet, setRuleSet } from "./position";
import type { SectionProps } from "./useEditedScenario";

/** The lobby's rule editor. The factions that it allows include those that are seated. */
export function RulesSection({ scenario, onChange }: SectionProps) {
  const [allowedFactions, setAllowedFactions] = useState<string[]>([]);
  const seatedFactions = Object.keys(scenario.position.factions);
  return (
    <CheckedRuleSetEditor
      ruleSet={getRuleSet(scenario, [...new Set([...allowedFactions, ...seatedFactions])])}
      onChange={(ruleSet) => {
        setAllowedFactions(ruleSet.factions);
        onChange(setRuleSet(scenario, ruleSet));
      }}
    />
  );
}
