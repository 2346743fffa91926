import type { Argument, Move, Offered, Troops } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { getDisplayName, humanizeId } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import { formatTroops } from "../words/format";
import { getWordOption } from "../words/options";
import { getEndLocation, toList } from "./boardSelection";
import { type Claim, describeClaim, type getClauseTemplates } from "./claims";
import { isEmptyValue } from "./resolve";

type Clauses = ReturnType<typeof getClauseTemplates>;

const maxQuoteLength = 80;

/** Returns the faction whose forces `move` names. */
export const getForceOwner = (move: Move) => `${move.target ?? move.by}`;

/** Returns the key of `move` in `words/options.ts`. */
export const getOptionTopic = (move: Move) => `${move.do === "play" ? move.card : (move.skill ?? move.do)}`;

export function getArgumentLabel({ name, label }: Argument, move: Move) {
  const eliteName = name === "elite" && getFactionStyle(getForceOwner(move)).eliteName;
  return eliteName || (label && label !== name ? label : humanizeId(name));
}

function formatValue({ kind, choices }: Argument, value: unknown, move: Move, clauses: Clauses): string {
  const choiceLabel = choices?.find((choice) => choice.value === value)?.label;
  if (choiceLabel) return choiceLabel;
  switch (kind) {
    case "number":
      return formatHalves(Number(value ?? 0));
    case "word":
      return getWordOption(getOptionTopic(move), `${value}`).label;
    case "path":
      return getDisplayName(getEndLocation(value));
    case "text":
      return `“${`${value}`.slice(0, maxQuoteLength)}${`${value}`.length > maxQuoteLength ? "…" : ""}”`;
    case "claim":
      return describeClaim(value as Claim, clauses);
    case "groups":
      return (value as (Troops & { from?: string })[])
        .map((group) => `${formatTroops(group, getForceOwner(move))} from ${getDisplayName(group.from ?? "reserves")}`)
        .join(", ");
    default:
      return toList(value).map(getDisplayName).join(", ");
  }
}

/** Returns one argument as a phrase, or "" if its value adds nothing to the move. */
function describeArgument(arg: Argument, move: Move, clauses: Clauses): string {
  const value = move[arg.name];
  const placeholders: Record<string, () => string> = {
    label: () => getArgumentLabel(arg, move),
    value: () => formatValue(arg, value, move, clauses),
    troops: () => formatTroops({ [arg.name]: value }, getForceOwner(move)),
  };
  const template = isEmptyValue(value) ? (arg.summary_if_zero ?? "") : arg.summary;
  return template.replace(/\{(\w+)\}/g, (_, name: string) => placeholders[name]?.() ?? "");
}

/** Fills in the summaries of `offer` and its `args` with the values of `move`, for the commit button. */
export function describeMove(offer: Offered, move: Move, args: Argument[], clauses: Clauses) {
  return [offer.summary, ...args.map((arg) => describeArgument(arg, move, clauses))].filter(Boolean).join(" · ");
}
