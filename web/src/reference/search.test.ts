import { expect, test } from "vitest";
import { baseGame } from "./inPlay";
import { keywordsByRule } from "./keywords";
import { findPieces } from "./pieces";
import { findEntry } from "./rulebook";
import { searchReference } from "./search";

const listResults = (query: string, inPlay = baseGame) =>
  searchReference(query, inPlay).map((result) => ("anchor" in result ? result.anchor : `${result.kind} ${result.id}`));

test.each([
  ["ship 4", "SHIP-4"],
  ["Feyd", "leader feyd-rautha"],
  ["Thufir", "leader thufir-hawat"],
  ["Duncan Idaho", "leader duncan-idaho"],
  ["yueh", "leader dr-wellington-yueh"],
  ["guild", "faction guild"],
  ["ghola", "card tleilaxu-ghola"],
  [" tleilaxu  GHO", "card tleilaxu-ghola"],
  ["ornithopter", "MOVE-3"],
  ["ornithopters", "MOVE-3"],
  ["atomics", "card family-atomics"],
  ["voice", "BG-4"],
  ["traitor", "BATTLE-12"],
  ["sandworm", "BLOW-5"],
  ["how do I win", "WIN-2"],
  ["How do I revive?", "REVIVE-2"],
  ["zoal", "leader zoal"],
])("%j ranks %s first in a base game", (query, expected) => {
  expect(listResults(query)[0]).toBe(expected);
});

test.each([
  ["lasgun shield", "CARD-7"],
  ["  WEATHER contr", "CARD-12"],
  ["tueks sietch worthless", "HOLD-12"],
  ["residual poisen", "RCARD-25"],
  ["ornithopter", "card ornithopter"],
])("%j finds %s among the first five", (query, expected) => {
  expect(listResults(query).slice(0, 5)).toContain(expected);
});

test("an expansion's piece ranks first when it is in play", () => {
  expect(listResults("ornithopter", ["richese", "guild"])[0]).toBe("card ornithopter");
});

test.each(["zzzzqq", "?!"])("%j finds nothing", (query) => {
  expect(listResults(query)).toEqual([]);
});

test("a query of one letter matches no piece", () => {
  expect(findPieces("a")).toEqual([]);
});

test("every rule in the subject index exists", () => {
  expect(Object.keys(keywordsByRule).filter((ruleId) => !findEntry(ruleId))).toEqual([]);
});
