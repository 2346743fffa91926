import type { Argument, Choice, Move, Options } from "../api/types";

/** The values that the player has entered, by argument name. */
export type Inputs = Record<string, unknown>;

/** A move filled in from inputs and suggested values, with the engine's options for it. */
export interface ResolvedMove extends Options {
  move: Move;
}

export const isEmptyValue = (value: unknown) => !value || (Array.isArray(value) && value.length === 0);
export const isSameValue = (a: unknown, b: unknown) =>
  (isEmptyValue(a) && isEmptyValue(b)) || JSON.stringify(a) === JSON.stringify(b);
export const getLegalChoices = (arg: Argument): Choice[] => (arg.choices ?? []).filter(({ refusal }) => !refusal);
const findChoice = (arg: Argument, value: unknown) => arg.choices?.find((choice) => isSameValue(choice.value, value));

/** Reports whether the argument's value is a list of its choices. */
export const isListArgument = ({ kind }: Argument) =>
  ["cards", "leaders", "factions", "territories", "groups"].includes(kind);

/**
 * Returns the value for `arg`. A refused `input` is kept so that its refusal is displayed; a refused number is
 * replaced by the suggested value.
 */
function resolveValue(arg: Argument, input: unknown): unknown {
  if (input === undefined) return arg.suggested?.value;
  if (isListArgument(arg) || arg.kind === "text" || arg.kind === "claim") {
    return isEmptyValue(input) && !arg.optional ? undefined : input;
  }
  const choice = findChoice(arg, input);
  return choice && !(choice.refusal && arg.kind === "number") ? input : arg.suggested?.value;
}

type FetchOptions = (move: Move) => Promise<Options>;

/**
 * Fills in `baseMove` from `inputs`, in the order in which the engine returns its arguments.
 * Sending `previousMove`, the last result, usually resolves the move in one request.
 */
export async function resolveMove(
  baseMove: Move,
  inputs: Inputs,
  fetchOptions: FetchOptions,
  previousMove: Inputs = {},
): Promise<ResolvedMove> {
  let requestMove: Move = { ...previousMove, ...inputs, ...baseMove };
  for (;;) {
    const options = await fetchOptions(requestMove);
    const args = options.args ?? [];
    const move: Move = { ...baseMove };
    let changed = false;
    for (const [i, arg] of args.entries()) {
      const value = resolveValue(arg, inputs[arg.name]);
      if (value === undefined) return { move, args: args.slice(0, i + 1), next: arg.name, complete: false };
      move[arg.name] = value;
      const refusal = findChoice(arg, value)?.refusal;
      if (refusal) return { move, args: args.slice(0, i + 1), refusal, complete: false };
      changed = !(arg.name in requestMove) || !isSameValue(value, requestMove[arg.name]);
      if (changed) break;
    }
    // Arguments that the engine did not reach may have caused its refusal, so retry without them.
    const hasExtraArguments = Object.keys(requestMove).some(
      (name) => !(name in move) && !isEmptyValue(requestMove[name]),
    );
    if (!changed && !hasExtraArguments) return { ...options, move };
    requestMove = changed ? { ...requestMove, ...move } : move;
  }
}
