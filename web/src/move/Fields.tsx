import "./fields.css";
import type { FunctionComponent } from "preact";
import type { Argument, Troops } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { getDisplayName, getTerritoryId } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import { PieceText } from "../inspect/lazyTexts";
import { getEndLocation, toList } from "./boardSelection";
import { CardField, FactionField, FlagField, LabeledChoiceField, LeaderField } from "./ChoiceFields";
import { ClaimField } from "./ClaimField";
import { getArgumentLabel, getForceOwner } from "./describe";
import type { Draft } from "./draft";
import { ChoiceGroup, ChoiceRow, type FieldProps, getChoiceButtonProps, ReadOnlyField } from "./fieldParts";
import { getLegalChoices, isEmptyValue, isSameValue } from "./resolve";
import { createNumberChoices, Stepper } from "./Stepper";
import { WordField } from "./WordField";

/** Renders turn numbers and signed numbers as buttons, and amounts as a stepper. */
function NumberField(field: FieldProps) {
  const { draft, arg, label } = field;
  const choiceButtons = getChoiceButtonProps(field);
  const isSigned = choiceButtons.some(({ value }) => Number(value) < 0);
  // Keep the stepper while a higher choice exists, so that a click can show its refusal.
  const [highestChoice, ...lowerChoices] = choiceButtons.toReversed();
  if (highestChoice?.isSelected && lowerChoices.every(({ refusal }) => refusal)) {
    return <ReadOnlyField label={label}>{formatHalves(Number(highestChoice.value))}</ReadOnlyField>;
  }
  if (isSigned || arg.name === "turn") {
    return (
      <ChoiceGroup {...field}>
        <ChoiceRow
          choices={choiceButtons}
          buttonClass="chip number"
          renderChoice={(id) => (isSigned ? `${Math.abs(Number(id))} ${Number(id) < 0 ? "less" : "more"}` : id)}
        />
      </ChoiceGroup>
    );
  }
  return (
    <Stepper
      label={label}
      name={arg.name}
      value={Number(draft.getValue(arg.name) ?? 0)}
      choices={arg.choices ?? []}
      availableCount={["forces", "elite"].includes(arg.name) ? Number(highestChoice?.value) : undefined}
      onChange={(value) => draft.setInput(arg.name, value)}
      onRefused={(refusal) => {
        draft.inputRefusal.value = refusal;
      }}
    />
  );
}

/** Selects a location or a path. The list is the alternative to the board for keyboards and small screens. */
function LocationField({ draft, arg, label }: FieldProps) {
  const value = draft.getValue(arg.name);
  const choices = (arg.choices ?? [])
    .filter((choice) => !choice.refusal || (value && isSameValue(choice.value, value)))
    .map((choice) => ({
      value: choice.value,
      name: isEmptyValue(choice.value) ? "None" : getDisplayName(getEndLocation(choice.value)),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const selectedIndex = value === undefined ? -1 : choices.findIndex((choice) => isSameValue(choice.value, value));
  const intermediateNames = [...new Set(toList(value).map(getTerritoryId))].slice(1, -1).map(getDisplayName).join(", ");
  if (choices.length === 1 && selectedIndex === 0 && !intermediateNames) {
    return (
      <ReadOnlyField label={label}>
        <span class="place-name">{choices[0]?.name}</span>
      </ReadOnlyField>
    );
  }
  return (
    <label class="place-field" data-arg={arg.name}>
      <span class="label">{label}</span>
      <select
        class={selectedIndex < 0 ? "wanted" : ""}
        value={selectedIndex}
        onChange={(event) => draft.setInput(arg.name, choices[Number(event.currentTarget.value)]?.value)}
      >
        <option value={-1}>Choose on the map…</option>
        {choices.map(({ name }, i) => (
          <option key={i} value={i}>
            {name}
          </option>
        ))}
      </select>
      {intermediateNames && <span class="through muted">Through {intermediateNames}</span>}
      {selectedIndex >= 0 && draft.offer.move.do === "copy-stronghold" && (
        <PieceText kind="stronghold" id={`${value}`} omitLinks />
      )}
    </label>
  );
}

type ForceGroup = Troops & { from?: string };

const getEliteName = (draft: Draft) => getFactionStyle(getForceOwner(draft.displayedMove.value)).eliteName;

/** Selects additional forces from other locations. */
function GroupsField({ draft, arg, label }: FieldProps) {
  const groups = (draft.getValue(arg.name) ?? []) as ForceGroup[];
  const renderStepper = (available: ForceGroup, kind: "forces" | "elite") => {
    const group = groups.find(({ from }) => from === available.from) ?? { from: available.from };
    const others = groups.filter((other) => other !== group);
    const withCount = (count: number) =>
      [...others, { ...group, [kind]: count }].filter(({ forces, elite }) => forces || elite);
    return (
      <Stepper
        key={`${available.from} ${kind}`}
        label={`${kind === "elite" ? `${getEliteName(draft) ?? "Elite"} in ` : ""}${getDisplayName(available.from ?? "reserves")}`}
        value={group[kind] ?? 0}
        availableCount={available[kind]}
        choices={createNumberChoices(available[kind] ?? 0)}
        onChange={(count) => draft.setInput(arg.name, withCount(count))}
      />
    );
  };
  return (
    <ChoiceGroup draft={draft} arg={arg} label={label}>
      {getLegalChoices(arg).flatMap(({ value }) => {
        const available = value as ForceGroup;
        return (["forces", "elite"] as const)
          .filter((kind) => available[kind])
          .map((kind) => renderStepper(available, kind));
      })}
    </ChoiceGroup>
  );
}

function TextField({ draft, arg, label }: FieldProps) {
  return (
    <label class="field" data-arg={arg.name}>
      <span class="label">{label}</span>
      <textarea
        rows={2}
        value={`${draft.inputs.value[arg.name] ?? ""}`}
        onInput={(event) => draft.setInput(arg.name, event.currentTarget.value)}
      />
    </label>
  );
}

const controlsByKind: Record<string, FunctionComponent<FieldProps>> = {
  number: NumberField,
  card: CardField,
  cards: CardField,
  leader: LeaderField,
  leaders: LeaderField,
  faction: FactionField,
  factions: FactionField,
  flag: FlagField,
  location: LocationField,
  territory: LocationField,
  path: LocationField,
  groups: GroupsField,
  text: TextField,
  claim: ClaimField,
};

/** Reports whether `arg` needs no control: it has at most one choice, which is not worth displaying. */
function isHiddenArgument(arg: Argument) {
  const [firstChoice, ...others] = arg.choices ?? [];
  if (arg.kind === "groups") return !firstChoice;
  return (
    !!firstChoice &&
    !others.length &&
    (firstChoice.value === "reserves" || arg.name === "as" || (isEmptyValue(firstChoice.value) && arg.kind !== "text"))
  );
}

/** Renders the control for the kind of `arg`. */
export function Field({ draft, arg }: { draft: Draft; arg: Argument }) {
  if (isHiddenArgument(arg)) return null;
  const Control = arg.choices?.[0]?.label ? LabeledChoiceField : (controlsByKind[arg.kind] ?? WordField);
  return <Control draft={draft} arg={arg} label={getArgumentLabel(arg, draft.displayedMove.value)} />;
}
