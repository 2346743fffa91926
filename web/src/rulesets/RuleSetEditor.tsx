import "./rulesets.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RuleSet } from "../api/types";
import { isSecondEdition } from "../edition/EditionScope";
import { Fieldset } from "../ui/controls";
import type { EditorProps } from "./editorProps";
import { AdvancedPartEditor, FactionPoolEditor, HouseRuleEditor, OptionList } from "./OptionEditors";
import { PresetPicker } from "./PresetPicker";
import { SavedRuleSetList } from "./RuleSetLibrary";
import { RulePageLink } from "./RuleSetSummary";
import { options } from "./ruleData";
import { DeckEditor, VictoryEditor } from "./SettingEditors";
import { StartEditor } from "./StartEditor";
import { editionVariantDescriptions, moduleDescriptions } from "./texts";

/** A disclosure whose content is rendered only while it is open. `changeCount` is shown beside the title. */
function Section({
  title,
  changeCount,
  children,
}: {
  title: string;
  changeCount?: number;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        {!!changeCount && <span class="badge">{changeCount}</span>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

function SecondEditionOptions(editorProps: EditorProps) {
  return (
    <Fieldset class="rule-group" legend="Optional rules of the Second Edition" legendClass="eyebrow">
      <OptionList descriptions={editionVariantDescriptions} {...editorProps} />
      <p class="muted">
        This edition has six factions, and a setup and decks of its own, so the expansions and most house rules are not
        offered. <RulePageLink id="SE-3" />{" "}
        <a href="/learn/second-edition" target="_blank" rel="noopener">
          See what has changed
        </a>
      </p>
    </Fieldset>
  );
}

const countSetValues = (...records: (object | undefined)[]) =>
  records.flatMap((record) => Object.values(record ?? {})).filter((value) => value !== undefined).length;

interface Props extends EditorProps {
  /** Called instead of `onChange` for a preset or a saved rule set. */
  onReplace?: (ruleSet: RuleSet) => void;
  /** Controls to show below the first presets. */
  children?: ComponentChildren;
}

/** The form for a rule set: presets first, then every option and setting. It needs no table, and validates nothing. */
export function RuleSetEditor({ onReplace, children, ...editorProps }: Props) {
  const { ruleSet } = editorProps;
  const replacementProps = { ruleSet, onChange: onReplace ?? editorProps.onChange };
  const isFirstEdition = !isSecondEdition(ruleSet.rules);
  const houseRuleCount = options.filter(({ id, isHouseRule }) => isHouseRule && ruleSet.rules.includes(id)).length;
  return (
    <div class="stack rule-set-editor">
      <PresetPicker group="featured" {...replacementProps} />
      <SavedRuleSetList {...replacementProps} />
      {!isFirstEdition && <SecondEditionOptions {...editorProps} />}
      {children}
      <Section title="Tournaments and themed games">
        <PresetPicker group="tournament" {...replacementProps} />
        <PresetPicker group="themed" {...replacementProps} />
      </Section>
      <Section title={isFirstEdition ? "Factions and modules" : "Factions"}>
        <FactionPoolEditor {...editorProps} />
        <div>
          <OptionList descriptions={moduleDescriptions} {...editorProps} />
        </div>
      </Section>
      <Section title="House rules" changeCount={houseRuleCount}>
        <HouseRuleEditor {...editorProps} />
      </Section>
      <Section title="Length and victory" changeCount={countSetValues([ruleSet.last_turn], ruleSet.strongholds_to_win)}>
        <VictoryEditor {...editorProps} />
      </Section>
      {isFirstEdition && (
        <>
          <Section title="Starting spice and forces" changeCount={countSetValues(ruleSet.start)}>
            <StartEditor {...editorProps} />
          </Section>
          <Section title="Decks" changeCount={countSetValues(ruleSet.treachery_cards, ruleSet.spice_cards)}>
            <DeckEditor {...editorProps} />
          </Section>
        </>
      )}
      {ruleSet.rules.includes("advanced") && (
        <Section title="Parts of the Advanced game" changeCount={ruleSet.advanced_without?.length}>
          <AdvancedPartEditor {...editorProps} />
        </Section>
      )}
    </div>
  );
}
