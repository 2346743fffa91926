import type { ComponentChildren } from "preact";
import type { View } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { SaveAndShareForm } from "./RuleSetLibrary";
import { RuleSetSummary } from "./RuleSetSummary";
import { findPreset } from "./ruleData";
import { getGameRuleSet } from "./ruleSet";

/** Lists the rules of the game in `view`. `children` are the customs of its table. */
export function RulesInForceDialog({
  view,
  onClose,
  children,
}: {
  view: View;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const ruleSet = getGameRuleSet(view);
  const preset = findPreset(ruleSet);
  return (
    <Dialog title={preset ? `Rules in force: ${preset.name}` : "Rules in force"} onClose={onClose}>
      <div class="stack">
        <a class="btn" href="/rules" target="_blank" rel="noopener">
          Read or search all the rules
        </a>
        <RuleSetSummary ruleSet={ruleSet} />
        {children}
        <details>
          <summary>Save or share these rules</summary>
          <SaveAndShareForm ruleSet={ruleSet} />
        </details>
      </div>
    </Dialog>
  );
}
