import { expect } from "@playwright/test";
import { callApi, createTable, expectAccessible, fetchUpdate, phone, saveScreenshot, test } from "./fixtures";
import { getButton, markupText, openMenu, sendChatMessage, skipToDecision, startGame } from "./table";

test("friends find a table by list and by code, talk, draft factions and are watched", async ({ openUserPage }) => {
  const [host, friend, stranger] = [await openUserPage(), await openUserPage(phone), await openUserPage()];
  await createTable(host);
  await host.getByLabel("Title").fill(markupText);
  await host.getByLabel("Title").blur();
  await expect(host.getByRole("heading", { name: markupText })).toBeVisible();
  for (const choice of ["Drafted", "Over days"]) {
    await getButton(host, choice).click();
    await expect(getButton(host, choice)).toHaveAttribute("aria-pressed", "true");
  }
  await host.getByLabel("List this table").click();
  await expect(host.getByLabel("List this table")).toBeChecked();
  await host.getByLabel("Seat 3", { exact: true }).selectOption("hard");

  await friend.goto("/");
  await friend.getByLabel("Table code").fill(` ${(await host.locator(".code").innerText()).toLowerCase()} `);
  await getButton(friend, "Join by code").click();
  await expect(getButton(friend, "Take a seat")).toBeVisible();
  await saveScreenshot(friend, "invited");
  await friend.getByLabel("Your name").fill("Чани");
  await getButton(friend, "Take a seat").click();
  await sendChatMessage(friend, markupText);
  await expect(host.getByRole("log", { name: "Chat" })).toContainText(`Чани ${markupText}`);
  await getButton(host, "Start the game").click();
  await expect(host.getByRole("alert")).toContainText("Чани is not ready");
  await getButton(friend, "I am ready").click();
  await expect(host.getByText("Чани ready")).toBeVisible();
  for (const page of [host, friend]) await saveScreenshot(page, "full-lobby");
  await expectAccessible(host);

  await stranger.goto("/");
  await saveScreenshot(stranger, "home");
  await stranger.getByRole("link", { name: markupText }).click();
  await getButton(host, "Start the game").click();
  await expect(stranger.getByText("is picking a faction")).toBeVisible();
  const firstPickSeat = (await fetchUpdate(host)).table.draft?.[0];
  for (const page of firstPickSeat === 0 ? [host, friend] : [friend, host]) {
    await expect(page).toHaveTitle(/Your turn/);
    await saveScreenshot(page, "pick");
    await page.getByRole("group", { name: "Your pick" }).locator("button:enabled").first().click();
  }
  await expect(stranger.getByRole("region", { name: "Board" })).toBeVisible();
  await expect(stranger.getByText("Behind your shield")).toHaveCount(0);
});

test("friends choose their factions, or have them dealt, at a table that is not listed", async ({ openUserPage }) => {
  const [host, friend] = [await openUserPage(phone), await openUserPage()];
  for (const deal of ["Chosen", "Random"]) {
    await createTable(host, `Leto ${deal}`);
    await getButton(host, deal).click();
    await friend.goto("/");
    await expect(friend.getByRole("heading", { name: "Play Dune" })).toBeVisible();
    expect(JSON.stringify(await callApi(friend, "/api/tables"))).not.toContain(`Leto ${deal}`);
    await friend.goto(await host.getByLabel("Send friends this link").inputValue());
    await friend.getByLabel("Your name").fill("Stilgar");
    await getButton(friend, "Take a seat").click();
    await expect(getButton(friend, "I am ready")).toBeVisible();
    await expect(friend.getByLabel("Your faction")).toHaveCount(deal === "Chosen" ? 1 : 0);
    if (deal === "Chosen") await friend.getByLabel("Your faction").selectOption("fremen");
    await getButton(friend, "I am ready").click();
    await expect(host.getByText("Stilgar ready")).toBeVisible();
    await saveScreenshot(host, "host-lobby");
    await getButton(host, "Start the game").click();
    await expect(friend.getByRole("region", { name: "Board" })).toBeVisible();
    expect((await fetchUpdate(friend)).table.you?.faction).toMatch(deal === "Chosen" ? "fremen" : /./);
  }
});

test("a seat is listed, recovered, signed out and handed over", { tag: "@long" }, async ({ openUserPage }) => {
  const [owner, rival, tablet] = [await openUserPage(), await openUserPage(), await openUserPage(phone)];
  await startGame([owner, rival]);
  await skipToDecision("keep-traitor", [owner, rival]);
  await expect(rival).toHaveTitle(/Your turn/);
  await rival.goto("/");
  await expect(rival.getByRole("link", { name: /Baron's table.*Your turn/ })).toBeVisible();
  await saveScreenshot(rival, "my-games");

  const fetchFaction = async (page: typeof owner) => (await fetchUpdate(page)).table.you?.faction;
  await openMenu(owner, "Your seat and devices");
  const recoveryField = owner.getByLabel("Open this on another device");
  await getButton(owner, "Recovery link").click();
  const revokedLink = await recoveryField.inputValue();
  await getButton(owner, "Recovery link").click();
  await expect(recoveryField).not.toHaveValue(revokedLink);
  await tablet.goto(revokedLink);
  await getButton(tablet, "Play here").click();
  await expect(tablet.getByRole("alert")).toContainText("does not work");
  await saveScreenshot(tablet, "recovery");
  await tablet.goto(await recoveryField.inputValue());
  await getButton(tablet, "Play here").click();
  await expect(owner.getByText("open on 2 devices")).toBeVisible();
  await saveScreenshot(owner, "devices");
  await expect(tablet).toHaveURL(/^[^#]*$/);
  await getButton(owner, /Sign out other devices/).click();
  await expect.poll(() => fetchFaction(tablet)).toBeUndefined();

  await getButton(owner, "Hand the seat over").click();
  const handoverLink = await owner.getByLabel("Whoever opens this").inputValue();
  await tablet.goto(handoverLink);
  await tablet.getByLabel("Your name").fill("Feyd");
  await getButton(tablet, "Take the seat").click();
  await expect.poll(() => fetchFaction(tablet)).toBe("harkonnen");
  await expect(owner.getByText("Behind your shield")).toHaveCount(0);
  await openMenu(tablet, "Your seat and devices");
  await getButton(tablet, "Recovery link").click();
  await saveScreenshot(tablet, "devices");
  await owner.goto(handoverLink);
  await owner.getByLabel("Your name").fill("Baron");
  await getButton(owner, "Take the seat").click();
  await expect(owner.getByRole("alert")).toContainText("does not work");
  await saveScreenshot(owner, "handover");
});

test("a table that is not there says so", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  await page.goto("/t/nothing");
  await expect(page.getByText("There is no such table")).toBeVisible();
  await saveScreenshot(page, "missing");
});
