import type { ComponentChildren } from "preact";
import { createSubmitHandler, Field } from "../ui/controls";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

interface Props {
  submitLabel: string;
  onSubmit: (fields: Record<string, string>) => Promise<unknown>;
  /** Whether the button is the main one of its page. */
  primary?: boolean;
  children?: ComponentChildren;
}

/** A form that sends one request at a time, and shows its failure above the button. */
export function RequestForm({ submitLabel, onSubmit, primary = true, children }: Props) {
  const [runRequest, failure] = useExclusiveRequest();
  const handleSubmit = createSubmitHandler((fields) => runRequest(() => onSubmit(fields)));
  // A child, such as the rule editor, may have a form of its own, whose events bubble.
  return (
    <form class="stack" onSubmit={(event) => event.target === event.currentTarget && handleSubmit(event)}>
      {children}
      <RefusalMessage content={failure} />
      <div class="row">
        <button type="submit" class={primary ? "btn primary" : "btn"}>
          {submitLabel}
        </button>
      </div>
    </form>
  );
}

export function TextField({
  label,
  ...input
}: {
  label: string;
  name: string;
  required?: boolean;
  defaultValue?: string;
}) {
  return (
    <Field label={label}>
      <input autocomplete="off" {...input} />
    </Field>
  );
}

/** A checkbox that the form submits as "on" under `name`. */
export function CheckboxField({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <label class="switch">
      <input type="checkbox" name={name} />
      <span>{children}</span>
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  /** Whether only screen readers get the label. */
  isLabelHidden?: boolean;
  options: (readonly [value: T, name: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function SelectField<T>({ label, isLabelHidden, options, value, onChange }: SelectProps<T>) {
  const select = (
    <select
      aria-label={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)]?.[0] as T)}
    >
      {options.map(([option, name], index) => (
        <option key={option} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
  return isLabelHidden ? select : <Field label={label}>{select}</Field>;
}
