import { afterEach, expect, test } from "vitest";
import { glyphPaths } from "../art/glyphs";
import { portraitTraits } from "../art/portraitTraits";
import { edition, getDisplayName, leaders, listSpiceBlows, setEdition } from "../data/catalog";
import components from "../data/second-edition.json";
import { baseGame } from "../reference/inPlay";
import { findEntry } from "../reference/rulebook";
import { searchReference } from "../reference/search";
import { getPassages, type PieceKind } from "../reference/texts";
import { findOverrides } from "../rulesets/overrides";
import { createSecondEdition } from "./differences";

afterEach(() => setEdition({}));

/** Puts the Second Edition with `optionalRules` in the catalog, and returns its overrides. */
function activateSecondEdition(...optionalRules: string[]) {
  const rules = ["second-edition", ...optionalRules];
  setEdition(createSecondEdition(rules));
  return findOverrides({ rules, factions: [...baseGame] });
}

test("the catalog holds the components of one edition at a time", () => {
  const readCatalog = () => [
    getDisplayName("habbanya-sietch:17"),
    leaders.get("duncan-idaho")?.strength,
    leaders.has("alia"),
    listSpiceBlows().length,
  ];
  activateSecondEdition();
  expect(readCatalog()).toEqual(["Cave of Birds", 3, false, 18]);
  setEdition({});
  expect(readCatalog()).toEqual(["Habbanya Sietch", 2, true, 15]);
});

test("every leader has a portrait, and every card an icon", () => {
  activateSecondEdition();
  expect(components.leaders.filter(({ id }) => !(id in { ...portraitTraits, ...edition.portraitTraits }))).toEqual([]);
  expect(components.cards.filter(({ id }) => !(id in { ...glyphPaths, ...edition.glyphPaths }))).toEqual([]);
});

test.each([[[]], [["classic-spice-dialing", "spirit-world-karama"]]])(
  "with the optional rules %j, texts cite only rules that the edition leaves unchanged",
  (optionalRules) => {
    const overrides = activateSecondEdition(...optionalRules);
    const passages = Object.entries(edition.pieceTexts ?? {}).flatMap(([kind, textsById]) =>
      Object.keys(textsById).flatMap((id) => getPassages(kind as PieceKind, id)),
    );
    expect(passages.length).toBeGreaterThan(70);
    expect(passages.filter(({ rules }) => rules.length === 0)).toEqual([]);
    expect(passages.flatMap(({ rules }) => rules).filter((id) => !findEntry(id) || overrides.has(id))).toEqual([]);
  },
);

test("classic spice dialing restores support and voids spice strength", () => {
  const listEffects = (overrides: ReturnType<typeof findOverrides>) =>
    ["BATTLE-10", "SE-41", "BG-18"].map((id) => overrides.get(id)?.[0]?.editionEffect);
  expect(listEffects(activateSecondEdition())).toEqual(["void", undefined, "void"]);
  expect(listEffects(activateSecondEdition("classic-spice-dialing"))).toEqual([undefined, "void", "void"]);
});

function listResults(query: string) {
  const overrides = activateSecondEdition();
  return searchReference(query, [...baseGame, "second-edition"], overrides).map((result) =>
    "anchor" in result ? result.anchor : `${result.kind} ${result.id}`,
  );
}

test.each([
  ["solaris", "card solaris"],
  ["ertun", "leader ertun"],
  ["little maker", "token little-maker"],
  ["voice", "SE-54"],
  ["spice strength", "SE-41"],
  ["cave of birds", "SE-6"],
])("%j ranks %s first", (query, expected) => {
  expect(listResults(query)[0]).toBe(expected);
});

test.each([
  ["round", "turn"],
  ["Initiative", "aggressor"],
  ["kinetic weapon", "projectile weapon"],
  ["Action", "special card"],
])("the book's %j finds what our %j does", (bookWords, ourWords) => {
  expect(listResults(ourWords)).not.toEqual([]);
  expect(listResults(bookWords)).toEqual(listResults(ourWords));
});

test("the rules of the expansions are left out", () => {
  expect(searchReference("projectile voice", baseGame)).toContain(findEntry("IXCARD-12"));
  expect(listResults("projectile voice")).not.toContain("IXCARD-12");
});

test("a void rule is found only by its ID", () => {
  expect(searchReference("emperor revive ally forces", baseGame)).toContain(findEntry("EMP-4"));
  expect(listResults("emperor revive ally forces")).not.toContain("EMP-4");
  expect(listResults("emp 4")).toEqual(["EMP-4"]);
});
