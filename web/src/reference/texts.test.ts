import { expect, test } from "vitest";
import components from "../data/components.json";
import { factionStyles } from "../data/factions";
import { findEntry } from "./rulebook";
import { getPassages, type PieceKind, pieceTexts } from "./texts";

const getUniqueIds = (pieces: { id: string }[]) => [...new Set(pieces.map(({ id }) => id))];

test.each<[PieceKind, string[]]>([
  ["card", getUniqueIds(components.cards)],
  ["homeworld", getUniqueIds(components.homeworlds)],
  ["faction", Object.keys(factionStyles)],
  ["nexus", Object.keys(factionStyles)],
  ["ambassador", Object.keys(factionStyles).filter((id) => id !== "moritani")],
])("every %s has a text", (kind, pieces) => {
  expect(Object.keys(pieceTexts[kind]).sort()).toEqual(pieces.sort());
});

test("every passage cites rules that exist", () => {
  const passages = (Object.keys(pieceTexts) as PieceKind[]).flatMap((kind) =>
    Object.keys(pieceTexts[kind]).flatMap((id) => getPassages(kind, id)),
  );
  expect(passages.filter(({ rules }) => rules.length === 0 || !rules.every((id) => findEntry(id)?.isRule))).toEqual([]);
});

test("a passage splits into label, text and rules", () => {
  expect(getPassages("faction", "atreides")).toContainEqual({
    label: "Alliance",
    text: "You may use Prescience in your ally's battles.",
    rules: ["ATR-5"],
  });
  expect(getPassages("card", "ornithopter")[0]?.label).toBeUndefined();
});

test("a passage has its label and rules, and an ordinary leader has none", () => {
  expect(getPassages("card", "shield")[0]).toMatchObject({ label: "Projectile defense", rules: ["CARD-4"] });
  expect(getPassages("leader", "stilgar")).toEqual([]);
});

test.each([
  ["caladan", "High with 6 or more native forces"],
  ["salusa-secundus", "High with 2 or more Sardaukar"],
])("the text of %s starts with its threshold", (id, expected) => {
  expect(getPassages("homeworld", id)[0]?.text).toContain(expected);
});
