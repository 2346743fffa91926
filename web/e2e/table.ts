import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { Clock, Move, Options, Settings, Update } from "../src/api/types";
import { getBinaryPath } from "./build";
import { callApi, fetchUpdate, getTableApiPath, openGame, startGameThroughApi } from "./fixtures";
import type { TestServer } from "./server";

/** Text that throws an error or breaks the page if it is rendered as HTML. */
export const markupText = `<img src=x onerror=boom()>"'&`;

export const slowClock: Clock = { pace: "slow", beat_ms: 0, move_seconds: 86_400, bank_seconds: 0 };

export const sendCommand = (page: Page, endpoint: string, body: object) =>
  callApi(page, `${getTableApiPath(page)}/${endpoint}`, body);

/**
 * Starts a game with one seat for each of `pages`, by default the Harkonnen, the Emperor and the Guild.
 * Loads no page, and returns the path of the game's page.
 */
export function createGame(pages: [Page, ...Page[]], settings: Partial<Settings> = {}) {
  const names = ["Baron", markupText, "إدريك Edric"];
  const factions = settings.factions ?? ["harkonnen", "emperor", "guild"];
  const players = pages.map((page, seat) => ({ page, name: names[seat] ?? "", faction: factions[seat] ?? "" }));
  return startGameThroughApi(players, { seats: pages.length, ...settings });
}

/** Opens the result of `createGame` on each of `pages`. */
export async function startGame(pages: [Page, ...Page[]], settings: Partial<Settings> = {}) {
  await openGame(pages, await createGame(pages, settings));
}

export async function editStoredTable(
  server: TestServer,
  tableUrl: string,
  operation: "position" | "elapse",
  argument: string,
) {
  await server.kill();
  execFileSync(getBinaryPath("stage"), [server.databasePath, basename(tableUrl), operation, argument]);
  await server.start();
}

/** Simulates `seconds` passing at the table that `page` shows. Restarts `server`. */
export const advanceTime = (server: TestServer, page: Page, seconds: number) =>
  editStoredTable(server, page.url(), "elapse", `${seconds}s`);

/** Replaces the state of a newly started game with `position`, and opens it. The key order of `factionStates` is the storm order. */
async function openAtPosition(
  server: TestServer,
  pages: [Page, ...Page[]],
  tableUrl: string,
  position: object,
  factionStates: Record<string, object>,
) {
  const factions = Object.fromEntries(
    Object.entries(factionStates).map(([name, factionState], i) => [name, { seat: 2 + 6 * i, ...factionState }]),
  );
  await editStoredTable(server, tableUrl, "position", JSON.stringify({ turn: 2, ...position, factions }));
  await Promise.all(pages.map((page) => page.goto(tableUrl)));
  await sendCommand(pages[0], "cancel-order", { id: 0 }); // any command makes the server load and advance the table
}

/** Runs `createGame`, then `openAtPosition`. */
export async function startGameAtPosition(
  server: TestServer,
  pages: [Page, ...Page[]],
  position: object,
  factionStates: Record<string, object>,
  settings: Partial<Settings> = {},
) {
  await openAtPosition(server, pages, await createGame(pages, settings), position, factionStates);
}

/** Runs `openAtPosition` on the game that `pages` show. */
export async function stagePosition(
  server: TestServer,
  pages: [Page, ...Page[]],
  position: object,
  factionStates: Record<string, object>,
) {
  const tableUrl = pages[0].url();
  for (const page of pages) await page.goto("about:blank");
  await openAtPosition(server, pages, tableUrl, position, factionStates);
}

/** Counts the events of `kind` in the log visible to `page`. */
export const countLogEvents = async (page: Page, kind: string) =>
  (await fetchUpdate(page)).log.filter((line) => line.kind === kind).length;

export const getChatLog = (page: Page) => page.getByRole("log", { name: "Chat" });

export async function sendChatMessage(page: Page, text: string) {
  await page.getByLabel("Message").fill(text);
  await getButton(page, "Send").click();
}

/** Waits until the seat of `page` has a prompt, then plays `move` through the API. */
export async function playMove(page: Page, move: object) {
  await expect.poll(async () => (await fetchUpdate(page)).table.you?.waiting).toBe(true);
  await sendCommand(page, "moves", { prompt: (await fetchUpdate(page)).table.you?.prompt, move });
}

/** Declines the prompt if possible. Otherwise plays the first offer with the first legal value of each argument. */
export async function playMinimalMove(page: Page, { table, game }: Update, tablePath = getTableApiPath(page)) {
  const offers = game?.offers?.filter(({ any_time, refusal }) => !any_time && !refusal) ?? [];
  const move = (offers.find(({ declines }) => declines) ?? offers[0])?.move as Move;
  for (;;) {
    const { complete, next = "", args } = await callApi<Options>(page, `${tablePath}/options`, { move });
    if (complete) return callApi(page, `${tablePath}/moves`, { prompt: table.you?.prompt, move });
    move[next] = args.at(-1)?.choices.find(({ refusal }) => !refusal)?.value;
  }
}

/** Plays minimal moves until the decision `name` is pending for one of `pages`, and returns that page. */
export async function skipToDecision(name: string, pages: Page[]) {
  for (;;) {
    for (const page of pages) {
      const update = await fetchUpdate(page);
      if (!update.table.you?.waiting) continue;
      if (update.game?.prompt?.name === name) return page;
      await playMinimalMove(page, update);
    }
  }
}

export const getButton = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const openTab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name }).click();

/** Opens the table menu and expands `section`, if given. */
export async function openMenu(page: Page, section?: string) {
  await getButton(page, "Table").click();
  if (section) await page.getByRole("dialog").getByText(section, { exact: true }).click();
}
