import { expect, test } from "vitest";
import type { GameEvent } from "../api/types";
import { affectsSeat, groupByPhase, groupIntoLines, mergeEvents } from "./grouping";

const createEvent = (kind: string, params: Partial<GameEvent> = {}): GameEvent => ({ kind, text: "", ...params });
const createPhaseEvent = (word: string) => createEvent("phase", { amount: 1, word });

test("phases in which nothing happened are left out, and bids share a line", () => {
  const auction = [createEvent("lot"), createEvent("bid"), createEvent("bid-passed"), createEvent("bought")];
  const groups = groupByPhase([
    createEvent("seated"),
    createPhaseEvent("charity"),
    createPhaseEvent("bidding"),
    ...auction,
  ]);
  expect(groups.map(({ turn, phase }) => `${turn} ${phase}`)).toEqual(["0 setup", "1 bidding"]);
  expect(groupIntoLines(auction).map((line) => line.length)).toEqual([1, 2, 1]);
});

test("losses and attacks affect a seat; its own actions do not", () => {
  expect(affectsSeat(createEvent("forces-lost", { by: "guild" }), "guild")).toBe(true);
  expect(affectsSeat(createEvent("battle", { by: "fremen", target: "guild" }), "guild")).toBe(true);
  expect(affectsSeat(createEvent("arrived", { by: "guild" }), "guild")).toBe(false);
  expect(affectsSeat(createEvent("phase"), undefined)).toBe(false);
});

test("one action by several factions is one sentence, but a second by the same faction is not", () => {
  const createDrawEvent = (by: string) => createEvent("drew", { by, text: "{by} draw a card" });
  expect(groupIntoLines(["guild", "fremen", "fremen"].map(createDrawEvent)).map((line) => line.length)).toEqual([2, 1]);
  expect(mergeEvents(createDrawEvent("guild"), createDrawEvent("fremen"))).toMatchObject({
    text: "{factions} draw a card",
    factions: ["guild", "fremen"],
  });
});
