import type { RuleSet, View } from "../api/types";

/** The engine's settings: the fields of a rule set other than its options and factions. */
const settingKeys = [
  "last_turn",
  "strongholds_to_win",
  "start",
  "treachery_cards",
  "spice_cards",
  "advanced_without",
] as const satisfies (keyof RuleSet)[];

const isEmptyValue = (value: unknown) =>
  value === undefined || (typeof value === "object" && Object.values(value ?? {}).every(isEmptyValue));

/**
 * Returns the rule set within `source`, such as a table's settings. A setting that is absent or empty is present as
 * undefined, so that spreading the result over other settings clears it.
 */
export function extractRuleSet(source: RuleSet): RuleSet {
  // In `start`, an empty placement means that all forces are in reserve.
  const isUnset = (key: (typeof settingKeys)[number]) =>
    key === "start" ? Object.keys(source.start ?? {}).length === 0 : isEmptyValue(source[key]);
  const settings = settingKeys.map((key) => [key, isUnset(key) ? undefined : source[key]]);
  return { rules: source.rules, factions: source.factions, ...Object.fromEntries(settings) };
}

/** Serializes `ruleSet` with its lists and keys sorted, so that equal rule sets give equal strings. */
export const serializeRuleSet = (ruleSet: RuleSet) =>
  JSON.stringify(extractRuleSet(ruleSet), (_, value) => {
    if (Array.isArray(value)) return value.toSorted();
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });

export const isSameRuleSet = (a: RuleSet, b: RuleSet) => serializeRuleSet(a) === serializeRuleSet(b);

export const getGameRuleSet = ({ rules, factions, settings }: View): RuleSet => ({
  rules,
  factions: Object.keys(factions),
  ...settings,
});
