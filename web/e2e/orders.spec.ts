import { expect, type Page } from "@playwright/test";
import { expectAccessible, fetchUpdate, phone, saveScreenshot, test } from "./fixtures";
import {
  countLogEvents,
  getButton,
  openTab,
  playMove,
  sendCommand,
  skipToDecision,
  slowClock,
  startGame,
  startGameAtPosition,
} from "./table";

async function enableOrders(page: Page, ...orders: string[]) {
  for (const order of orders) {
    await page.getByLabel(order).click();
    await expect(page.getByLabel(order)).toBeChecked();
  }
}

const getOrderList = (page: Page) => page.getByRole("list", { name: "Your orders" });

test("orders run an auction and a drafted turn at a slow table", { tag: "@long" }, async ({ openUserPage }) => {
  const pages = [await openUserPage(), await openUserPage(phone)] as const;
  const [baron, emperor] = pages;
  await startGame([...pages], { clock: slowClock });
  await skipToDecision("storm-dials", [...pages]);
  for (const page of pages) {
    await openTab(page, "Orders");
    await enableOrders(page, "Pass when I could react");
  }
  await skipToDecision("bids", [...pages]);
  await getButton(emperor, "Pass for the Bidding phase").click();
  for (const page of pages) await saveScreenshot(page, "orders");
  await expectAccessible(baron);
  await baron.getByLabel("Bid for me up to").fill("3");
  await baron.getByLabel("Bid for me up to").press("Enter");
  await expect.poll(() => countLogEvents(baron, "bought")).toBe(1);

  const mover = await skipToDecision("turn", [...pages]);
  const drafter = mover === baron ? emperor : baron;
  await openTab(emperor, "Play");
  await getButton(drafter, "Draft my turn").click();
  await expect(drafter.getByRole("status", { name: "Prompt" })).toContainText("Draft your shipment");
  await drafter.locator("form.move .wanted").selectOption({ label: "Polar Sink" });
  await saveScreenshot(drafter, "draft");
  await drafter.locator("form.move [type=submit]").click();
  await expect(drafter.getByRole("status", { name: "Prompt" })).toContainText("Draft your move");
  await getButton(drafter, "End your turn").click();
  await expect(getButton(drafter, "Discard the draft")).toBeVisible();
  expect(await countLogEvents(mover, "arrived")).toBe(0);
  await getButton(mover, "End your turn").click();
  await expect.poll(() => countLogEvents(mover, "arrived")).toBe(1);
});

test("standing orders claim charity, revive and call a traitor", async ({ openUserPage, server }) => {
  const [baron, emperor] = [await openUserPage(), await openUserPage()];
  await startGameAtPosition(
    server,
    [baron, emperor],
    { phase: "charity" },
    {
      harkonnen: { traitors: ["burseg"], forces: { tanks: 2, "carthag:11": 2 } },
      emperor: { spice: 5, forces: { "carthag:11": 2 } },
    },
  );
  await openTab(baron, "Orders");
  await enableOrders(baron, "Claim charity", "Take my free revivals", "Call any traitor");
  await skipToDecision("plans", [baron, emperor]);
  const { factions } = (await fetchUpdate(baron)).game ?? {};
  expect([factions?.harkonnen?.shield?.spice, await countLogEvents(emperor, "revived")]).toEqual([2, 1]);
  await playMove(baron, { do: "plan", dial: 0, leader: "feyd-rautha" });
  await playMove(emperor, { do: "plan", dial: 0, leader: "burseg" });
  await playMove(emperor, { do: "pass" });
  await expect.poll(() => countLogEvents(emperor, "traitor")).toBe(1);
});

test("reactions are ordered for a Karama, Semuta Drug and a Nexus card", { tag: "@long" }, async ({
  openUserPage,
  server,
}) => {
  const [baron, richese, guild] = [await openUserPage(), await openUserPage(phone), await openUserPage()];
  await startGameAtPosition(
    server,
    [baron, richese, guild],
    { phase: "movement", rules: ["nexus-cards"] },
    {
      harkonnen: { spice: 9, hand: ["karama"], nexus_card: "guild" },
      richese: { spice: 9, hand: ["semuta-drug"] },
      guild: { spice: 9 },
    },
    { factions: ["harkonnen", "richese", "guild"] },
  );
  for (const page of [baron, richese, guild]) await openTab(page, "Orders");
  await expect(guild.getByText("You hold nothing to react with")).toBeVisible();
  await baron.getByLabel("Which power").selectOption("shipping-income");
  await baron.getByLabel("When it is about").selectOption({ label: "Me" });
  await getButton(baron, "Play it for me").click();
  await expect(getOrderList(baron)).toContainText("Shipping Income, about me");
  await richese.getByLabel("Which card").selectOption("karama");
  await getButton(richese, "Hold and ask me").click();
  await expect(getOrderList(richese)).toContainText("Hold for Semuta Drug");
  for (const page of [baron, richese]) await saveScreenshot(page, "reactions");
  await expectAccessible(baron);

  await playMove(baron, { do: "ship", forces: 2, to: "arrakeen:10" });
  await expect(guild.getByText("On hold")).toBeVisible();
  await expect(richese).toHaveTitle(/Your turn/);
  await openTab(richese, "Play");
  await saveScreenshot(richese, "caught");
  await getButton(richese, "Let it go").click();
  await expect.poll(() => countLogEvents(guild, "cancelled")).toBe(1);

  await expect(baron.getByLabel("Which power")).toBeHidden();
  await baron.getByLabel("When it is about").selectOption("richese");
  await getButton(baron, "Play it for me").click();
  await expect(getOrderList(baron)).toContainText("Nexus card, Betrayal: take the payment");
  await playMove(baron, { do: "pass", on: "movement" });
  await playMove(richese, { do: "ship", forces: 2, to: "carthag:11" });
  await expect.poll(() => countLogEvents(guild, "nexus-played")).toBe(1);
});

test("an order stops, and says so, when what it relied on changes", async ({ openUserPage, server }) => {
  const [baron, emperor] = [await openUserPage(phone), await openUserPage()];
  await startGameAtPosition(
    server,
    [baron, emperor],
    { phase: "movement" },
    { emperor: { spice: 5 }, harkonnen: { spice: 9 } },
  );
  const shipment = { do: "ship", forces: 1, to: "carthag:11" };
  await sendCommand(baron, "orders", { kind: "draft", move: shipment });
  await playMove(emperor, shipment);
  await expect(baron.getByText("has stopped. The forces")).toBeVisible();
  await saveScreenshot(baron, "stopped");
  await getButton(baron, "Dismiss").click();
  await expect(baron.getByText("has stopped")).toBeHidden();
});

test("a Hold stops a live table without naming its holder", async ({ openUserPage }) => {
  const pages = [await openUserPage(), await openUserPage(phone)] as const;
  const [baron, emperor] = pages;
  await startGame([...pages]);
  await skipToDecision("claims", [...pages]);
  await getButton(emperor, "Hold").click();
  for (const page of pages) await getButton(page, "Done").click();
  await expect(baron.getByText("On hold")).toBeVisible();
  await saveScreenshot(emperor, "hold");
  await getButton(emperor, "Release").click();
  await expect(baron.locator(".track")).toHaveAttribute("data-phase", "bidding");
});
