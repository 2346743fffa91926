import { expect, test } from "vitest";
import type { Message, Player } from "../api/types";
import { buildDigest } from "./digest";
import { groupByPhase } from "./grouping";
import { findUndoneEvents, type LogEvent, listMoves } from "./history";

const createEvent = (step: number, kind: string, params: Partial<LogEvent> = {}) => ({
  step,
  kind,
  text: kind,
  ...params,
});
const createShipment = (step: number, to: string) => [
  createEvent(step, "paid", { by: "fremen" }),
  createEvent(step, "arrived", { by: "fremen", to, text: "to {to}" }),
];
const createUndo = (step: number, amount: number) => createEvent(step, "undo", { amount });

const guild = { forces: { "old-gap:10": { forces: 1 } } } as unknown as Player;
const buildDigestSince = (lines: number, events: LogEvent[], chat: Message[] = []) =>
  buildDigest({ events, chat, view: { you: "guild", factions: { guild } }, seatIndex: 1 }, { lines, messages: 0 });

test("an undo takes back its moves, and undoing the undo restores them", () => {
  const events = [...createShipment(1, "carthag:11"), ...createShipment(2, "old-gap:9"), createUndo(3, 2)];
  const listUndoneSteps = (log: LogEvent[]) =>
    log.filter((event) => findUndoneEvents(log).has(event)).map(({ step }) => step);
  expect(listUndoneSteps(events)).toEqual([2, 2]);
  expect(listUndoneSteps([...events, createEvent(4, "bid"), createUndo(5, 3)])).toEqual([3, 4]);
});

test("a phase that was taken back is not the heading of later moves", () => {
  const createPhase = (step: number, word: string) => createEvent(step, "phase", { word, amount: 1 });
  const events = [createPhase(0, "movement"), createPhase(1, "battle"), createUndo(2, 1), createEvent(3, "arrived")];
  expect(groupByPhase(events, findUndoneEvents(events)).map(({ phase }) => phase)).toEqual(["movement"]);
});

test("the take-back list distinguishes two shipments of the same price", () => {
  const events = [...createShipment(1, "carthag:11"), createUndo(2, 1), ...createShipment(3, "arrakeen:10")];
  expect(listMoves(events, 40).map(({ label }) => label)).toEqual([
    "3. to Arrakeen",
    "2. undo",
    "1. (taken back) to Carthag",
  ]);
});

test("an arrival where a seat has forces concerns it", () => {
  const [near, far] = ["old-gap:9", "carthag:11"].map((to) => createEvent(1, "arrived", { by: "fremen", to }));
  expect(buildDigestSince(0, [far, near] as LogEvent[])).toMatchObject({ ownEvents: [near], otherEvents: [far] });
});

test.each([0, 2])("an undone invasion is reported only as taken back, with %i lines seen", (lines) => {
  const events = [...createShipment(1, "old-gap:9"), createUndo(2, 1)];
  expect(buildDigestSince(lines, events)).toMatchObject({ ownEvents: [], otherEvents: [], undoneEvents: events });
});

test("an invasion that is restored is reported again", () => {
  const events = [...createShipment(1, "old-gap:9"), createUndo(2, 1), createUndo(3, 2)];
  expect(buildDigestSince(3, events)).toMatchObject({ ownEvents: [events[1]], undoneEvents: [events[3]] });
});

test("an auction is summed up by its price and its payment", () => {
  const bought = createEvent(2, "bought", { by: "fremen", amount: 5 });
  const income = createEvent(2, "income", { by: "guild", target: "fremen", amount: 5 });
  const events = [createEvent(1, "lot"), createEvent(1, "bid"), createEvent(2, "bid-passed"), bought, income];
  expect(buildDigestSince(0, events)).toMatchObject({ ownEvents: [income], otherEvents: [bought] });
});

test("time-outs and votes are reported, and chat is not", () => {
  const [timeout, vote, chatMessage] = [{ about: 1 }, {}, { from: 0 }].map((fields) => ({
    at: "",
    text: "",
    ...fields,
  }));
  expect(buildDigestSince(0, [], [timeout, vote, chatMessage] as Message[])).toMatchObject({
    ownNotices: [timeout],
    otherNotices: [vote],
  });
});
