import { batch, computed, signal } from "@preact/signals";
import { toRefusal } from "../api/apiError";
import type { Move, Offered, Options, Refusal } from "../api/types";
import { type Inputs, isSameValue, type ResolvedMove, resolveMove } from "./resolve";

/** Maps an argument to the arguments whose inputs are cleared when it changes. */
const dependentArguments: Record<string, string[]> = {
  from: ["forces", "elite", "plus", "no_field", "to"],
  dial: ["spice"],
};

/** Converts a complete `move` to inputs. Omitted arguments become zero values rather than unset. */
const toInputs = (move: Move): Inputs => ({
  forces: 0,
  elite: 0,
  plus: [],
  leader: null,
  weapon: null,
  defense: null,
  take: null,
  ...move,
});

/** The state of a move that the player is editing. */
export class Draft {
  readonly inputs = signal<Inputs>({});
  readonly resolved = signal<ResolvedMove | undefined>(undefined);
  /** The reason that the last input was rejected. */
  readonly inputRefusal = signal<Refusal | undefined>(undefined);
  readonly isPending = signal(false);
  /** The move that the form displays. Inputs apply optimistically while a request is pending. */
  readonly displayedMove = computed(
    (): Move => ({ ...this.offer.move, ...this.resolved.value?.move, ...(this.isPending.value && this.inputs.value) }),
  );
  /** The argument that the player must still choose. */
  readonly missingArgument = computed(() => {
    const { args, complete, next } = this.resolved.value ?? {};
    return complete ? undefined : args?.find(({ name }) => name === next);
  });
  readonly isEdited = computed(() => Object.keys(this.inputs.value).length > 0);
  lastEditedName: string | undefined;
  private latestRequest: Promise<ResolvedMove> | undefined;

  constructor(
    readonly offer: Offered,
    private readonly fetchOptions: (move: Move) => Promise<Options>,
  ) {
    if (offer.suggested) this.inputs.value = toInputs(offer.suggested);
  }

  getValue(name: string): unknown {
    return this.displayedMove.value[name];
  }

  /** Sets the input for argument `name`. An undefined `value` clears it. */
  setInput(name: string, value: unknown) {
    this.lastEditedName = name;
    const entries = Object.entries({ ...this.inputs.value, [name]: value });
    const keptEntries = entries.filter(
      ([other, input]) => input !== undefined && !dependentArguments[name]?.includes(other),
    );
    batch(() => {
      this.inputs.value = Object.fromEntries(keptEntries);
      this.inputRefusal.value = undefined;
      this.refresh();
    });
  }

  /** Replaces all inputs with the values of `move`. */
  setMove(move: Move) {
    this.inputs.value = toInputs(move);
    this.refresh();
  }

  /** Resolves the move again after an input or the game has changed. Stale responses are ignored. */
  async refresh() {
    const request = resolveMove(
      this.offer.move,
      this.inputs.peek(),
      this.fetchOptions,
      this.resolved.peek()?.move,
    ).catch((error): ResolvedMove => ({ move: this.offer.move, args: [], complete: false, refusal: toRefusal(error) }));
    this.latestRequest = request;
    this.isPending.value = true;
    const resolved = await request;
    if (this.latestRequest !== request) return;
    batch(() => {
      this.resolved.value = resolved;
      this.isPending.value = false;
    });
  }

  /** Waits for the latest request and returns its move, if that is complete and legal. */
  async waitForMove(): Promise<Move | undefined> {
    const resolved = await this.latestRequest;
    return resolved?.complete ? resolved.move : undefined;
  }

  /** Returns the complete move, unless the pending response changes a value that the form displays. */
  async confirmMove(): Promise<Move | undefined> {
    const displayed = this.displayedMove.peek();
    const move = await this.waitForMove();
    if (!move || Object.keys(move).every((name) => isSameValue(move[name], displayed[name]))) return move;
    this.inputRefusal.value = { rule: "", text: "Your last change altered the move. Check it, and press again." };
    return undefined;
  }
}
