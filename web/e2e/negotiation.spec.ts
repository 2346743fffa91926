import { expect, type Page } from "@playwright/test";
import type { Options, Update } from "../src/api/types";
import { callApi, expectAccessible, fetchUpdate, getTableApiPath, phone, saveScreenshot, test } from "./fixtures";
import type { TestServer } from "./server";
import {
  countLogEvents,
  getButton,
  getChatLog,
  markupText,
  openMenu,
  openTab,
  sendChatMessage,
  sendCommand,
  skipToDecision,
  startGame,
  startGameAtPosition,
} from "./table";

test("players send private messages, and buy a secret, a binding promise and a free-text deal", {
  tag: "@long",
}, async ({ openUserPage }) => {
  const pages = [await openUserPage(), await openUserPage(phone), await openUserPage()] as const;
  const [baron, emperor, guild] = pages;
  await startGame([...pages]);
  await skipToDecision("turn", [...pages]);
  for (const page of pages) await openTab(page, "Chat");
  await baron.getByLabel("Send to").selectOption({ label: markupText });
  await sendChatMessage(baron, `Between us: ${markupText}`);
  await expect(getChatLog(emperor)).toContainText(`Baron to you Between us: ${markupText}`);
  await sendChatMessage(emperor, "Peace in our time");
  await expect(getChatLog(guild)).toContainText(`${markupText} Peace in our time`);
  await expect(getChatLog(guild)).not.toContainText("Between us");
  await emperor.reload();
  await openTab(emperor, "Chat");
  await expect(getChatLog(emperor)).toContainText("Between us");

  await getButton(emperor, "Deal…").click();
  await emperor.getByLabel("Other faction").selectOption("harkonnen");
  await emperor.getByLabel("What the seller gives").selectOption("hand");
  await emperor.getByLabel("Price in spice").fill("2");
  await saveScreenshot(emperor, "deal");
  await getButton(emperor, "Send the offer").click();
  await expect(baron.getByRole("region", { name: "Offer" })).toContainText("the cards in hand");
  for (const page of [baron, emperor]) await saveScreenshot(page, "offer");
  await expectAccessible(baron);
  await getButton(baron, "Accept").click();
  await expect.poll(() => countLogEvents(emperor, "shown")).toBe(1);
  expect([await countLogEvents(guild, "shown"), await countLogEvents(guild, "bribed")]).toEqual([0, 1]);

  await getButton(guild, "Deal…").click();
  await guild.getByLabel("Buy or sell").selectOption("sell");
  await guild.getByLabel("Other faction").selectOption("harkonnen");
  await guild.getByLabel("What the seller gives").selectOption("promise");
  await saveScreenshot(guild, "deal");
  await getButton(guild, "Send the offer").click();
  await getButton(baron, "Accept").click();
  await expect.poll(() => countLogEvents(emperor, "bribed")).toBe(2);

  await getButton(baron, "Deal…").click();
  await baron.getByLabel("Other faction").selectOption("guild");
  await baron.getByLabel("Terms").fill(markupText);
  await getButton(baron, "Send the offer").click();
  await expect(guild.getByRole("region", { name: "Offer" })).toContainText(markupText);
  await getButton(guild, "Accept").click();
  await expect(getChatLog(emperor)).toContainText(`strike a deal for 1 spice: ${markupText}`);
});

test("the card up for bid, the next blow, the next storm and a battle plan are bought", { tag: "@long" }, async ({
  openUserPage,
  server,
}) => {
  const [atreides, fremen] = [await openUserPage(), await openUserPage()];
  const factionState = { spice: 9, forces: { "carthag:11": 3 } };
  const position = {
    rules: ["advanced"],
    storm_card: 4,
    treachery_deck: ["lasgun"],
    spice_deck: ["old-gap", "sihaya-ridge", "red-chasm"],
  };
  await startGameAtPosition(
    server,
    [atreides, fremen],
    { ...position, phase: "storm" },
    { atreides: factionState, fremen: factionState },
    { factions: ["atreides", "fremen"] },
  );
  for (const page of [atreides, fremen]) await openTab(page, "Chat");
  async function buyAtDecision(decision: string, buyer: Page, goods: string, subject?: string) {
    await skipToDecision(decision, [atreides, fremen]);
    const bribeCount = await countLogEvents(buyer, "bribed");
    await getButton(buyer, "Deal…").click();
    await buyer.getByLabel("What the seller gives").selectOption(goods);
    if (subject) await buyer.getByLabel("Subject").selectOption(subject);
    await getButton(buyer, "Send the offer").click();
    await getButton(buyer === fremen ? atreides : fremen, "Accept").click();
    await expect.poll(() => countLogEvents(buyer, "bribed")).toBe(bribeCount + 1);
    return (await fetchUpdate(buyer)).game;
  }
  expect(JSON.stringify((await buyAtDecision("bids", fremen, "lot"))?.auction)).toContain("lasgun");
  expect((await fetchUpdate(atreides)).game?.storm_card).toBeUndefined();
  expect((await buyAtDecision("bids", atreides, "storm"))?.storm_card).toBeGreaterThan(0);
  await buyAtDecision("turn", fremen, "blow");
  expect(JSON.stringify((await fetchUpdate(fremen)).log)).toContain("red-chasm");
  const canDial = async (dial: number) =>
    (
      await callApi<Options>(fremen, `${getTableApiPath(fremen)}/options`, {
        move: { do: "plan", leader: "stilgar", dial },
      })
    ).complete;
  await skipToDecision("plans", [atreides, fremen]);
  expect(await canDial(1)).toBe(true);
  await buyAtDecision("plans", atreides, "promise", "dial");
  expect([await canDial(0), await canDial(1)]).toEqual([true, false]);
});

