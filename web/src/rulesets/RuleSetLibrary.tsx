import "./rulesets.css";
import { useState } from "preact/hooks";
import { getServerInfo } from "../api/about";
import type { RuleSet } from "../api/types";
import { CopyableText, createSubmitHandler, Field, Fieldset } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import type { EditorProps } from "./editorProps";
import { extractRuleSet, isSameRuleSet } from "./ruleSet";
import { buildRuleSetPath } from "./ruleSetLink";
import { deleteRuleSet, isSameName, maxRuleSetNameLength, saveRuleSet, useSavedRuleSets } from "./savedRuleSets";

/** One button for each of the player's saved rule sets. */
export function SavedRuleSetList({ ruleSet, onChange }: EditorProps) {
  const savedRuleSets = useSavedRuleSets();
  if (savedRuleSets.length === 0) return null;
  return (
    <Fieldset class="row chips" legend="Your saved rules" legendClass="muted">
      {savedRuleSets.map(({ name, rule_set: saved }) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={isSameRuleSet(saved, ruleSet)}
          onClick={() => onChange(extractRuleSet(saved))}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </Fieldset>
  );
}

/** Saves `ruleSet` under a name or deletes it, and shows the link that shares it. */
export function SaveAndShareForm({ ruleSet, suggestedName = "" }: { ruleSet: RuleSet; suggestedName?: string }) {
  const [typedName, setTypedName] = useState<string>();
  const [runRequest, failure] = useRequest();
  const savedRuleSets = useSavedRuleSets();
  const equalSets = savedRuleSets.filter((saved) => isSameRuleSet(saved.rule_set, ruleSet));
  const name = typedName ?? equalSets[0]?.name ?? suggestedName;
  const isSaved = equalSets.some((saved) => saved.name === name.trim());
  const url = (getServerInfo()?.url ?? location.origin) + buildRuleSetPath(name.trim(), ruleSet);
  const toggleSaved = () => {
    setTypedName(name);
    runRequest(() => (isSaved ? deleteRuleSet(name) : saveRuleSet(name, ruleSet)));
  };
  return (
    <div class="stack">
      <form class="row save-rules" onSubmit={createSubmitHandler(() => isSaved || toggleSaved())}>
        <Field label="Name for these rules">
          <input
            required
            pattern=".*\S.*"
            maxLength={maxRuleSetNameLength}
            value={name}
            onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
          />
        </Field>
        <button type="submit" class="btn" disabled={isSaved}>
          {isSaved ? "Saved" : savedRuleSets.some((saved) => isSameName(saved.name, name)) ? "Replace" : "Save"}
        </button>
        {isSaved && (
          <button type="button" class="btn danger" onClick={toggleSaved}>
            Delete
          </button>
        )}
      </form>
      <RefusalMessage content={failure} />
      <CopyableText label="Share these rules by link" value={url} />
    </div>
  );
}
