import { expect, test } from "vitest";
import type { Line } from "../api/types";
import { listBookmarks } from "./bookmarks";

const createLine = (step: number, kind: string, amount?: number) => ({ step, kind, amount, text: "" }) as Line;

test("a battle that was taken back has no bookmark, and another's is at its result", () => {
  const log = [
    createLine(2, "phase", 1),
    createLine(3, "phase", 1),
    createLine(4, "battle"),
    createLine(6, "battle-result"),
    createLine(6, "phase", 2),
    createLine(7, "undo", 4),
    createLine(8, "battle"),
    createLine(10, "battle-result"),
    createLine(11, "phase", 2),
  ];
  expect(listBookmarks(log)).toEqual([
    { turn: 1, step: 2, battles: [{ step: 10, startEvent: log[6] }] },
    { turn: 2, step: 11, battles: [] },
  ]);
});
