import { expect, type Locator } from "@playwright/test";
import type { Argument, Move } from "../src/api/types";

/** Asserts that no other element and no edge of the viewport covers the top or the bottom of `locator`. */
export async function expectUncovered(locator: Locator, message: string) {
  const isUncovered = () =>
    locator.evaluate((element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    });
  await expect.configure({ soft: true }).poll(isUncovered, { message }).toBe(true);
}

/** Asserts that the commit button of `form` is in view and that, if an argument is missing, it names a field in view. */
export async function expectMissingArgumentInView(form: Locator) {
  const commit = form.locator("[type=submit]");
  await expectUncovered(commit, `the commit button of "${await form.getAttribute("aria-label")}" is in view`);
  if ((await commit.isEnabled()) || (await form.getByRole("alert").count())) return;
  const label = form.locator("[data-arg]:has(.awaited, .wanted, textarea) .label").last();
  const name = await label.evaluate((element) => element.firstChild?.textContent);
  await expect.soft(commit).toContainText(`Still to choose: ${name}`);
  await expectUncovered(label, `the field ${name} is in view`);
}

/** Returns the text by which a commit button must state one argument's `value`. */
function getExpectedPhrases(
  { kind, label = "" }: Argument,
  value: unknown,
  changedNames: Record<string, string>,
): string[] {
  const getName = (id: string) => changedNames[id.split(":")[0] ?? id] ?? id;
  switch (kind) {
    case "number":
      return [`${value}`.replace(/^0?(\d*)\.5$/, "$1½")];
    case "word":
    case "flag":
      return [label];
    case "claim":
      return [`${label}: `];
    case "groups":
      return (value as { from?: string }[]).map(({ from = "reserves" }) => getName(from).slice(0, 3));
    default: {
      const ids = [value].flat().slice(kind === "path" ? -1 : 0);
      // A printed name contains the longest word of its ID.
      return ids.map(
        (id) =>
          getName(`${id}`)
            .split(/[-:\d]/)
            .toSorted((a, b) => b.length - a.length)[0]
            ?.replace(/s$/, "") ?? "",
      );
    }
  }
}

/** Asserts that the commit button of `form` is in view and states every argument that `move` sets. `changedNames` holds the names that differ from their IDs. */
export async function expectMoveStated(
  form: Locator,
  move: Move,
  args: Argument[],
  changedNames: Record<string, string>,
) {
  const commit = form.locator("[type=submit]");
  await expectUncovered(commit, `the commit button of "${await form.getAttribute("aria-label")}" is in view`);
  const actual = (await commit.innerText()).toLowerCase().replaceAll(/['’]/g, "");
  for (const arg of args.filter(({ name }) => move[name])) {
    for (const expected of getExpectedPhrases(arg, move[arg.name], changedNames)) {
      expect
        .soft(actual, `the commit button states ${arg.name}`)
        .toContain(expected.toLowerCase().replaceAll(/['’]/g, ""));
    }
  }
}
