import "./controls.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

/** Returns a submit handler that prevents navigation and calls `onSubmit` with the form's fields by name. */
export const createSubmitHandler =
  (onSubmit: (fields: Record<string, string>, form: HTMLFormElement) => void) => (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    onSubmit(Object.fromEntries(new FormData(form, event.submitter)) as Record<string, string>, form);
  };

interface ChildrenProps {
  children: ComponentChildren;
}

export function SmallButton({
  primary,
  onClick,
  children,
}: ChildrenProps & { primary?: boolean; onClick: () => void }) {
  return (
    <button type="button" class={primary ? "btn small primary" : "btn small"} onClick={onClick}>
      {children}
    </button>
  );
}

/** A control under its label. */
export function Field({ label, children }: ChildrenProps & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="muted">{label}</span>
      {children}
    </label>
  );
}

interface FieldsetProps extends ChildrenProps {
  class: string;
  legend: ComponentChildren;
  legendClass?: string;
  /** The name of the move argument that the fieldset edits. */
  arg?: string;
}

/** A named group of controls. It has no <legend>, whose height WebKit counts twice in a flex column. */
export function Fieldset({ class: name, legend, legendClass = "", arg, children }: FieldsetProps) {
  const id = useId();
  return (
    <fieldset class={name} data-arg={arg} aria-labelledby={id}>
      <p id={id} class={`legend ${legendClass}`}>
        {legend}
      </p>
      {children}
    </fieldset>
  );
}

interface ChipGroupProps<T> {
  label: string;
  options: [value: T, name: string, hint?: string][];
  value: T;
  onChange: (value: T) => void;
}

/** A single-choice group of toggle buttons. */
export function ChipGroup<T>({ label, options, value, onChange }: ChipGroupProps<T>) {
  return (
    <Fieldset class="row chips" legend={label} legendClass="muted">
      {options.map(([option, name, hint]) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={option === value}
          title={hint}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </Fieldset>
  );
}

export function NumberForm({ label, onSubmit }: { label: string; onSubmit: (value: number) => void }) {
  return (
    <form class="row number-form" onSubmit={createSubmitHandler(({ value }) => onSubmit(Number(value)))}>
      <label>
        {label} <input name="value" type="number" inputMode="numeric" min={0} max={1000} required />
      </label>
      <button type="submit" class="btn small">
        Set
      </button>
    </form>
  );
}

interface SwitchProps extends ChildrenProps {
  on: boolean | undefined;
  onChange: (on: boolean) => Promise<unknown>;
  hint?: string;
  disabled?: boolean;
}

/** A controlled checkbox for a setting stored on the server. */
export function Switch({ on, onChange, hint, disabled, children }: SwitchProps) {
  return (
    <label class="switch">
      <input type="checkbox" checked={!!on} disabled={disabled} onChange={() => onChange(!on)} />
      <span>
        {children} {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  );
}

/** A read-only text field, with a Copy button if the Clipboard API is available. */
export function CopyableText({ label, value }: { label: string; value: string }) {
  const [copiedValue, setCopiedValue] = useState("");
  return (
    <div class="row copyable">
      <label class="field grow">
        <span class="muted">{label}</span>
        <input readonly value={value} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {navigator.clipboard && (
        <button
          type="button"
          class="btn"
          onClick={() => navigator.clipboard.writeText(value).then(() => setCopiedValue(value))}
        >
          {copiedValue === value ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}
