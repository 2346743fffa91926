import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import { callApi, expectAccessible, fetchUpdate, getTableApiPath, phone, saveScreenshot, test } from "./fixtures";
import {
  advanceTime,
  getButton,
  openMenu,
  openTab,
  playMove,
  sendCommand,
  skipToDecision,
  slowClock,
  startGame,
  startGameAtPosition,
} from "./table";

const getToasts = (page: Page) => page.locator(".toasts");

test("three people play over days, and each screen says what happened", { tag: "@long" }, async ({
  openUserPage,
  server,
}) => {
  const [baron, emperor, guild] = [await openUserPage(), await openUserPage(phone), await openUserPage()];
  await startGameAtPosition(
    server,
    [baron, emperor, guild],
    { phase: "bidding" },
    { harkonnen: { spice: 20 }, emperor: { forces: { "carthag:11": 2 } }, guild: { spice: 9, hand: ["kulon"] } },
    { clock: slowClock },
  );
  const tableUrl = emperor.url();
  await expect(emperor.getByRole("region", { name: "Board" })).toBeVisible();
  for (const phase of ["bidding", "revival"]) await sendCommand(emperor, "orders", { kind: "pass", phase });
  await emperor.goto("/learn");

  await test.step("a look is bought, an offer lapses and a bid order wins", async () => {
    const deal = { seller: "guild", buyer: "harkonnen", price: 1, gives: { do: "vouch", option: "hand" } };
    await sendCommand(guild, "offers", deal);
    await getButton(baron, "Accept").click();
    await expect(getToasts(baron)).toContainText("Kulon");
    await sendCommand(guild, "offers", deal);
    await sendCommand(guild, "orders", { kind: "bid", amount: 4 });
    await baron.getByLabel("Bid for me up to").fill("5");
    await baron.getByLabel("Bid for me up to").press("Enter");
    await expect(getToasts(baron)).toContainText("won the card for 5 spice");
    await expect(getToasts(guild)).toContainText("has lapsed");
    await saveScreenshot(baron, "toasts");
  });

  await test.step("an invasion is taken back, and the absent player loses the seat", async () => {
    await skipToDecision("turn", [baron, guild]);
    await playMove(baron, { do: "ship", forces: 10, to: "carthag:11" });
    await getButton(baron, "Undo").click();
    await expect(baron.locator(".log .undone")).toContainText([/pay/]);
    await playMove(baron, { do: "ship", forces: 10, to: "arrakeen:10" });
    await skipToDecision("turn", [baron]);
    await getButton(baron, "End your turn").click();
    await expect.poll(async () => (await fetchUpdate(baron)).table.seats[1]?.waiting).toBe(true);
    await advanceTime(server, baron, slowClock.move_seconds + 1);
    await sendCommand(baron, "cancel-order", { id: 0 }); // any command makes the server apply expired deadlines
    await sendCommand(baron, "motions", { bot: 1 });
    await getButton(guild, "Agree").click();
    await openMenu(guild, "Take back moves");
    await expect(guild.getByLabel("Go back to just before")).toContainText(/bring 10 forces.* to Arrakeen/);
    await saveScreenshot(baron, "log");
  });

  await emperor.clock.setSystemTime(Date.now() + 3_600_000);
  await emperor.goto(tableUrl);
  const awayDialog = emperor.getByRole("dialog", { name: "While you were away" });
  await expect(awayDialog.getByRole("region", { name: "Your seat" })).toContainText(/ran out of time.*A bot plays/);
  await expect(awayDialog.getByRole("region", { name: "Your faction" })).toContainText("receive 5 spice");
  await expect(awayDialog.getByRole("region", { name: "Your faction" })).not.toContainText("10 forces");
  await expect(awayDialog.getByRole("region", { name: "Taken back" })).toContainText("10 spice");
  await expect(awayDialog.getByRole("region", { name: "The others" })).toContainText("take the card for 5 spice");
  await expect(awayDialog.getByRole("region", { name: "At the table" })).toContainText("has passed");
  await saveScreenshot(emperor, "away");
  await expectAccessible(emperor);
  await getButton(emperor, "Back to the game").click();
  await openTab(emperor, "Log");
  await emperor.locator(".log h3").first().scrollIntoViewIfNeeded();
  await expect(emperor.getByText("New since you left")).toBeVisible();
  await expect(emperor.locator(".move-number").first()).toBeVisible();
  await saveScreenshot(emperor, "log");

  await openTab(emperor, "Play");
  await getButton(emperor, "Take it back").click();
  await sendCommand(emperor, "autopilot", { level: "easy" });
  await sendCommand(baron, "motions", { undo: 1 });
  await expect(baron.getByRole("region", { name: "Vote" })).toContainText("never votes");
  await saveScreenshot(baron, "vote");
});

test("a device is told that it is signed out, and that its table is closed or deleted", async ({ openUserPage }) => {
  const [baron, emperor, laptop] = [await openUserPage(phone), await openUserPage(), await openUserPage()];
  let socket: WebSocketRoute | undefined;
  await baron.routeWebSocket(/\/live/, (route) => {
    socket = route;
    route.connectToServer();
  });
  await startGame([baron, emperor]);
  const { secret } = await callApi<{ secret: string }>(baron, `${getTableApiPath(baron)}/links`, { kind: "recovery" });
  await laptop.goto(baron.url());
  await sendCommand(laptop, "claim", { secret });
  await sendCommand(laptop, "sign-out-others", {});
  await expect(getToasts(baron)).toContainText("signed out");
  await saveScreenshot(baron, "signed-out");
  await getButton(baron, "Close the message").click();

  const { table, game, ...logDelta } = await fetchUpdate(baron);
  const closedView = JSON.stringify({ table: { ...table, status: "closed" }, game });
  socket?.send(JSON.stringify({ ...logDelta, edits: [[0, 0, closedView]] }));
  await expect(getToasts(baron)).toContainText("closed");
  await expect(baron.locator(".asking")).toBeHidden();
  await saveScreenshot(baron, "closed");
  await socket?.close({ code: 4404, reason: "There is no such table." });
  await expect(baron.getByRole("heading", { name: "This table has been deleted" })).toBeVisible();
});
