import type { Argument } from "../api/types";
import type { LocationPicker } from "../board/ClickTargets";
import { getDisplayName, getTerritoryId } from "../data/catalog";
import type { Draft } from "./draft";
import { getLegalChoices } from "./resolve";

const isLocationArgument = ({ kind }: Argument) => ["location", "territory", "territories", "path"].includes(kind);

export const toggleMember = <T>(list: T[], member: T) =>
  list.includes(member) ? list.filter((other) => other !== member) : [...list, member];

export const toList = (value: unknown) => (value ? [value].flat() : []) as string[];

/** Returns the board location that represents `value`: for a path, its last location. */
export const getEndLocation = (value: unknown) => toList(value).at(-1) ?? "";

/** Returns the legal choice at `location` or, failing that, the only legal choice in the same territory. */
function findClickedChoice(arg: Argument, location: string) {
  const legalChoices = getLegalChoices(arg);
  const exactChoice = legalChoices.find(({ value }) =>
    [location, getTerritoryId(location)].includes(getEndLocation(value)),
  );
  const territoryChoices = legalChoices.filter(
    ({ value }) => getTerritoryId(getEndLocation(value)) === getTerritoryId(location),
  );
  return exactChoice ?? (territoryChoices.length === 1 ? territoryChoices[0] : undefined);
}

function applyBoardClick(draft: Draft, args: Argument[], location: string) {
  const originArgument = args.length > 1 && args.find(({ name }) => name === "from");
  if (originArgument && draft.getValue("from") === location) return draft.setInput("from", undefined);
  for (const arg of args.toReversed()) {
    const choice = findClickedChoice(arg, location);
    if (!choice) continue;
    const isMultiSelect = arg.kind === "territories";
    return draft.setInput(
      arg.name,
      isMultiSelect ? toggleMember(toList(draft.getValue(arg.name)), `${choice.value}`) : choice.value,
    );
  }
  const refusedChoice = args
    .at(-1)
    ?.choices?.find(({ value }) => [location, getTerritoryId(location)].includes(getEndLocation(value)));
  const { rule = draft.offer.rule, text = "That is not one of the places you can choose." } =
    refusedChoice?.refusal ?? {};
  draft.inputRefusal.value = { rule, text: `${getDisplayName(location)}: ${text}` };
}

/** Returns the board's selectable locations and click handler for `draft`. */
export function getBoardSelection(draft: Draft | undefined): LocationPicker | undefined {
  const args = draft?.resolved.value?.args?.filter((arg) => isLocationArgument(arg) && arg.name !== "collect") ?? [];
  const lastArgument = args.at(-1);
  if (!draft || !lastArgument) return undefined;
  return {
    legalIds: [...new Set(getLegalChoices(lastArgument).map(({ value }) => getEndLocation(value)))],
    selectedIds: args.flatMap(({ name }) => toList(draft.getValue(name))),
    showsRoute: lastArgument.kind !== "territories",
    onPick: (location) => applyBoardClick(draft, args, location),
  };
}
