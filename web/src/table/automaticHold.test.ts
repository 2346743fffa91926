import { expect, test } from "vitest";
import type { Table } from "../api/types";
import { AutomaticHold } from "./automaticHold";

const duringDelay = { stop: { until: "2030-01-01T00:00:00Z" } };
const heldDuringDelay = { ...duringDelay, you: { hold: true } as Table["you"] };

test.each<[string, [isFormOpen: boolean, table: Pick<Table, "stop" | "you">][], string[]]>([
  [
    "a form outside a reaction delay holds nothing",
    [
      [true, {}],
      [false, {}],
    ],
    [],
  ],
  [
    "a second form holds the reaction delay that began under the first",
    [
      [true, {}],
      [true, duringDelay],
    ],
    ["hold"],
  ],
  [
    "changing forms keeps one hold",
    [
      [true, duringDelay],
      [true, heldDuringDelay],
      [false, heldDuringDelay],
    ],
    ["hold", "release"],
  ],
  [
    "a Hold that the player pressed is not released",
    [
      [true, heldDuringDelay],
      [false, heldDuringDelay],
    ],
    [],
  ],
  [
    "a form holds again while a release is in flight",
    [
      [true, duringDelay],
      [false, heldDuringDelay],
      [true, heldDuringDelay],
    ],
    ["hold", "release", "hold"],
  ],
])("%s", (_, updates, expected) => {
  const actual: string[] = [];
  const hold = new AutomaticHold(async (action) => actual.push(action));
  for (const [isFormOpen, table] of updates) hold.update(isFormOpen, table);
  expect(actual).toEqual(expected);
});
