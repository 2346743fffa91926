import { useState } from "preact/hooks";
import { getDisplayName } from "../data/catalog";
import { Field, Fieldset } from "../ui/controls";
import { SelectField, SelectOptions, toNamedOptions } from "../ui/SelectField";

interface CountFieldProps {
  label: string;
  value: number | undefined;
  max?: number;
  onChange: (value: number) => void;
}

/** A field for a whole number from 0 to `max`. Empty means 0. */
export function CountField({ label, value, max = 99, onChange }: CountFieldProps) {
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        min={0}
        max={max}
        placeholder="0"
        value={value || ""}
        onInput={({ currentTarget }) => onChange(Math.min(max, Math.max(0, Math.trunc(+currentTarget.value))))}
      />
    </Field>
  );
}

interface NameSelectProps {
  label: string;
  ids: readonly string[];
  value?: string | null;
  /** The text of the option that stands for undefined. Without it there is no such option. */
  unsetLabel?: string;
  onChange: (id: string | undefined) => void;
}

export function NameSelect({ label, ids, value, unsetLabel, onChange }: NameSelectProps) {
  return (
    <SelectField
      label={label}
      options={toNamedOptions(ids)}
      emptyName={unsetLabel}
      value={value ?? ""}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}

export const sortByName = (ids: readonly string[]) =>
  ids.toSorted((a, b) => getDisplayName(a).localeCompare(getDisplayName(b), "en", { numeric: true }));

interface PieceListProps {
  label: string;
  ids: string[] | undefined;
  candidateIds: readonly string[] | undefined;
  onAdd: (id: string) => void;
  onRemove: (id: string) => void;
}

/** A list of named pieces, with a menu and a button to add one. Browsing the menu by keyboard adds nothing. */
export function PieceList({ label, ids = [], candidateIds = [], onAdd, onRemove }: PieceListProps) {
  const [selectedId, setSelectedId] = useState("");
  const options = sortByName(candidateIds);
  const addedId = options.includes(selectedId) ? selectedId : options[0];
  return (
    <Fieldset class="row" legend={label} legendClass="muted">
      {ids.map((id, index) => (
        <button key={index} type="button" class="chip" onClick={() => onRemove(id)}>
          <span class="sr-only">Remove </span>
          {getDisplayName(id)} <span aria-hidden="true">✕</span>
        </button>
      ))}
      {addedId && (
        <span class="piece-adder">
          <select
            aria-label={`To add to ${label}`}
            value={addedId}
            onChange={({ currentTarget }) => setSelectedId(currentTarget.value)}
          >
            <SelectOptions options={toNamedOptions(options)} />
          </select>
          <button type="button" class="btn small" data-repeatable onClick={() => onAdd(addedId)}>
            Add
          </button>
        </span>
      )}
    </Fieldset>
  );
}
