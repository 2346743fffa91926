import { expect, type Page } from "@playwright/test";
import type { Update } from "../src/api/types";
import { factionStyles } from "../src/data/factions";
import { moduleDescriptions } from "../src/rulesets/texts";
import { finishedGameId, startServerWithFinishedGame } from "./finishedGame";
import {
  callApi,
  desktop,
  getTableApiPath,
  phone,
  playHintsUntil,
  saveScreenshot,
  startSoloGame,
  test,
} from "./fixtures";
import { openLesson, playLessonStep } from "./lessons";

test.skip(!process.env.PICTURES, "PICTURES=1 retakes the README's screenshots");

const highDensityPhone = { ...phone, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5 };

async function saveDocImage(page: Page, name: string) {
  await page.screenshot({ path: `../docs/images/${name}.jpg`, quality: 72 });
  await saveScreenshot(page, name);
}

/** Starts games until one reaches a shipment in `turn`, then selects a destination for it. */
async function reachShipment(page: Page, turn: number, rules: string[], factionPool: string[]) {
  // The absence digest would cover the map, and a bot's offer would push the form out of view.
  const digest = page.getByRole("dialog", { name: "While you were away" });
  await page.addLocatorHandler(digest.getByRole("button", { name: "Close" }), (button) => button.click());
  await page.addLocatorHandler(page.getByRole("button", { name: "Decline" }).first(), (button) => button.click());
  for (const startIndex of factionPool.keys()) {
    const seatedFactions = [...factionPool, ...factionPool].slice(startIndex, startIndex + 6);
    await startSoloGame(page, seatedFactions[0] ?? "", { rules, factions: seatedFactions });
    const tableUrl = page.url();
    const tablePath = getTableApiPath(page);
    await page.goto("/learn");
    await playHintsUntil(page, tablePath, turn, "ship");
    if ((await callApi<Update>(page, tablePath)).game?.phase !== "movement") continue;
    await page.goto(tableUrl);
    await page.locator("form.move[data-verb=ship] .wanted").waitFor();
    await page
      .locator(".place.legal[data-place^=hagga-basin], .place.legal[data-place^=old-gap]")
      .first()
      .press("Enter");
    await page.getByRole("region", { name: "Play", exact: true }).focus();
    await expect(page.locator(".map-mark")).toHaveCount(0, { timeout: 60_000 });
    return expect(page.locator("form.move [type=submit]")).toBeEnabled();
  }
  throw new Error(`No game reached turn ${turn}.`);
}

test("a shipment in a game with every module", async ({ openUserPage }) => {
  const page = await openUserPage(desktop);
  const factionPool = Object.keys(factionStyles);
  await reachShipment(page, 3, Object.keys(moduleDescriptions), [...factionPool.slice(2), ...factionPool.slice(0, 2)]);
  await saveDocImage(page, "table");
});

test("a Basic game on a phone", async ({ openUserPage }) => {
  const page = await openUserPage(highDensityPhone);
  await reachShipment(page, 2, [], Object.keys(factionStyles).slice(0, 6));
  await saveDocImage(page, "phone");
});

test("a battle's sum", async ({ openUserPage }) => {
  const page = await openUserPage(highDensityPhone);
  await openLesson(page, "battle");
  for (const step of [2, 3, 4]) await playLessonStep(page, step);
  await expect(page.locator(".outcome")).toBeVisible();
  await saveDocImage(page, "battle");
});

test("the review of a finished game", async ({ openUserPage }) => {
  const server = await startServerWithFinishedGame();
  try {
    const page = await openUserPage({ ...desktop, baseURL: server.url });
    await page.goto(`/t/${finishedGameId}/replay?tab=review`);
    await page
      .locator(".faction-mistakes li", { hasText: /Better\s*Ship/ })
      .last()
      .locator(".finding-title")
      .click({ timeout: 120_000 });
    await expect(page.locator(".better-move .head")).toBeVisible();
    await page.getByRole("heading", { name: "Chance of winning" }).scrollIntoViewIfNeeded();
    await saveDocImage(page, "review");
  } finally {
    await server.dispose();
  }
});
