import type { RuleSet, StartingPieces } from "../api/types";
import { formatCount, getDisplayName } from "../data/catalog";
import { isSecondEdition } from "../edition/EditionScope";
import { advancedParts, factionSheets, options } from "./ruleData";
import { optionDescriptions } from "./texts";

/** A rule option or a setting that a game uses. */
export interface RuleInForce {
  name: string;
  description: string;
  /** The ID of the rule that defines it. */
  rule: string;
  /** Whether it changes the printed game. */
  isHouseRule: boolean;
  /** For a part of the Advanced game that is left out, its ID. */
  omittedPart?: string;
  /** For a rule of the Second Edition, what it does to the rule that it overrides. */
  editionEffect?: "replaced" | "void";
}

function describeStartingPieces(faction: string, { spice, forces, elite }: StartingPieces) {
  const eliteName = factionSheets.find(({ id }) => id === faction)?.eliteName;
  const listPlacements = (counts: Record<string, number> = {}, formatUnits: (count: number) => string) =>
    Object.entries(counts).flatMap(([location, count]) =>
      count ? `${formatUnits(count)} in ${getDisplayName(location)}` : [],
    );
  const placements = [
    ...listPlacements(forces, (count) => formatCount(count, "force")),
    ...listPlacements(elite, (count) => `${count} ${eliteName}`),
  ];
  if ((forces || elite) && placements.length === 0) placements.push("all forces in reserve");
  return [...(typeof spice === "number" ? [`${spice} spice`] : []), ...placements].join(", ");
}

const describeCopies = (copies: Record<string, number> = {}) =>
  Object.entries(copies)
    .map(([card, count]) => `${count || "no"}${count ? " ×" : ""} ${getDisplayName(card)}`)
    .join(", ");

function listSettings(ruleSet: RuleSet): RuleInForce[] {
  const { last_turn, strongholds_to_win: { alone, allied } = {}, start = {}, advanced_without = [] } = ruleSet;
  const strongholdCounts = [alone && `${alone} alone`, allied && `${allied} with an ally`].filter(Boolean);
  const settings = [
    { name: "Last turn", rule: "HOUSE-39", description: last_turn ? `The game ends after turn ${last_turn}` : "" },
    { name: "Strongholds to win", rule: "HOUSE-42", description: strongholdCounts.join(", ") },
    ...Object.entries(start).map(([faction, pieces]) => ({
      name: `Start of ${getDisplayName(faction)}`,
      rule: "HOUSE-40",
      description: describeStartingPieces(faction, pieces),
    })),
    { name: "Treachery deck", rule: "HOUSE-41", description: describeCopies(ruleSet.treachery_cards) },
    { name: "Spice deck", rule: "HOUSE-41", description: describeCopies(ruleSet.spice_cards) },
    ...advancedParts
      .filter(({ id }) => advanced_without.includes(id))
      .map(({ id, name }) => ({ name, rule: "HOUSE-47", description: "Played as in the Basic game", omittedPart: id })),
  ];
  return settings
    .filter(({ description }) => description)
    .map((setting) => ({ ...setting, description: `${setting.description}.`, isHouseRule: true }));
}

/** Lists the options of `ruleSet` in their declared order, and then its settings. */
export const listRulesInForce = (ruleSet: RuleSet): RuleInForce[] => [
  ...options
    .filter(({ id }) => ruleSet.rules.includes(id))
    .map(({ id, name, rule, isHouseRule }) => ({ name, rule, isHouseRule, description: optionDescriptions[id] ?? "" })),
  ...listSettings(ruleSet),
];

/** Whether `ruleSet` replaces any rule of the first edition. */
export const changesPrintedRules = (ruleSet: RuleSet) =>
  isSecondEdition(ruleSet.rules) || listRulesInForce(ruleSet).some(({ isHouseRule }) => isHouseRule);
