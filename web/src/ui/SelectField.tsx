import { getDisplayName } from "../data/catalog";
import { Field } from "./controls";

export type SelectOption = [value: string | number, name: string];

/** Returns an option for each of `ids`, with its name for players. */
export const toNamedOptions = (ids: readonly string[], formatId: (id: string) => string = getDisplayName) =>
  ids.map((id): SelectOption => [id, formatId(id)]);

/** The options of a select. `emptyName`, if set, is the name of a first option whose value is empty. */
export function SelectOptions({ options, emptyName }: { options: SelectOption[]; emptyName?: string }) {
  return (
    <>
      {emptyName && <option value="">{emptyName}</option>}
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </>
  );
}

interface Props {
  label: string;
  options: SelectOption[];
  emptyName?: string;
  isRequired?: boolean;
  value: string | number;
  onChange: (value: string) => void;
}

/** A controlled select under its label. */
export function SelectField({ label, options, emptyName, isRequired, value, onChange }: Props) {
  return (
    <Field label={label}>
      <select required={isRequired} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <SelectOptions options={options} emptyName={emptyName} />
      </select>
    </Field>
  );
}
