import { expect, test } from "vitest";
import { renderMarkdown } from "./render";
import { chapters, entries } from "./rulebook";

test("every entry has an anchor on its page", () => {
  const htmlByPage = new Map(
    [...chapters.values()].map(({ name, markdown }) => [name, renderMarkdown(markdown, name)]),
  );
  expect(entries.filter(({ page, anchor }) => !htmlByPage.get(page.name)?.includes(` id="${anchor}"`))).toEqual([]);
});

test.each([
  ["- See SHIP-4, not NONE-1.", '<li>See <a href="/rules/SHIP-4">SHIP-4</a>, not NONE-1.</li>'],
  ["[Core](core.md), [more](../conformance.md)", '<a href="/rules/core">Core</a>, more'],
  ["`old-gap:10`, `guild`, `swordmaster-of-ginaz`", "Old Gap (sector 10), Spacing Guild, Swordmaster of Ginaz"],
])("renders %s", (markdown, expectedHtml) => {
  expect(renderMarkdown(markdown, "core")).toContain(expectedHtml);
});

test("an excerpt's links open in a new tab", () => {
  expect(renderMarkdown("SHIP-4")).toContain('target="_blank"');
});

test("a rule that a house rule changes links to it", () => {
  const overrides = new Map([
    ["WIN-1", [{ name: "Shield Wall", description: "", rule: "HOUSE-2", isHouseRule: true }]],
  ]);
  const actual = renderMarkdown("- **WIN-1** One\n- **WIN-3** Two", "core", overrides);
  expect(actual.match(/In this game: .*?<\/a>/g)).toEqual(['In this game: <a href="/rules/HOUSE-2">Shield Wall</a>']);
});
