import { Field } from "../ui/controls";

interface Props {
  label: string;
  value: number | undefined;
  min?: number;
  max: number;
  /** The text of the option that stands for undefined. */
  unsetLabel?: string;
  onChange: (value: number | undefined) => void;
}

/** A labelled menu of the integers from `min` to `max`, or no value. */
export function NumberSelect({ label, value, min = 0, max, unsetLabel = "As printed", onChange }: Props) {
  return (
    <Field label={label}>
      <select
        value={value ?? ""}
        data-set={value !== undefined}
        onChange={({ currentTarget }) => onChange(currentTarget.value ? Number(currentTarget.value) : undefined)}
      >
        <option value="">{unsetLabel}</option>
        {Array.from({ length: max - min + 1 }, (_, i) => (
          <option key={i} value={min + i}>
            {min + i}
          </option>
        ))}
      </select>
    </Field>
  );
}
