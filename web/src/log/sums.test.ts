import { expect, test } from "vitest";
import { formatBattleTotals } from "./sums";

test("a battle's sum has the Kwisatz Haderach, and no term that was lost", () => {
  const terms = [
    { label: "Dial", value: 1.5 },
    { label: "Kwisatz Haderach", value: 2 },
    { label: "Warmaster", value: 3, lost: true },
  ];
  const actual = formatBattleTotals({
    kind: "battle-result",
    text: "",
    detail: { sums: [{ faction: "atreides", terms }] },
  });
  expect(actual).toEqual(["Atreides 3½: Dial 1½ + Kwisatz Haderach 2"]);
});
