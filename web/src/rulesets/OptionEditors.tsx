import type { ComponentChildren } from "preact";
import { FactionName } from "../art/Emblem";
import { toggleMember } from "../move/boardSelection";
import { Fieldset } from "../ui/controls";
import type { EditorProps } from "./editorProps";
import { RulePageLink } from "./RuleSetSummary";
import { advancedParts, filterByEdition, listEditionFactions, options } from "./ruleData";
import { houseRuleGroups } from "./texts";

interface CheckboxProps {
  name: string;
  isChecked: boolean;
  /** Why it cannot be switched. */
  blockedReason?: string;
  onToggle: () => void;
  children?: ComponentChildren;
}

function RuleCheckbox({ name, isChecked, blockedReason, onToggle, children }: CheckboxProps) {
  return (
    <label class="rule-option">
      <input type="checkbox" checked={isChecked} disabled={!!blockedReason} onChange={onToggle} />
      <span>
        {name} {children}
        {blockedReason && <small class="blocked-reason">{blockedReason}</small>}
      </span>
    </label>
  );
}

/** One checkbox for each rule option that is a key of `descriptions`. */
export function OptionList({
  descriptions,
  ruleSet,
  blocked,
  onChange,
}: EditorProps & { descriptions: Record<string, string> }) {
  return (
    <>
      {filterByEdition(options, ruleSet.rules)
        .filter(({ id }) => id in descriptions)
        .map(({ id, name, rule }) => (
          <RuleCheckbox
            key={id}
            name={name}
            isChecked={ruleSet.rules.includes(id)}
            blockedReason={blocked?.rules[id]}
            onToggle={() => onChange({ ...ruleSet, rules: toggleMember(ruleSet.rules, id) })}
          >
            <small class="muted">
              {descriptions[id]} <RulePageLink id={rule} />
            </small>
          </RuleCheckbox>
        ))}
    </>
  );
}

export function HouseRuleEditor(editorProps: EditorProps) {
  const { rules } = editorProps.ruleSet;
  const allowedOptions = filterByEdition(options, rules);
  const groups = Object.entries(houseRuleGroups).filter(([, group]) => allowedOptions.some(({ id }) => id in group));
  return (
    <>
      {groups.map(([title, descriptions]) => (
        <Fieldset key={title} class="rule-group" legend={title} legendClass="eyebrow">
          <OptionList descriptions={descriptions} {...editorProps} />
        </Fieldset>
      ))}
    </>
  );
}

export function FactionPoolEditor({ ruleSet, blocked, onChange }: EditorProps) {
  return (
    <div class="row">
      {listEditionFactions(ruleSet.rules).map((faction) => (
        <button
          key={faction}
          type="button"
          class="chip"
          aria-pressed={ruleSet.factions.includes(faction)}
          title={blocked?.factions[faction]}
          onClick={() => onChange({ ...ruleSet, factions: toggleMember(ruleSet.factions, faction) })}
        >
          <FactionName faction={faction} />
        </button>
      ))}
    </div>
  );
}

export function AdvancedPartEditor({ ruleSet, blocked, onChange }: EditorProps) {
  const omittedParts = ruleSet.advanced_without ?? [];
  return (
    <>
      <p class="muted">
        A part that you switch off is played as in the Basic game. <RulePageLink id="HOUSE-47" />
      </p>
      <div class="setting-grid">
        {advancedParts.map(({ id, name }) => (
          <RuleCheckbox
            key={id}
            name={name}
            isChecked={!omittedParts.includes(id)}
            blockedReason={blocked?.advanced_without[id]}
            onToggle={() => onChange({ ...ruleSet, advanced_without: toggleMember(omittedParts, id) })}
          />
        ))}
      </div>
    </>
  );
}
