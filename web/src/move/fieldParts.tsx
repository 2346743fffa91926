import type { ComponentChildren } from "preact";
import type { Argument } from "../api/types";
import { Fieldset } from "../ui/controls";
import { toList } from "./boardSelection";
import type { Draft } from "./draft";
import { isListArgument, isSameValue } from "./resolve";

export interface FieldProps {
  draft: Draft;
  arg: Argument;
  label: string;
}

/** Returns the choices of `arg`, each with the attributes of the button that selects it. */
export function getChoiceButtonProps({ draft, arg }: FieldProps) {
  const currentValue = draft.getValue(arg.name);
  const choices = arg.choices ?? [];
  const selectedValues = toList(currentValue);
  return choices.map(({ value, refusal, label, notes }, i) => {
    // Copies of a card share an ID, so the nth copy is selected when the list holds at least n.
    const copyIndex = choices.slice(0, i).filter((other) => other.value === value).length;
    const isSelected = isListArgument(arg)
      ? selectedValues.filter((member) => member === value).length > copyIndex
      : currentValue !== undefined && isSameValue(currentValue, value);
    const toggledValues = isSelected
      ? selectedValues.toSpliced(selectedValues.indexOf(`${value}`), 1)
      : [...selectedValues, value];
    function onClick() {
      if (refusal) draft.inputRefusal.value = refusal;
      else draft.setInput(arg.name, isListArgument(arg) ? toggledValues : value);
    }
    const buttonProps = { "aria-pressed": isSelected, "aria-disabled": !!refusal, title: refusal?.text, onClick };
    return {
      id: `${value ?? ""}`,
      key: `${value} ${copyIndex}`,
      value,
      refusal,
      label,
      notes,
      isSelected,
      buttonProps,
    };
  });
}

/** Renders a labeled fieldset, with a hint while `arg` is the missing argument. */
export function ChoiceGroup({ draft, arg, label, children }: FieldProps & { children: ComponentChildren }) {
  const isMissing = draft.missingArgument.value?.name === arg.name;
  const hint = isMissing && <span class="awaited">{isListArgument(arg) ? "choose" : "choose one"}</span>;
  return (
    <Fieldset class="choices" arg={arg.name} legend={[label, hint]} legendClass="label">
      {children}
    </Fieldset>
  );
}

/** Renders an argument with one possible value as read-only text. */
export function ReadOnlyField({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <p class="given">
      <span class="label">{label}</span> <span>{children}</span>
    </p>
  );
}

type ChoiceButton = ReturnType<typeof getChoiceButtonProps>[number];

/** A row with a button for each choice. */
export function ChoiceRow({
  choices,
  buttonClass,
  renderChoice,
}: {
  choices: ChoiceButton[];
  buttonClass: string;
  renderChoice: (id: string) => ComponentChildren;
}) {
  return (
    <div class="row">
      {choices.map(({ key, id, buttonProps }) => (
        <button key={key} type="button" class={buttonClass} {...buttonProps}>
          {renderChoice(id)}
        </button>
      ))}
    </div>
  );
}
