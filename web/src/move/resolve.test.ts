import { expect, test } from "vitest";
import type { Argument, Move, Options } from "../api/types";
import { resolveMove } from "./resolve";

const tooFarRefusal = { rule: "MOVE-2", text: "Too far." };
const stacks: Record<string, { forces: number; elite: number }> = {
  "arrakeen:10": { forces: 3, elite: 1 },
  "carthag:11": { forces: 2, elite: 0 },
};
const createNumberChoices = (max: number) => Array.from({ length: max + 1 }, (_, value) => ({ value }));

/** Returns a fake engine for a move from one of two stacks. It records each request. */
function createFakeEngine() {
  const requests: Move[] = [];
  async function fetchOptions(move: Move): Promise<Options> {
    requests.push(move);
    const stack = stacks[String(move.from)] ?? { forces: 0, elite: 0 };
    const allArguments: Omit<Argument, "summary">[] = [
      { name: "from", kind: "location", choices: Object.keys(stacks).map((value) => ({ value })) },
      {
        name: "forces",
        kind: "number",
        choices: createNumberChoices(stack.forces),
        suggested: { value: stack.forces },
      },
      { name: "elite", kind: "number", choices: createNumberChoices(stack.elite), suggested: { value: stack.elite } },
      {
        name: "to",
        kind: "location",
        choices: [{ value: "polar-sink" }, { value: "meridian:1", refusal: tooFarRefusal }],
      },
    ];
    const args: Argument[] = [];
    for (const arg of allArguments) {
      if (arg.name === "elite" && !stack.elite) {
        if (move.elite) return { args, complete: false, refusal: { rule: "MOVE-1", text: "No elite here." } };
        continue;
      }
      args.push({ ...arg, summary: "" });
      if (!(arg.name in move)) return { args, complete: false, next: arg.name };
      const choice = arg.choices?.find(({ value }) => value === move[arg.name]);
      if (!choice || choice.refusal) return { args, complete: false, refusal: tooFarRefusal };
    }
    return { args, complete: true };
  }
  return { fetchOptions, requests };
}

const baseMove = { do: "move" };

test("a form stops at the first argument that the player must choose", async () => {
  expect(await resolveMove(baseMove, {}, createFakeEngine().fetchOptions)).toMatchObject({
    move: baseMove,
    next: "from",
    complete: false,
  });
});

test("an argument without an input takes the suggested value", async () => {
  const { move, complete } = await resolveMove(
    baseMove,
    { from: "arrakeen:10", to: "polar-sink" },
    createFakeEngine().fetchOptions,
  );
  expect(move).toEqual({ do: "move", from: "arrakeen:10", forces: 3, elite: 1, to: "polar-sink" });
  expect(complete).toBe(true);
});

test("changing one argument takes one request", async () => {
  const inputs = { from: "arrakeen:10", to: "polar-sink" };
  const before = await resolveMove(baseMove, inputs, createFakeEngine().fetchOptions);
  const { fetchOptions, requests } = createFakeEngine();
  const after = await resolveMove(baseMove, { ...inputs, forces: 0 }, fetchOptions, before.move);
  expect(after.move).toMatchObject({ forces: 0, elite: 1 });
  expect(requests).toHaveLength(1);
});

test("arguments that are no longer legal are replaced or dropped", async () => {
  const inputs = { from: "carthag:11", forces: 3, elite: 1, to: "polar-sink" };
  const { move, complete } = await resolveMove(baseMove, inputs, createFakeEngine().fetchOptions);
  expect(move).toEqual({ do: "move", from: "carthag:11", forces: 2, to: "polar-sink" });
  expect(complete).toBe(true);
});

test("a refused location stays selected, with its refusal", async () => {
  const actual = await resolveMove(baseMove, { from: "carthag:11", to: "meridian:1" }, createFakeEngine().fetchOptions);
  expect(actual).toMatchObject({ move: { to: "meridian:1" }, complete: false, refusal: tooFarRefusal });
});
