import { entries, findEntry, listCitedRuleIds } from "../reference/rulebook";
import type { RuleInForce } from "../rulesets/rulesInForce";

/** The rules that classic spice dialing takes out of the Second Edition (SE-89). */
const spiceStrengthRuleIds = ["SE-40", "SE-41", "SE-42", "SE-43", "SE-52", "SE-62", "SE-70", "SE-83", "SE-84"];

const createOverride = (id: string, override: Pick<RuleInForce, "name" | "rule" | "editionEffect">) => ({
  id,
  override: { description: "", isHouseRule: false, ...override },
});

/** Returns the IDs in SE-5. Its second sentence lists those that classic spice dialing restores. */
function listVoidRuleIds(isClassic: boolean) {
  const sentences = findEntry("SE-5")?.markdown.split(". ") ?? [];
  return listCitedRuleIds(sentences.slice(0, isClassic ? 1 : undefined).join(" "));
}

/** Lists the rules that the Second Edition with the options `rules` voids or replaces, as its own page states them. */
export function listEditionOverrides(rules: readonly string[]) {
  const isClassic = rules.includes("classic-spice-dialing");
  const droppedRuleIds = isClassic ? spiceStrengthRuleIds : [];
  const replacements = entries
    .filter(({ anchor }) => anchor.startsWith("SE-") && !droppedRuleIds.includes(anchor))
    .flatMap(({ anchor, markdown }) =>
      listCitedRuleIds(markdown.match(/Replaces [^.]*/g)?.join(" ") ?? "").map((id) =>
        createOverride(id, { name: `Changed by ${anchor}`, rule: anchor, editionEffect: "replaced" }),
      ),
    );
  return [
    ...listVoidRuleIds(isClassic).map((id) =>
      createOverride(id, { name: "Does not apply", rule: "SE-5", editionEffect: "void" }),
    ),
    ...droppedRuleIds.map((id) => createOverride(id, { name: "Does not apply", rule: "SE-89", editionEffect: "void" })),
    ...replacements,
  ];
}
