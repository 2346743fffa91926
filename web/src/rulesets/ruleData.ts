import type { RuleSet } from "../api/types";
import ruleData from "../data/rules.json";
import { isSecondEdition } from "../edition/EditionScope";
import { isSameRuleSet } from "./ruleSet";

export interface Preset {
  id: string;
  name: string;
  /** Whether it is a game for exactly its factions. */
  isThemed: boolean;
  ruleSet: RuleSet;
}

export const { options, advancedParts, factionSheets, treacheryCopyLimits, spiceCopyLimits, limits } = ruleData;
export const presets: Preset[] = ruleData.presets;
export const allFactions = factionSheets.map(({ id }) => id);

/** Returns those of `items`, which are options or factions, that the edition selected by `rules` allows. */
export const filterByEdition = <Item extends { isInSecondEdition: boolean }>(items: Item[], rules: string[]) =>
  items.filter(({ isInSecondEdition }) => isInSecondEdition || !isSecondEdition(rules));

/** Returns the factions of the edition that `rules` select. */
export const listEditionFactions = (rules: string[]) => filterByEdition(factionSheets, rules).map(({ id }) => id);

/** Returns the preset that equals `ruleSet`, or else one without a theme that differs only in its factions. */
export const findPreset = (ruleSet: RuleSet) =>
  presets.find((preset) => isSameRuleSet(preset.ruleSet, ruleSet)) ??
  presets.find(
    (preset) => !preset.isThemed && isSameRuleSet({ ...preset.ruleSet, factions: ruleSet.factions }, ruleSet),
  );
