import { readFileSync } from "node:fs";
import { type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import type Axe from "axe-core";
import type { Settings, Update } from "../src/api/types";
import { TestServer } from "./server";

/** Whether FULL is set. If not, the long tests run only a subset of their cases. */
export const isFullRun = !!process.env.FULL;

export const desktop = { viewport: { width: 1440, height: 900 } };
export const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const smallPhone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const laptop = { viewport: { width: 1280, height: 800 } };

/** The devices, by name, on which a test for both screen sizes runs. */
export const testedDevices = isFullRun ? { desktop, phone } : { phone };

interface Fixtures {
  /** Opens a page in a new browser context. An uncaught error or a CSP violation on that page fails the test. */
  openUserPage: (device?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { server: TestServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const server = new TestServer();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  openUserPage: async ({ browser, server }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (device = desktop) => {
      const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...device });
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(`${error.stack}`));
      page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
});

/** Calls `path` with the cookies of `page`: a POST if `requestBody` is given, otherwise a GET. */
export async function callApi<T>(page: Page, path: string, requestBody?: object): Promise<T> {
  const response = await page.request.fetch(path, { method: requestBody ? "POST" : "GET", data: requestBody });
  const body = await response.text();
  expect(response.ok(), `${path}: ${body}`).toBe(true);
  return body && JSON.parse(body);
}

/** Returns the API path of the table that `page` shows. */
export const getTableApiPath = (page: Page) => new URL(page.url()).pathname.replace("/t/", "/api/tables/");

export const fetchUpdate = (page: Page) => callApi<Update>(page, `${getTableApiPath(page)}?log=0`);

/** Disables the reaction delay, move timer and bot delay in the lobby at `apiPath`, then applies `overrides`. */
export async function disableDelays(host: Page, overrides: Partial<Settings> = {}, apiPath = getTableApiPath(host)) {
  const { settings } = (await callApi<Update>(host, apiPath)).table;
  const clock = { ...settings.clock, beat_ms: 0, move_seconds: 0 };
  await callApi(host, `${apiPath}/settings`, { ...settings, clock, bot_delay_ms: 0, ...overrides });
}

export async function createTable(host: Page, name = "Paul") {
  await host.goto("/");
  await host.getByLabel("Your name").fill(name);
  await host.getByRole("button", { name: "Create a table" }).click();
  await expect(host.getByRole("button", { name: "Start the game" })).toBeVisible();
}

interface Player {
  page: Page;
  name: string;
  faction: string;
}

/** Starts a game without delays through the API, loading no page, and returns the path of its page. */
export async function startGameThroughApi(players: Player[], settings: Partial<Settings>) {
  const host = players[0] as Player;
  const { id } = await callApi<{ id: string }>(host.page, "/api/tables", { name: host.name });
  const apiPath = `/api/tables/${id}`;
  await disableDelays(host.page, settings, apiPath);
  for (const { page, name, faction } of players) {
    if (page !== host.page) await callApi(page, `${apiPath}/join`, { name });
    await callApi(page, `${apiPath}/pick`, { faction });
    await callApi(page, `${apiPath}/ready`, { ready: true });
  }
  await callApi(host.page, `${apiPath}/start`, {});
  return `/t/${id}`;
}

/** Loads the game at `tableUrl` on each of `pages`. */
export async function openGame(pages: Page[], tableUrl: string) {
  await Promise.all(pages.map((page) => page.goto(tableUrl)));
  for (const page of pages) await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
}

/** Starts and opens a game of one user against bots. */
export async function startSoloGame(page: Page, faction: string, settings: Partial<Settings> = {}) {
  await openGame([page], await startGameThroughApi([{ page, name: "Paul", faction }], settings));
}

declare const axe: typeof Axe; // in a page, after axeSource has run there
const axeSource = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Asserts that axe-core finds no serious or critical violation on `page`. Loads it once for each document. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(`${axeSource};undefined`);
  const seriousViolations = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  });
  expect(seriousViolations).toEqual([]);
}

/** Saves a screenshot of `page` in the directory $SHOTS. Does nothing if SHOTS is unset. */
export async function saveScreenshot(page: Page, name: string) {
  const deviceName = (page.viewportSize()?.width ?? 0) < 1000 ? "phone" : "desktop";
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${deviceName}-${name}.png` });
}

/** Calls `playMove` at each of the seat's prompts until the game ends, or reaches `turn` and offers `verb`, if given. */
export async function playMovesUntil(
  page: Page,
  tablePath: string,
  { turn, verb }: { turn: number; verb?: string },
  playMove: (update: Update) => Promise<unknown>,
) {
  for (;;) {
    const update = await callApi<Update>(page, tablePath);
    const { game } = update;
    const isVerbOffered = game?.offers?.some(({ move, refusal }) => move.do === verb && !refusal);
    if (!game?.prompt || (game.turn >= turn && (!verb || isVerbOffered))) return game;
    if (!update.table.you?.waiting) continue;
    await playMove(update).catch(async (error) => {
      // A bot that is asked at the same time may have moved first.
      if ((await callApi<Update>(page, tablePath)).table.you?.prompt === update.table.you?.prompt) throw error;
    });
  }
}

/** Runs `playMovesUntil` with the moves that the hint endpoint returns. */
export const playHintsUntil = (page: Page, tablePath: string, turn: number, verb?: string) =>
  playMovesUntil(page, tablePath, { turn, verb }, async ({ table: { you } }) => {
    const { move } = await callApi<{ move: object }>(page, `${tablePath}/hint`);
    await callApi(page, `${tablePath}/moves`, { prompt: you?.prompt, move });
  });

/** Closes the open dialog with Escape. A dialog becomes modal, and so handles that key, one frame after it is painted. */
export async function closeDialogWithEscape(page: Page) {
  await page.locator("dialog:modal").waitFor();
  await page.keyboard.press("Escape");
}
