import "./reference.css";
import { useContext } from "preact/hooks";
import { OverridesContext } from "./overridesContext";

/** Names each house rule or setting of the current game that changes one of `ruleIds`. */
export function OverrideNotes({ ruleIds, omitsEdition }: { ruleIds: string[]; omitsEdition?: boolean }) {
  const overrides = useContext(OverridesContext);
  const notes = [...new Set(ruleIds.flatMap((id) => overrides.get(id) ?? []))].filter(
    ({ editionEffect }) => !(omitsEdition && editionEffect),
  );
  return (
    <>
      {notes.map(({ name, description, rule }) => (
        <span key={name + rule} class="warning override">
          <b>In this game: {name}.</b> {description}{" "}
          <a href={`/rules/${rule}`} target="_blank" rel="noopener">
            {rule}
          </a>
        </span>
      ))}
    </>
  );
}
