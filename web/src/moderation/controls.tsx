import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LocationPicker } from "../board/ClickTargets";
import { markPicker } from "../board/mapMarks";
import { createSubmitHandler } from "../ui/controls";
import { SelectField, toNamedOptions } from "../ui/SelectField";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

interface IdSelectProps {
  label: string;
  ids: string[];
  value: string;
  onChange: (id: string) => void;
  placeholder?: string;
  formatId?: (id: string) => string;
}

/** A required choice among `ids`. It shows `placeholder` while `value` is not one of them. */
export function IdSelect({ label, ids, value, onChange, placeholder = "Choose", formatId }: IdSelectProps) {
  return (
    <SelectField
      isRequired
      label={label}
      options={toNamedOptions(ids, formatId)}
      emptyName={placeholder}
      value={ids.includes(value) ? value : ""}
      onChange={onChange}
    />
  );
}

/** Sends clicks on the board to `picker` while the calling component is mounted. */
export function useBoardPicker(picker: LocationPicker) {
  useEffect(() => {
    markPicker.value = picker;
    return () => {
      markPicker.value = undefined;
    };
  });
}

interface RulingFormProps {
  submitLabel: string;
  /** The status text after `onSubmit` has succeeded. */
  successText: string;
  /** If set, the form asks for a reason, and suggests these. */
  suggestedReasons?: string[];
  onSubmit: (reason: string) => Promise<unknown>;
  children: ComponentChildren;
}

/** The form of one moderator's action. A double click submits it once. */
export function RulingForm({ submitLabel, successText, suggestedReasons, onSubmit, children }: RulingFormProps) {
  const [reason, setReason] = useState("");
  const [hasSucceeded, setHasSucceeded] = useState(false);
  const [runRequest, failure] = useExclusiveRequest();
  async function submit() {
    setHasSucceeded(false);
    await onSubmit(reason);
    setReason("");
    setHasSucceeded(true);
  }
  return (
    <form class="stack" onSubmit={createSubmitHandler(() => runRequest(submit))} onInput={() => setHasSucceeded(false)}>
      {children}
      {suggestedReasons && (
        <div class="row">
          {suggestedReasons.map((suggestion) => (
            <button
              key={suggestion}
              type="button"
              class="chip"
              aria-pressed={suggestion === reason}
              onClick={() => setReason(suggestion)}
            >
              {suggestion}
            </button>
          ))}
        </div>
      )}
      <div class="stack submit">
        <RefusalMessage content={failure} />
        {hasSucceeded && <p role="status">{successText}</p>}
        <div class="row">
          {suggestedReasons && (
            <input
              aria-label="Reason"
              placeholder="Reason, for everyone"
              autocomplete="off"
              required
              value={reason}
              onInput={({ currentTarget }) => setReason(currentTarget.value)}
            />
          )}
          <button type="submit" class="btn primary">
            {submitLabel}
          </button>
        </div>
      </div>
    </form>
  );
}
