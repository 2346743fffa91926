import type { RuleSet } from "../api/types";
import { isSecondEdition } from "../edition/EditionScope";
import type { Overrides } from "../reference/overridesContext";
import { findEntry, listCitedRuleIds } from "../reference/rulebook";
import { listEditionOverrides } from "../secondEdition/overrides";
import { listRulesInForce, type RuleInForce } from "./rulesInForce";

/** Returns the cell of HOUSE-47's table that belongs to `part`. A row may list several parts, separated by semicolons. */
function findPartCitations(markdown: string, part: string) {
  const row = markdown.split("\n").find((line) => line.startsWith("|") && line.includes(`\`${part}\``)) ?? "";
  const [, parts = [], citations = []] = row.split("|").map((cell) => cell.split(";"));
  return citations[parts.findIndex((name) => name.includes(`\`${part}\``))] ?? "";
}

/** A house rule overrides the rules that it cites (HOUSE-1). */
function listOverriddenRuleIds({ rule, omittedPart }: RuleInForce) {
  const markdown = findEntry(rule)?.markdown ?? "";
  const citedIds = listCitedRuleIds(omittedPart ? findPartCitations(markdown, omittedPart) : markdown);
  return citedIds.filter((id) => !id.startsWith("HOUSE-"));
}

/** Maps the ID of each rule that `ruleSet` changes to the house rules and settings that change it. */
export function findOverrides(ruleSet: RuleSet): Overrides {
  const houseRuleOverrides = listRulesInForce(ruleSet)
    .filter(({ isHouseRule }) => isHouseRule)
    .flatMap((override) => listOverriddenRuleIds(override).map((id) => ({ id, override })));
  const allOverrides = [
    ...houseRuleOverrides,
    ...(isSecondEdition(ruleSet.rules) ? listEditionOverrides(ruleSet.rules) : []),
  ];
  const overridesById = new Map<string, RuleInForce[]>();
  for (const { id, override } of allOverrides) {
    overridesById.set(id, [...new Set(overridesById.get(id)).add(override)]);
  }
  return overridesById;
}
