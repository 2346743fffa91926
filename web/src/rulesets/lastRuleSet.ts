import type { RuleSet } from "../api/types";
import { createStoredSignal } from "../ui/storedSignal";

/** The rule set that the player last chose as a host. A new table starts with it. */
export const lastRuleSet = createStoredSignal<RuleSet | null>("lastRuleSet", null);