test("a move is taken back freely, then by vote, and then put back", async ({ openUserPage }) => {
  const pages = [await openUserPage(), await openUserPage(phone)] as const;
  await startGame([...pages]);
  const mover = await skipToDecision("turn", [...pages]);
  const other = mover === pages[0] ? pages[1] : pages[0];
  await getButton(mover, "Don't ship").click();
  await sendCommand(mover, "chat", { text: "Oops" });
  await getButton(mover, "Undo").click();
  await getButton(mover, "End your turn").click();
  await getButton(other, "Don't ship").click();
  await expect(getButton(mover, "Undo")).toBeHidden();

  await openMenu(mover, "Take back moves");
  await mover.getByLabel("Go back to just before").selectOption({ index: 1 });
  await saveScreenshot(mover, "menu");
  await getButton(mover, "Ask to go back").click();
  await expect(other.getByRole("region", { name: "Vote" })).toContainText("end their turn");
  await saveScreenshot(other, "vote");
  await getButton(other, "Agree").click();
  await expect(getButton(mover, "Don't ship")).toBeVisible();
  expect(await countLogEvents(other, "undo")).toBe(2);

  await expect(getButton(other, "Don't ship")).toBeHidden();
  await expect(getButton(other, "End your turn")).toBeHidden();
  await openMenu(other, "Take back moves");
  await saveScreenshot(other, "menu");
  await getButton(other, "Ask to go back").click();
  await expect(mover.getByRole("region", { name: "Vote" })).toContainText("take the game back");
  await saveScreenshot(mover, "vote");
  await getButton(mover, "Agree").click();
  await expect(getButton(mover, "Don't ship")).toBeHidden();
  await openTab(other, "Chat");
  await expect(getChatLog(other)).toContainText("Oops");
});

/** Starts a game and advances it to a Nexus caused by Shai-Hulud. */
async function startAtNexus(server: TestServer, pages: [Page, ...Page[]], factionStates: Record<string, object>) {
  const cards = { spice_deck: ["shai-hulud", "old-gap"], spice_discard: ["red-chasm"] };
  await startGameAtPosition(server, pages, { phase: "spice-blow", ...cards }, factionStates);
  await skipToDecision("nexus", pages);
}

test("a private message to an ally reaches nobody if the alliance ends while it is typed", async ({
  openUserPage,
  server,
}) => {
  const pages = [await openUserPage(), await openUserPage(), await openUserPage()] as const;
  const [baron, emperor, guild] = pages;
  await startAtNexus(server, [...pages], { harkonnen: { ally: "emperor" }, emperor: { ally: "harkonnen" }, guild: {} });
  for (const page of pages) await openTab(page, "Chat");
  await baron.getByLabel("Send to").selectOption("ally");
  await baron.getByLabel("Message").fill("My traitor is Staban Tuek");

  const prompt = (await fetchUpdate(emperor)).table.you?.prompt;
  await sendCommand(emperor, "moves", { prompt, move: { by: "emperor", do: "break-alliance" } });
  await expect(baron.locator("[data-offer=break-alliance]")).toHaveCount(0);
  await expect(baron.locator("form.move").getByRole("button", { name: "Emperor" })).toBeVisible();
  await getButton(baron, "Send").click();
  await expect(baron.getByText("You have no ally.")).toBeVisible();
  await sendChatMessage(guild, "Any news?");
  for (const page of [emperor, guild]) {
    await expect(getChatLog(page)).toContainText("Any news?");
    await expect(getChatLog(page)).not.toContainText("My traitor");
  }
});

test("a Nexus shows its offers to all, and ends when all are ready", { tag: "@long" }, async ({
  openUserPage,
  server,
}) => {
  const pages = [await openUserPage(), await openUserPage(), await openUserPage()] as const;
  const [baron, emperor, guild] = pages;
  await startAtNexus(server, [...pages], { harkonnen: {}, emperor: {}, guild: {} });
  await baron.locator("form.move").getByRole("button", { name: "Emperor" }).click();
  await baron.locator("form.move [type=submit]").click();
  await expect(guild.getByRole("list", { name: "In effect" })).toContainText(/Harkonnen.*Emperor/);
  await emperor.locator("[data-offer=accept-alliance]").click();
  await saveScreenshot(emperor, "nexus");
  await emperor.locator("form.move[data-verb=accept-alliance] [type=submit]").click();

  await openTab(baron, "Chat");
  await baron.getByLabel("Send to").selectOption("ally");
  await sendChatMessage(baron, "Ours now");
  await expect
    .poll(async () => (await callApi<Update>(emperor, `${getTableApiPath(emperor)}?chat=0`)).chat.at(-1)?.to)
    .toBe(1);
  for (const page of [baron, emperor]) await getButton(page, "Done").click();
  await expect(baron.locator(".asking h2")).toContainText("Waiting for Spacing Guild");
  await getButton(guild, "Done").click();
  await expect.poll(() => countLogEvents(baron, "nexus-ended")).toBe(1);
});
