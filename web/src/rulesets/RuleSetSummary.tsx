import "./rulesets.css";
import type { RuleSet } from "../api/types";
import { listRulesInForce, type RuleInForce } from "./rulesInForce";

/** A link to rule `id` in the reference. It opens another tab, so that the lobby or the game stays open. */
export function RulePageLink({ id }: { id: string }) {
  return (
    <a class="rule-page-link" href={`/rules/${id}`} target="_blank" rel="noopener">
      {id}
    </a>
  );
}

function RuleList({ rules }: { rules: RuleInForce[] }) {
  return (
    <ul class="rule-list">
      {rules.map(({ name, description, rule }) => (
        <li key={name}>
          <b>{name}</b> <span class="muted">{description}</span> <RulePageLink id={rule} />
        </li>
      ))}
    </ul>
  );
}

/** Lists every module, house rule and setting of `ruleSet`, each with one sentence and a link to its rule. */
export function RuleSetSummary({ ruleSet }: { ruleSet: RuleSet }) {
  const rules = listRulesInForce(ruleSet);
  const modules = rules.filter(({ isHouseRule }) => !isHouseRule);
  const houseRules = rules.filter(({ isHouseRule }) => isHouseRule);
  return (
    <>
      {modules.length > 0 ? <RuleList rules={modules} /> : <p>The Basic game.</p>}
      <h3 class="eyebrow">House rules and settings</h3>
      {houseRules.length > 0 ? (
        <RuleList rules={houseRules} />
      ) : (
        <p class="muted">None: the game is played as printed.</p>
      )}
    </>
  );
}
