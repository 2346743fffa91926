import { expect, test } from "vitest";
import type { RuleSet } from "../api/types";
import { findOverrides } from "./overrides";
import { findPreset, options, presets } from "./ruleData";
import { isSameRuleSet } from "./ruleSet";
import { buildRuleSetPath, parseRuleSetFragment } from "./ruleSetLink";
import { listRulesInForce } from "./rulesInForce";
import { optionDescriptions, presetDescriptions } from "./texts";

const ruleSet: RuleSet = {
  rules: ["advanced", "shield-wall-stronghold"],
  factions: ["guild", "fremen"],
  last_turn: 6,
  start: { guild: { spice: 0, forces: {} } },
  treachery_cards: { amal: 0, karama: 5 },
  advanced_without: ["worthless-karama"],
};

test("every option and every preset without a theme has a sentence", () => {
  expect(Object.keys(optionDescriptions).toSorted()).toEqual(options.map(({ id }) => id).toSorted());
  const generalPresetIds = presets.filter(({ isThemed }) => !isThemed).map(({ id }) => id);
  expect(Object.keys(presetDescriptions).toSorted()).toEqual(generalPresetIds.toSorted());
});

test("HOUSE-44 a themed game is recognized by its factions", () => {
  const factions = ["tleilaxu", "richese", "moritani", "ixians", "fremen", "ecaz"];
  expect(findPreset({ rules: ["advanced"], factions })?.name).toBe("Amtal Rule");
  expect(findPreset({ rules: ["advanced"], factions: factions.slice(1) })?.name).toBe("Advanced");
  expect(findPreset(ruleSet)).toBeUndefined();
});

test("a link keeps the name and every setting, zeros and an empty placement included", () => {
  const name = "Tuesday & «friends» #1";
  const actual = parseRuleSetFragment(new URL(buildRuleSetPath(name, ruleSet), "https://arrakis.test").hash);
  expect(actual).toEqual({ name, ruleSet });
  expect(() => parseRuleSetFragment("#set=%7B%22rul")).toThrow("incomplete");
});

test("rule sets are equal whatever their order and their empty settings", () => {
  const reordered = { ...ruleSet, factions: ["fremen", "guild"], spice_cards: {}, strongholds_to_win: {} };
  expect(isSameRuleSet(ruleSet, reordered)).toBe(true);
  expect(isSameRuleSet(ruleSet, { ...ruleSet, treachery_cards: { karama: 5 } })).toBe(false);
});

test("the settings in force are described with their values", () => {
  expect(
    listRulesInForce(ruleSet)
      .map(({ description }) => description)
      .slice(2, 5),
  ).toEqual(["The game ends after turn 6.", "0 spice, all forces in reserve.", "no Amal, 5 × Karama."]);
});

test.each([
  ["WIN-1", ["HOUSE-2"]],
  ["WIN-6", ["HOUSE-39"]],
  ["WIN-7", ["HOUSE-2", "HOUSE-39"]],
  ["BG-9", ["HOUSE-47"]],
  ["BG-8", undefined],
])("HOUSE-1 %s is overridden by %s", (id, expected) => {
  expect(
    findOverrides(ruleSet)
      .get(id)
      ?.map(({ rule }) => rule),
  ).toEqual(expected);
});
