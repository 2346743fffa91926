import { expect, test } from "vitest";
import { territories } from "../data/catalog";
import { getMapSizing } from "./geometry";
import { layOutLabels } from "./labels";

const labelCount = [...territories.values()].filter(({ terrain }) => terrain !== "stronghold").length;

test.each([600, 850, 1250])("a map of %s px labels every territory", (mapPixels) => {
  expect(layOutLabels(getMapSizing(mapPixels / 1000))).toHaveLength(labelCount);
});

test("a map of 250 px omits some labels and renders the rest at 10 px", () => {
  const labels = layOutLabels(getMapSizing(0.25));
  expect(labels.length).toBeLessThan(labelCount);
  expect(labels.map(({ id }) => id)).toContain("polar-sink");
  expect(new Set(labels.map(({ size }) => size * 0.25))).toEqual(new Set([10]));
});
