import { EntryText } from "./EntryText";
import { findEntry } from "./rulebook";

/** The text of rule `id`, such as SHIP-4, with a link to it in the reference. */
export function RuleText({ id }: { id: string }) {
  const entry = findEntry(id);
  if (!entry) return <p class="muted">There is no rule {id}.</p>;
  return (
    <div class="stack">
      <EntryText entry={entry} />
      <a href={`/rules/${entry.anchor}`} target="_blank" rel="noopener">
        Read it in “{entry.page.title}”
      </a>
    </div>
  );
}
