import { isSecondEdition } from "../edition/EditionScope";
import { filterByEdition, options } from "../rulesets/ruleData";

/** The factions and rule options of a game. */
export type FeaturesInPlay = readonly string[];

export const baseGame: FeaturesInPlay = ["atreides", "bene-gesserit", "emperor", "fremen", "guild", "harkonnen"];

/** The faction or rule option that the rules with each ID prefix require. The other rules apply to every game. */
const requirementByPrefix: Record<string, string> = {
  ATR: "atreides",
  BG: "bene-gesserit",
  CHOAM: "choam",
  DISC: "discoveries",
  ECARD: "ecaz-moritani-cards",
  ECAZ: "ecaz",
  EMP: "emperor",
  FRE: "fremen",
  GLD: "guild",
  HAR: "harkonnen",
  HOLD: "stronghold-cards",
  HOME: "homeworlds",
  IX: "ixians",
  IXCARD: "ix-cards",
  MOR: "moritani",
  NEXUS: "nexus-cards",
  RCARD: "richese",
  RICH: "richese",
  SE: "second-edition",
  SKILL: "leader-skills",
  TECH: "tech-tokens",
  TLE: "tleilaxu",
};

const secondEditionFeatures = [...baseGame, ...filterByEdition(options, ["second-edition"]).map(({ id }) => id)];

/** Reports whether some game of the edition that `inPlay` names can have the rule. */
export const isRuleInEdition = (ruleId: string, inPlay: FeaturesInPlay) =>
  !isSecondEdition(inPlay) || isRuleInPlay(ruleId, secondEditionFeatures);

export function isRuleInPlay(ruleId: string, inPlay: FeaturesInPlay) {
  const variant = options.find(
    ({ rule, isHouseRule, isInSecondEdition }) => (isHouseRule || isInSecondEdition) && rule === ruleId,
  );
  const requirement = variant?.id ?? requirementByPrefix[ruleId.split("-")[0] ?? ""];
  return requirement === undefined || inPlay.includes(requirement);
}
