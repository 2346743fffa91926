import type { RuleSet, Settings } from "../api/types";
import { findPreset, listEditionFactions } from "../rulesets/ruleData";
import { extractRuleSet } from "../rulesets/ruleSet";

/** Returns `change`, with every faction allowed if the table would otherwise have too few to deal. */
export function addFactionsIfNeeded(settings: Settings, change: Partial<Settings>): Partial<Settings> {
  const { seats, deal, factions, rules } = { ...settings, ...change };
  const dealtCount = seats * (deal === "intrigue" ? 2 : 1);
  return factions.length < dealtCount ? { ...change, factions: listEditionFactions(rules) } : change;
}

/**
 * Returns the change that replaces the rule set with `ruleSet`. If that has fewer factions than the table has seats, a preset
 * without a theme gains factions if its edition has enough, and any other rule set takes seats away.
 */
export function replaceRuleSet(settings: Settings, ruleSet: RuleSet): Partial<Settings> {
  const change = extractRuleSet(ruleSet);
  const canGainFactions = listEditionFactions(ruleSet.rules).length >= settings.seats;
  if (findPreset(ruleSet)?.isThemed === false && canGainFactions) return addFactionsIfNeeded(settings, change);
  return { ...change, seats: Math.min(settings.seats, ruleSet.factions.length) };
}
