import { useEffect, useRef, useState } from "preact/hooks";
import type { BlockedRules, RuleSet } from "../api/types";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { checkRuleSet } from "./checkRuleSet";
import { RuleSetEditor } from "./RuleSetEditor";
import { serializeRuleSet } from "./ruleSet";

interface Props {
  ruleSet: RuleSet;
  /** The number of seats that the rules must serve. */
  seatCount?: number;
  /** Receives only rule sets that the server has accepted. */
  onChange: (ruleSet: RuleSet) => void;
}

/** A rule set editor for use without a table. It asks the server about each change. */
export function CheckedRuleSetEditor({ ruleSet, seatCount, onChange }: Props) {
  const [runRequest, failure] = useRequest();
  const [blocked, setBlocked] = useState<BlockedRules>();
  // Shown until the server has answered, so that a second change builds on the first.
  const [pendingRuleSet, setPendingRuleSet] = useState<RuleSet>();
  const latestRuleSet = useRef<RuleSet>(undefined);

  async function submitRuleSet(candidate: RuleSet) {
    latestRuleSet.current = candidate;
    setPendingRuleSet(candidate);
    await runRequest(async () => {
      const newBlocked = await checkRuleSet(candidate, seatCount);
      if (latestRuleSet.current !== candidate) return;
      setBlocked(newBlocked);
      if (candidate !== ruleSet) onChange(candidate);
    });
    if (latestRuleSet.current === candidate) setPendingRuleSet(undefined);
  }

  useEffect(() => {
    submitRuleSet(pendingRuleSet ?? ruleSet);
  }, [seatCount, serializeRuleSet(ruleSet)]);
  return (
    <div class="stack long-form">
      <RuleSetEditor ruleSet={pendingRuleSet ?? ruleSet} blocked={blocked} onChange={submitRuleSet} />
      <RefusalMessage content={failure} />
    </div>
  );
}
