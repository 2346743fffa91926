import { api, unwrapResponse } from "../api/client";
import type { RuleSet } from "../api/types";

/** Returns the changes to `ruleSet` that the server would refuse. Rejects with the reason if it is invalid itself. */
export const checkRuleSet = (ruleSet: RuleSet, seatCount?: number) =>
  unwrapResponse(api.POST("/api/rule-sets/check", { body: { rule_set: ruleSet, seats: seatCount } }));
