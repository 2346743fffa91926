import { expect, test } from "vitest";
import { layOutChart } from "./layout";

test("a line ends at its final value, however far its label is moved", () => {
  const { lines, toY } = layOutChart([[1, 4], ...Array.from({ length: 5 }, () => [1, 0])]);
  for (const { points } of lines.slice(1)) {
    expect(points).toHaveLength(2);
    expect(Math.abs((points[1]?.[1] ?? 0) - toY(0))).toBeLessThan(5);
  }
  expect(new Set(lines.map(({ labelY }) => labelY)).size).toBe(6);
});

test("the labels of twelve factions stay inside the chart, and twenty turns get every second label", () => {
  const { lines, labelHeight, labelledTurns } = layOutChart(Array.from({ length: 12 }, () => Array(21).fill(0)));
  expect(Math.min(...lines.map(({ labelY }) => labelY))).toBeGreaterThanOrEqual(labelHeight / 2);
  expect(labelledTurns).toHaveLength(11);
});
