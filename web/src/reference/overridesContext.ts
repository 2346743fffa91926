import { createContext } from "preact";
import type { RuleInForce } from "../rulesets/rulesInForce";

/** The house rules and settings that change each rule in one game, by rule ID. */
export type Overrides = ReadonlyMap<string, RuleInForce[]>;

export const noOverrides: Overrides = new Map();

/** Returns the overrides of rule `id` by which the edition has `effect` on it. */
export const findEditionOverrides = (overrides: Overrides, id: string, effect: RuleInForce["editionEffect"]) =>
  (overrides.get(id) ?? []).filter(({ editionEffect }) => editionEffect === effect);

/** The overrides of the game whose rules are being read. */
export const OverridesContext = createContext(noOverrides);
