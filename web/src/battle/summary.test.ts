import { expect, test } from "vitest";
import type { GameEvent } from "../api/types";
import { summarizeBattle } from "./summary";

const createEvents = (...events: Partial<GameEvent>[]) => events.map((event) => ({ kind: "", text: "", ...event }));

test("a joint battle shows the plan of the ally who was named to lead it", () => {
  const summary = summarizeBattle(
    createEvents(
      { kind: "battle", by: "ixians", target: "fremen" },
      { kind: "combatant-chosen", by: "ecaz", target: "ecaz", factions: ["ixians", "ecaz"] },
      { kind: "plan-revealed", by: "ecaz", detail: { dial: 2 } },
    ),
  );
  expect(summary?.sides).toMatchObject([{ faction: "ecaz", plan: { dial: 2 } }, { faction: "fremen" }]);
});

test("TRUTH-18 a reopened plan is neither sealed nor shown", () => {
  const summary = summarizeBattle(
    createEvents(
      { kind: "battle", by: "emperor", target: "fremen" },
      { kind: "plan-sealed", by: "emperor" },
      { kind: "plan-seen", by: "emperor", detail: { dial: 2 } },
      { kind: "plan-reopened", by: "emperor" },
    ),
  );
  expect(summary?.sides[0]).toMatchObject({ isSealed: false, plan: undefined });
});

test("a side's losses are summed over its sectors, and a non-combatant's are related events", () => {
  const summary = summarizeBattle(
    createEvents(
      { kind: "battle", by: "emperor", target: "fremen" },
      { kind: "forces-lost", by: "emperor", troops: { forces: 2, elite: 1 } },
      { kind: "forces-lost", by: "emperor", troops: { forces: 3 } },
      { kind: "forces-lost", by: "guild", troops: { forces: 4 } },
      { kind: "phase" },
      { kind: "forces-lost", by: "fremen", troops: { forces: 9 } },
    ),
  );
  expect(summary?.sides.map(({ losses }) => losses)).toEqual([
    { forces: 5, elite: 1 },
    { forces: 0, elite: 0 },
  ]);
  expect(summary?.relatedEvents).toMatchObject([{ by: "guild" }]);
});
