import type { Choice, Refusal } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { Icon } from "../art/Icon";

interface Props {
  label: string;
  /** The argument of a move that it sets. */
  name?: string;
  value: number;
  choices: Choice[];
  /** The number available, displayed after the value. */
  availableCount?: number;
  onChange: (value: number) => void;
  /** Called with the refusal when no legal value remains in the clicked direction. */
  onRefused?: (refusal?: Refusal) => void;
}

/** Selects a number from `choices`, skipping refused ones. */
export function Stepper({ label, name, value, choices, availableCount, onChange, onRefused }: Props) {
  const legalValues = choices.filter(({ refusal }) => !refusal).map((choice) => Number(choice.value));
  const valueIndex = legalValues.indexOf(value);
  const renderStepButton = (direction: 1 | -1) => {
    const nextValue = legalValues[valueIndex + direction];
    const adjacentChoice = choices[choices.findIndex((choice) => choice.value === value) + direction];
    return (
      <button
        type="button"
        class="btn step"
        data-repeatable
        aria-label={`${label}: ${direction > 0 ? "more" : "less"}`}
        aria-disabled={nextValue === undefined}
        onClick={() => (nextValue === undefined ? onRefused?.(adjacentChoice?.refusal) : onChange(nextValue))}
      >
        <Icon name={direction > 0 ? "plus" : "minus"} />
      </button>
    );
  };
  return (
    <div class="stepper" data-arg={name}>
      <span class="label">{label}</span>
      {legalValues.length > 2 && (
        <input
          type="range"
          aria-label={label}
          aria-valuetext={`${value}`}
          max={legalValues.length - 1}
          value={valueIndex}
          onInput={(event) => onChange(legalValues[event.currentTarget.valueAsNumber] ?? value)}
        />
      )}
      {renderStepButton(-1)}
      <output aria-label={`${label} chosen`}>
        {formatHalves(value)}
        {availableCount !== undefined && <small>/{availableCount}</small>}
      </output>
      {renderStepButton(1)}
    </div>
  );
}

export const createNumberChoices = (max: number): Choice[] =>
  Array.from({ length: max + 1 }, (_, value) => ({ value }));
