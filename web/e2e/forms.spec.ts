import { spawn } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import type { LessonStep, LessonTitle, Move, Options } from "../src/api/types";
import secondEdition from "../src/data/second-edition.json" with { type: "json" };
import { getBinaryPath } from "./build";
import { expectMissingArgumentInView, expectMoveStated, expectUncovered } from "./commitButton";
import { callApi, isFullRun, laptop, saveScreenshot, smallPhone, test } from "./fixtures";
import { openLesson, playLessonStep } from "./lessons";
import { expectNoRawText } from "./randomClicker";
import { readServerUrl } from "./server";

const devices = Object.entries({ phone: smallPhone, laptop });

/** Checks the form of one gallery position: first as it opens, then filled in with a legal move, which it plays. */
async function checkForm(page: Page, { id, title, about }: LessonTitle) {
  // Client-side navigation avoids a page load for each position.
  await page.evaluate((path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
  }, `/learn/${id}`);
  const instruction = page.locator(".teacher > p").first();
  await expect(instruction).toHaveText(title);
  const step = await callApi<LessonStep>(page, `/api/lessons/${id}/0`);
  const move = step.move as Move;
  const { args } = await callApi<Options>(page, `/api/lessons/${id}/0/options`, { move });
  // The form that opens by default may belong to another action.
  const form = page.getByRole("form", { name: title, exact: true }).and(page.locator("[aria-busy=false]"));
  if (args?.length) {
    await page.locator(".offers").evaluate((offers, label) => {
      const buttons = [...offers.querySelectorAll<HTMLElement>("button:not(form *)")];
      buttons.find(({ textContent }) => textContent?.trim() === label)?.click();
    }, title);
    await expect(form).toBeVisible();
    await expectMissingArgumentInView(form);
    // A choice can add an argument: Once Around adds Direction.
    const choices = form.locator(".choices:has(.awaited) [aria-pressed=false][aria-disabled=false]");
    const choiceCount = await choices.count();
    if (choiceCount > 0) {
      await choices.nth(Math.floor((choiceCount - 1) / 2)).dispatchEvent("click");
      await expect(form).toBeVisible();
      await expectMissingArgumentInView(form);
    }
    await saveScreenshot(page, `blank-${id}-${about}`);
  }

  await page.getByRole("button", { name: "Show me" }).click();
  const filledForm = page.locator(".teacher[data-shown=true] ~ .offers").locator(form);
  await expect(filledForm.or(instruction.getByText("Played", { exact: true }))).toBeVisible();
  await expectNoRawText(page, expect.soft);
  if (await filledForm.count()) {
    await expectMoveStated(
      form,
      move,
      args ?? [],
      step.game.rules?.includes("second-edition") ? secondEdition.territoryNames : {},
    );
    await saveScreenshot(page, `form-${id}-${about}`);
    await form.evaluate((element: HTMLFormElement) => element.requestSubmit());
  }
  await expect.soft(instruction, `${id}: ${title}`).toHaveText("Played");
}

const galleries = [
  { edition: "first", flags: ["-games", isFullRun ? "300" : "6"], minPositionCount: isFullRun ? 150 : 4 },
  ...(isFullRun ? [{ edition: "second", flags: ["-games", "40", "-second-edition"], minPositionCount: 40 }] : []),
];
const cases = galleries.flatMap((gallery) =>
  devices.map(([deviceName, device], deviceIndex) => ({ ...gallery, deviceName, device, deviceIndex })),
);

for (const { edition, flags, minPositionCount, deviceName, device, deviceIndex } of cases) {
  test(`on a ${deviceName}, every form of the ${edition} edition names what is missing, states its move and plays it`, async ({
    openUserPage,
  }) => {
    test.slow(isFullRun);
    const gallery = spawn(getBinaryPath("gallery"), flags, {
      stdio: ["ignore", "pipe", "inherit"],
    });
    try {
      const page = await openUserPage({ ...device, baseURL: await readServerUrl(gallery.stdout) });
      const allPositions = await callApi<LessonTitle[]>(page, "/api/lessons");
      const positions = allPositions.filter((_, i) => isFullRun || i % 14 === 7 * deviceIndex);
      expect(positions.length).toBeGreaterThan(minPositionCount);
      await page.goto("/learn");
      for (const position of positions)
        await test.step(`${position.id}: ${position.title}`, () => checkForm(page, position));
    } finally {
      gallery.kill();
    }
  });
}

test("on a phone, the force count stays in view once a destination is picked", async ({ openUserPage }) => {
  const page = await openUserPage(smallPhone);
  await openLesson(page, "movement");
  await playLessonStep(page, 2);
  const form = page.locator("form[data-verb=move]");
  await form.getByLabel("From").selectOption({ label: "Arrakeen" });
  await form.getByRole("combobox", { name: /^To/ }).selectOption({ label: "Hagga Basin (sector 13)" });
  await expect(form.locator("[type=submit]")).toContainText("from Arrakeen · 10 forces · to Hagga Basin (sector 13)");
  await expectUncovered(form.getByLabel("Forces chosen"), "the force count is in view");
  await saveScreenshot(page, "force-count");
  await form.getByRole("button", { name: "Forces: less" }).dblclick();
  await expect(form.locator("[type=submit]")).toContainText("8 forces");
});

test("on a phone, a battle plan opens with its dial in view", async ({ openUserPage }) => {
  const page = await openUserPage(smallPhone);
  await openLesson(page, "battle");
  for (const step of [2, 3]) await playLessonStep(page, step);
  const form = page.locator("form[data-verb=plan]");
  await expect(form.locator("[type=submit]")).toContainText("Dial: 0");
  await expectUncovered(form.getByLabel("Dial chosen"), "the dial is in view");
  await saveScreenshot(page, "dial");
});
