import "./social.css";
import { useEffect, useMemo } from "preact/hooks";
import type { TableProps } from "../table/commands";
import { Field } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { NotepadDraft } from "./notepadDraft";

/** The seat's private notepad. A pending save completes after it is unmounted. */
export function Notepad({ connection, update }: TableProps) {
  const { you } = update.table;
  const draft = useMemo(() => new NotepadDraft(connection), [connection, you?.seat]);
  useEffect(() => void draft.synchronize(), [draft, you?.notepad, connection.state.value]);
  return (
    <div class="notepad">
      <Field label="Your notepad, which no other player can read">
        <textarea
          rows={4}
          maxLength={5000}
          disabled={!draft.base.value}
          value={draft.text.value}
          onInput={({ currentTarget }) => draft.edit(currentTarget.value)}
          onBlur={() => draft.synchronize()}
        />
      </Field>
      <small class="muted">{draft.base.value && (draft.isSaved ? "Saved" : "Not saved yet")}</small>
      <RefusalMessage content={draft.failure.value} />
    </div>
  );
}
