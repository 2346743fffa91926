import { Card } from "../art/Card";
import { FactionName } from "../art/Emblem";
import { LabeledLeaderDisc } from "../art/Leader";
import { getDisplayName } from "../data/catalog";
import { PieceText } from "../inspect/lazyTexts";
import { createPassageFilter } from "../inspect/passageFilter";
import { useMoveController } from "./controller";
import { ChoiceGroup, ChoiceRow, type FieldProps, getChoiceButtonProps, ReadOnlyField } from "./fieldParts";

const noneLabel = <span class="none">None</span>;
/** A face-down card can be named only once it has been claimed. */
const pickLaterLabel = (
  <span class="none">
    Pick
    <br />
    next
  </span>
);

/** Renders the card choices and, unless the card is for a plan or only pays for a power, the text of the selected card. */
export function CardField(field: FieldProps) {
  const verb = field.draft.offer.move.do;
  const isPayment = verb === "karama" && field.arg.name === "card";
  const choices = getChoiceButtonProps(field).filter(({ id, refusal }) => id || !refusal || !isPayment);
  const view = useMoveController().session.view.value;
  const showsCardText = field.arg.kind === "card" && verb !== "plan" && !isPayment;
  const selectedId = choices.find(({ isSelected }) => isSelected)?.id;
  if (isPayment && selectedId && choices.length === 1) {
    return <ReadOnlyField label={field.label}>{getDisplayName(selectedId)}</ReadOnlyField>;
  }
  return (
    <ChoiceGroup {...field}>
      <ChoiceRow
        choices={choices}
        buttonClass="piece-choice"
        renderChoice={(id) => (id ? <Card id={id} /> : field.arg.name === "take" ? pickLaterLabel : noneLabel)}
      />
      {showsCardText && selectedId && (
        <PieceText kind="card" id={selectedId} labelFilter={createPassageFilter(view, [`${view.you}`])} omitLinks />
      )}
    </ChoiceGroup>
  );
}

export function LeaderField(field: FieldProps) {
  // Hide the "no leader" choice when it is refused, which is the usual case.
  const choices = getChoiceButtonProps(field).filter(({ id, refusal }) => id || !refusal);
  return (
    <ChoiceGroup {...field}>
      <ChoiceRow
        choices={choices}
        buttonClass="piece-choice round"
        renderChoice={(id) => (id ? <LabeledLeaderDisc id={id} size={46} /> : noneLabel)}
      />
    </ChoiceGroup>
  );
}

export function FactionField(field: FieldProps) {
  const choices = getChoiceButtonProps(field);
  const [firstChoice] = choices;
  if (firstChoice?.isSelected && choices.length === 1 && field.arg.kind === "faction") {
    return (
      <ReadOnlyField label={field.label}>
        <FactionName faction={firstChoice.id} />
      </ReadOnlyField>
    );
  }
  return (
    <ChoiceGroup {...field}>
      <ChoiceRow
        choices={choices}
        buttonClass="chip"
        renderChoice={(id) => (id ? <FactionName faction={id} /> : "Nobody")}
      />
    </ChoiceGroup>
  );
}

/** Renders the choices that the engine has labeled, such as the levels of spice strength, with their notes. */
export function LabeledChoiceField(field: FieldProps) {
  return (
    <ChoiceGroup {...field}>
      <div class="labeled-choices">
        {getChoiceButtonProps(field).map(({ key, label, notes, buttonProps }) => (
          <button key={key} type="button" class="btn" {...buttonProps}>
            <b>{label}</b>
            <small>{notes?.join("\n")}</small>
          </button>
        ))}
      </div>
    </ChoiceGroup>
  );
}

/** Renders a boolean toggle. If the other value is refused, a click shows the refusal. */
export function FlagField(field: FieldProps) {
  const isOn = !!field.draft.getValue(field.arg.name);
  const oppositeChoice = getChoiceButtonProps(field).find(({ value }) => !!value !== isOn);
  return (
    <button
      type="button"
      class="chip flag"
      data-arg={field.arg.name}
      {...oppositeChoice?.buttonProps}
      aria-pressed={isOn}
    >
      {field.label}
    </button>
  );
}
