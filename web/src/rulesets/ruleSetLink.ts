import { ApiError } from "../api/apiError";
import type { RuleSet } from "../api/types";
import { extractRuleSet } from "./ruleSet";

/** Returns the path of the page that shows `ruleSet`. The whole set is in the fragment, so no server stores it. */
export function buildRuleSetPath(name: string, ruleSet: RuleSet) {
  const parameters = new URLSearchParams({ ...(name && { name }), set: JSON.stringify(extractRuleSet(ruleSet)) });
  return `/rule-set#${parameters}`;
}

/**
 * Reads the URL fragment of such a path. The rule set is not validated, and is undefined if the fragment has none.
 * Throws an ApiError if it is not JSON.
 */
export function parseRuleSetFragment(fragment: string): { name: string; ruleSet?: RuleSet } {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const [name, json] = [parameters.get("name") ?? "", parameters.get("set")];
  try {
    return json === null ? { name } : { name, ruleSet: { rules: [], factions: [], ...JSON.parse(json) } };
  } catch {
    throw new ApiError("This link is incomplete. Ask for it again, and copy all of it.");
  }
}
