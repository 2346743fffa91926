import { expect } from "@playwright/test";
import { expectAccessible, phone, saveScreenshot, startSoloGame, test } from "./fixtures";
import { openLesson, playLessonStep } from "./lessons";
import { singleTap } from "./tap";

test("on a phone, every page is accessible and fits the screen's width", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  for (const [name, path] of Object.entries({ home: "/", lessons: "/learn", rules: "/rules", lost: "/nowhere" })) {
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(page.getByRole("heading", { level: 1 }).first()).toBeVisible();
    await saveScreenshot(page, name);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(phone.viewport.width);
  }
});

test("on a phone, every tab of a table is accessible, and a lost connection shows", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  await startSoloGame(page, "fremen");
  await expect(page.getByRole("button", { name: /^You play Fremen.*Your powers/ })).toBeVisible();
  for (const tab of ["Play", "Hand", "Log", "Notes", "Chat", "Orders"]) {
    await singleTap(page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name: tab }));
    await expect(page.getByRole("region", { name: `${tab} panel` })).not.toBeEmpty();
    await saveScreenshot(page, `tab-${tab}`);
    await expectAccessible(page);
  }

  const banner = page.getByRole("alert").filter({ hasText: "Connection lost" });
  await page.context().setOffline(true);
  await expect(banner).toBeInViewport({ ratio: 1 });
  await saveScreenshot(page, "offline");
  await page.context().setOffline(false);
  await expect(banner).toBeHidden();
});

test("on a phone, a battle's result shows whole, and the plan's button stays in reach", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  await openLesson(page, "battle");
  for (const step of [2, 3, 4]) await playLessonStep(page, step);
  const battlePanel = page.getByRole("region", { name: "Battle", exact: true });
  for (const text of ["Battle for", "Killed", "Lost 5 forces", "No traitor is called"]) {
    await expect(battlePanel.getByText(text)).toBeInViewport({ ratio: 1 });
  }
  await saveScreenshot(page, "result");
  await expectAccessible(page);
  await singleTap(battlePanel.getByRole("button", { name: "Show the map" }));
  await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
});

test("a battle's result gives way to a later phase", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  // The lesson's last step has no move, which keeps the result open. Adding a move makes it behave like a table.
  await page.route("**/api/lessons/battle/4", async (route) => {
    const step = await (await route.fetch()).json();
    await route.fulfill({ json: { ...step, move: { by: "atreides", do: "pass" } } });
  });
  await page.clock.install();
  await openLesson(page, "battle");
  for (const step of [2, 3]) await playLessonStep(page, step);
  await page.getByRole("button", { name: "Show me" }).click();
  const submitButton = page.locator(".teacher[data-shown=true] ~ .offers form.move[aria-busy=false] [type=submit]");
  await expect(submitButton).toBeEnabled();
  await page.clock.pauseAt(Date.now() + 60_000);
  await submitButton.dispatchEvent("click");
  // Effects run on the next frame, so each poll advances the paused clock.
  const countOutcomesAfter = (delayMs: number) =>
    page.clock.runFor(delayMs).then(() => page.locator(".outcome").count());
  await expect.poll(() => countOutcomesAfter(20)).toBe(1);
  await expect(page.locator(".track")).toHaveAttribute("data-phase", "collection");
  expect(await countOutcomesAfter(3500)).toBe(1);
  await page.clock.runFor(1500);
  await expect(page.locator(".stage")).toBeHidden();
});

test("a battle dims only the leaders who have fought elsewhere", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  await page.route("**/api/lessons/battle/*", async (route) => {
    const step = await (await route.fetch()).json();
    if (step.game.battle) step.game.battle.unavailable_leaders = ["duncan-idaho"];
    await route.fulfill({ json: step });
  });
  await openLesson(page, "battle");
  await playLessonStep(page, 2);
  await expect(page.getByTitle("Duncan Idaho, has fought elsewhere")).toHaveCSS("opacity", "0.45");
  await expect(page.getByTitle("Thufir Hawat", { exact: true })).toHaveCSS("opacity", "1");
});
