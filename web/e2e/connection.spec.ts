import { expect } from "@playwright/test";
import {
  expectAccessible,
  fetchUpdate,
  getTableApiPath,
  playHintsUntil,
  saveScreenshot,
  startSoloGame,
  test,
} from "./fixtures";
import { clickUntil, RandomClicker } from "./randomClicker";
import { playMinimalMove, startGame } from "./table";

test("a move whose reply is lost is sent again, and happens once", async ({ openUserPage }) => {
  const page = await openUserPage();
  await startSoloGame(page, "emperor");
  const clicker = new RandomClicker(page);
  // A bribe answers no prompt, so only its idempotency key prevents a second payment.
  for (;;) {
    const { game, table } = await fetchUpdate(page);
    if (game?.offers?.some(({ move, refusal }) => move.do === "bribe" && !refusal)) break;
    await clicker.answerPrompt(table.you?.prompt ?? "");
  }
  let requestCount = 0;
  await page.route("**/moves", async (route) => {
    const response = await route.fetch();
    requestCount++;
    await (requestCount === 1 ? route.abort() : route.fulfill({ response }));
  });
  await page.getByText("Deals and other actions").click();
  await page.getByRole("button", { name: "Pay a bribe" }).click();
  await page.getByRole("form", { name: "Pay a bribe" }).getByRole("button", { name: "Fremen" }).click();
  await page.locator("form.move [type=submit]").click();
  await expect(page.getByRole("form", { name: "Pay a bribe" })).toBeHidden();
  expect(requestCount).toBe(2);
  expect((await fetchUpdate(page)).log.filter(({ kind, by }) => kind === "bribed" && by === "emperor")).toHaveLength(1);
});

test("a player who comes back is told what happened meanwhile", async ({ openUserPage }) => {
  const page = await openUserPage();
  await startSoloGame(page, "harkonnen");
  await clickUntil(1, new RandomClicker(page));
  const tableUrl = page.url();
  const tablePath = getTableApiPath(page);
  await page.goto("/learn");
  await playHintsUntil(page, tablePath, 2); // by a later turn a bot may have won
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto(tableUrl);

  const dialog = page.getByRole("dialog", { name: "While you were away" });
  await expect(dialog.getByRole("heading", { level: 3 })).toContainText([/Your faction/, /The others/]);
  await saveScreenshot(page, "away");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Back to the game" }).click();
  await page.reload();
  await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
  await expect(dialog).toBeHidden();
});

test("opening a form during a reaction delay holds play until it is closed", async ({ openUserPage }) => {
  const [paul, chani] = [await openUserPage(), await openUserPage()];
  await startGame([paul, chani], { clock: { pace: "live", beat_ms: 10_000, move_seconds: 0, bank_seconds: 0 } });
  let isInReactionDelay = false;
  while (!isInReactionDelay) {
    for (const page of [paul, chani]) {
      const update = await fetchUpdate(page);
      isInReactionDelay = !!update.table.stop?.until && !!update.game?.prompt?.free;
      if (update.table.you?.waiting) await playMinimalMove(page, update);
    }
  }
  const isHolding = async () => (await fetchUpdate(paul)).table.you?.hold ?? false;
  await paul.getByText("Deals and other actions").click();
  await paul.getByRole("button", { name: "Pay a bribe" }).click();
  await expect.poll(isHolding).toBe(true);
  await paul.getByRole("button", { name: "Back" }).click();
  await expect.poll(isHolding).toBe(false);
});
