import { useContext } from "preact/hooks";
import { Markdown } from "./Markdown";
import { OverrideNotes } from "./OverrideNotes";
import { findEditionOverrides, OverridesContext } from "./overridesContext";
import { findEntry, type RulebookEntry } from "./rulebook";

/** The text of `entry` as it applies in the current game: the edition's changes to it come first. */
export function EntryText({ entry: { anchor, markdown } }: { entry: RulebookEntry }) {
  const overrides = useContext(OverridesContext);
  const replacements = findEditionOverrides(overrides, anchor, "replaced");
  const isVoid = findEditionOverrides(overrides, anchor, "void").length > 0;
  if (replacements.length === 0) {
    return (
      <>
        <OverrideNotes ruleIds={[anchor]} />
        <Markdown source={markdown} />
      </>
    );
  }
  return (
    <>
      {replacements.map(({ rule }) => (
        <Markdown key={rule} source={`${rule}: ${findEntry(rule)?.markdown}`} />
      ))}
      <OverrideNotes ruleIds={[anchor]} omitsEdition />
      {!isVoid && (
        <div class="replaced-rule">
          <p class="eyebrow">First edition: it stands where the above is silent</p>
          <Markdown source={markdown} />
        </div>
      )}
    </>
  );
}
