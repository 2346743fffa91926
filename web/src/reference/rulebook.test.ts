import { expect, test } from "vitest";
import { chapters, entries, findEntry } from "./rulebook";

test("every rule that a page defines has one entry", () => {
  const definedIds = [...chapters.values()].flatMap(
    ({ markdown }) => markdown.match(/(?<=\*\*)[A-Z]+-\d+(?=\*\*)/g) ?? [],
  );
  expect(definedIds.length).toBeGreaterThan(800);
  expect(entries.filter(({ isRule }) => isRule).map(({ anchor }) => anchor)).toEqual(definedIds);
});

test("no two entries share an anchor", () => {
  expect(entries.filter((entry) => findEntry(entry.anchor) !== entry).map(({ anchor }) => anchor)).toEqual([]);
});

test("every rule that a page cites exists", () => {
  const citedIds = [...chapters.values()].flatMap(({ markdown }) => markdown.match(/\b[A-Z]+-\d+\b/g) ?? []);
  expect(citedIds.filter((id) => !findEntry(id))).toEqual([]);
});

test("the index links every page", () => {
  const linkedPages = chapters.get("README")?.markdown.match(/(?<=\]\()[a-z-]+(?=\.md\))/g) ?? [];
  expect([...linkedPages, "README"].sort()).toEqual([...chapters.keys()].sort());
});

test("a rule keeps its example and its table, and stops at the next rule", () => {
  expect(findEntry("STORM-7")?.markdown).toMatch(/^The storm hits.*Example: from 17.* and 2\.\s*$/s);
  expect(findEntry("SETUP-5")?.markdown).toContain("| Free revivals |");
});

test("a rule in a table row names its columns", () => {
  expect(findEntry("SECRET-7")?.markdown).toBe(
    "- **Information:** The order of any deck; lots not yet on sale\n- **Known to:** nobody",
  );
});

test.each(["ship-4", " Ship 4 ", "SHIP4"])("%j finds SHIP-4", (input) => {
  expect(findEntry(input)?.anchor).toBe("SHIP-4");
});
