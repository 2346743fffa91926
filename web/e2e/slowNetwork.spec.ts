import { expect, type Page } from "@playwright/test";
import type { Listing, Update } from "../src/api/types";
import { callApi, createTable, fetchUpdate, getTableApiPath, phone, test } from "./fixtures";
import { getButton, getChatLog, openTab, skipToDecision, startGame } from "./table";

/** Blocks POST requests from `page` to `path` until the returned function is called. */
async function blockPostRequests(page: Page, path: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(path, async (route) => {
    if (route.request().method() === "POST") await released;
    await route.continue();
  });
  return release;
}

test("on a slow connection, a table is created once and no setting overwrites the previous one", async ({
  openUserPage,
}) => {
  const page = await openUserPage();
  await createTable(page);
  await page.goto("/");
  const releaseCreate = await blockPostRequests(page, "**/api/tables");
  await getButton(page, "Create a table").dblclick();
  releaseCreate();

  const releaseSettings = await blockPostRequests(page, "**/settings");
  await page.getByLabel("Title").fill("Sietch Tabr");
  await getButton(page, "Drafted").click();
  await getButton(page, "4").click();
  releaseSettings();
  await expect.poll(async () => (await fetchUpdate(page)).table.settings.seats).toBe(4);
  expect((await fetchUpdate(page)).table.settings).toMatchObject({ name: "Sietch Tabr", deal: "draft" });
  expect((await callApi<{ mine: Listing[] }>(page, "/api/tables")).mine).toHaveLength(2);
});

test("a private message draft survives a tab switch and is sent once, and a double click is one move", async ({
  openUserPage,
}) => {
  const pages = [await openUserPage(phone), await openUserPage()] as const;
  const [baron, emperor] = pages;
  await startGame([...pages]);
  await openTab(baron, "Chat");
  await baron.getByLabel("Send to").selectOption("1");
  await baron.getByLabel("Message").fill("Psst");
  await openTab(baron, "Hand");
  await openTab(baron, "Chat");
  const releaseChat = await blockPostRequests(baron, "**/chat");
  await getButton(baron, "Send").dblclick();
  releaseChat();
  await expect(baron.getByLabel("Message")).toHaveValue("");
  await openTab(emperor, "Chat");
  await expect(getChatLog(emperor)).toContainText("Baron to you Psst");

  await openTab(baron, "Play");
  const mover = await skipToDecision("turn", [...pages]);
  await getButton(mover, "Don't ship").click();
  await expect(getButton(mover, "Don't ship")).toBeHidden();
  let moveCount = 0;
  mover.on("request", (request) => request.url().endsWith("/moves") && moveCount++);
  await getButton(mover, "End your turn").dispatchEvent("click", { detail: 2 });
  const { chat } = await callApi<Update>(mover, `${getTableApiPath(mover)}?chat=0`);
  expect([moveCount, chat.filter(({ text }) => text === "Psst").length]).toEqual([0, 1]);
});

test("a socket that stops responding is replaced", async ({ openUserPage }) => {
  const page = await openUserPage();
  await page.clock.install();
  let socketCount = 0;
  page.on("websocket", () => socketCount++);
  await createTable(page);
  await page.clock.fastForward(90_000);
  await expect.poll(() => socketCount).toBe(2);
});
