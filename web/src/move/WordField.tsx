import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { cards } from "../data/catalog";
import { factionStyles } from "../data/factions";
import { PieceText } from "../inspect/lazyTexts";
import type { PieceKind } from "../reference/texts";
import { getWordOption } from "../words/options";
import { getOptionTopic } from "./describe";
import { ChoiceGroup, type FieldProps, getChoiceButtonProps, ReadOnlyField } from "./fieldParts";

/** Returns the kind of piece that the values of `arg` identify, if any. */
function getPieceKind({ arg, draft }: FieldProps): PieceKind | undefined {
  if (arg.name === "skill") return "skill";
  if (arg.name !== "token") return undefined;
  return (["ambassador", "terror", "tech"] as const).find((kind) => draft.offer.move.do.endsWith(kind)) ?? "discovery";
}

/**
 * Selects a word or a token. Options with descriptions are rendered as a list; piece texts collapse after a
 * selection.
 */
export function WordField(field: FieldProps) {
  const topic = getOptionTopic(field.draft.offer.move);
  const options = getChoiceButtonProps(field)
    .map((choice) => ({ ...choice, ...getWordOption(topic, choice.id) }))
    .sort((a, b) => a.sortIndex - b.sortIndex);
  const kind = getPieceKind(field);
  const selectedOption = options.find(({ isSelected }) => isSelected);
  const renderDescription = ({ id, description }: (typeof options)[number]) =>
    kind ? <PieceText kind={kind} id={id} omitLinks /> : description && <span class="piece-text">{description}</span>;

  if (selectedOption && options.length === 1 && field.arg.kind === "word") {
    return (
      <>
        <ReadOnlyField label={field.label}>{selectedOption.label}</ReadOnlyField>
        {renderDescription(selectedOption)}
      </>
    );
  }
  const isListLayout = kind ? !selectedOption : options.some(({ description }) => description);
  return (
    <ChoiceGroup {...field}>
      <div class={isListLayout ? "options" : options.length > 8 ? "row dense" : "row"}>
        {options.map((option) => (
          <button key={option.key} type="button" class={isListLayout ? "btn option" : "chip"} {...option.buttonProps}>
            <span>
              {option.id in factionStyles && <Emblem faction={option.id} />}
              {cards.has(option.id) && <Icon name={option.id} />} {option.label}
            </span>
            {isListLayout && renderDescription(option)}
          </button>
        ))}
      </div>
      {selectedOption && !isListLayout && renderDescription(selectedOption)}
    </ChoiceGroup>
  );
}
