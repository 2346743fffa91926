import type { BlockedRules, RuleSet } from "../api/types";

/** The props of the rule set editor and of each of its sections. */
export interface EditorProps {
  ruleSet: RuleSet;
  /** The server's reason for each single change that it would refuse. */
  blocked?: BlockedRules;
  /** Receives the whole changed rule set. */
  onChange: (ruleSet: RuleSet) => void;
}

/** Returns a copy of `record` with `key` set to `value`, or without `key` if `value` is undefined. */
export function replaceEntry<T>(record: Record<string, T> | undefined, key: string, value: T | undefined) {
  const { [key]: _, ...others } = record ?? {};
  return value === undefined ? others : { ...record, [key]: value };
}
