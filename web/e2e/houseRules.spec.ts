import { expect, type Page } from "@playwright/test";
import { factionStyles } from "../src/data/factions";
import {
  closeDialogWithEscape,
  createTable,
  desktop,
  disableDelays,
  expectAccessible,
  fetchUpdate,
  isFullRun,
  phone,
  saveScreenshot,
  test,
} from "./fixtures";
import { clickUntil, gameEnd, RandomClicker } from "./randomClicker";
import { countLogEvents, getButton, sendCommand, stagePosition, startGame } from "./table";

const openSection = (page: Page, title: string) => page.locator("summary", { hasText: title }).click();
const fetchSettings = async (page: Page) => (await fetchUpdate(page)).table.settings;

test("a host builds a set of rules, which is saved, shared, remembered and shown in the game", async ({
  openUserPage,
}) => {
  const [host, friend] = [await openUserPage(), await openUserPage(phone)];
  await createTable(host);
  await saveScreenshot(host, "rules-first-visit");
  await openSection(host, "Tournaments and themed games");
  await getButton(host, /^Server classic/).click();
  await saveScreenshot(host, "rules-presets");
  await openSection(host, "Tournaments and themed games");
  await openSection(host, "House rules");
  await host.getByLabel("No bribes").check();
  await expect(host.getByRole("checkbox", { name: /^Immediate bribes.*cannot be combined/ })).toBeDisabled();
  await expect(host.getByRole("checkbox", { name: /^Early Discoveries.*needs/ })).toBeDisabled();
  await saveScreenshot(host, "rules-house");
  for (const title of ["House rules", "Length and victory", "Starting spice", "Decks"]) await openSection(host, title);
  await host.getByRole("combobox", { name: "Last turn" }).selectOption("7");
  await host.getByRole("combobox", { name: "Karama" }).selectOption("5");
  const guildStart = host.getByRole("group", { name: "Spacing Guild" });
  await guildStart.getByLabel("Placement").selectOption("custom");
  await guildStart.getByLabel("Add a territory").selectOption("polar-sink");
  await guildStart.getByLabel("Forces").selectOption("4");
  const expected = { last_turn: 7, treachery_cards: { karama: 5 }, start: { guild: { forces: { "polar-sink": 4 } } } };
  await expect.poll(() => fetchSettings(host)).toMatchObject(expected);
  await saveScreenshot(host, "rules-settings");
  await openSection(host, "Save or share");
  await host.getByLabel("Name for these rules").fill("Tuesday <club>");
  await getButton(host, "Save").click();
  await expect(getButton(host, "Tuesday <club>")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(host);

  await friend.goto(await host.getByLabel("Share these rules by link").inputValue());
  await expect(friend.getByRole("heading", { name: "Tuesday <club>" })).toBeVisible();
  await saveScreenshot(friend, "rules-shared");
  await friend.getByLabel("Your name").fill("Chani");
  await getButton(friend, "Create a table").click();
  await expect(getButton(friend, "Start the game")).toBeVisible();
  expect(await fetchSettings(friend)).toMatchObject(expected);

  await createTable(host);
  expect(await fetchSettings(host)).toMatchObject(expected);
  await host.getByLabel("End at a time of day").check();
  await expect(host.getByLabel("Last turn at")).toBeVisible();
  await saveScreenshot(host, "rules-table");
  await host.getByLabel("Your faction").selectOption("atreides");
  await getButton(host, "Start the game").click();
  await expect(host.getByText(/The turn in progress at .* is the last/)).toBeVisible();
  await getButton(host, "Rules in force").click();
  await expect(host.getByRole("dialog")).toContainText("4 forces in Polar Sink");
  await saveScreenshot(host, "rules-in-force");
  await closeDialogWithEscape(host);
  await host.getByRole("list", { name: "Phases" }).getByRole("button", { name: "Mentat" }).click();
  await expect(host.getByRole("dialog")).toContainText("In this game: Last turn. The game ends after turn 7.");
  await saveScreenshot(host, "rules-override");
});

test("HOUSE-43 two players choose in secret, and then trade their factions", async ({ openUserPage }) => {
  const [host, friend] = [await openUserPage(), await openUserPage(phone)];
  await createTable(host);
  await getButton(host, "Intrigue").click();
  await host.getByLabel("Wait after the deal").check();
  await expect.poll(() => fetchSettings(host)).toMatchObject({ deal: "intrigue", trading: true });
  await friend.goto(host.url());
  await sendCommand(friend, "join", { name: "Chani" });
  await friend.reload();
  await getButton(friend, "I am ready").click();
  await expect(host.getByText("Chani ready")).toBeVisible();
  await getButton(host, "Deal the factions").click();
  for (const page of [host, friend]) {
    const choices = page.getByRole("group", { name: "Your secret choice" }).getByRole("button");
    await expect(choices).toHaveCount(2);
    await saveScreenshot(page, "intrigue");
    await choices.first().click();
  }
  await host.getByLabel("Trade factions", { exact: true }).selectOption({ index: 1 });
  const hostFaction = (await fetchUpdate(host)).table.you?.faction;
  await expect(getButton(friend, "Trade")).toBeVisible();
  await saveScreenshot(friend, "trade");
  await getButton(friend, "Trade").click();
  await expect.poll(async () => (await fetchUpdate(friend)).table.you?.faction).toBe(hostFaction);
});

/** Opens the collapsed offer `label`, selects `choices` in its form and submits it. */
async function playOtherOffer(page: Page, label: string, ...choices: string[]) {
  await page.getByText("Deals and other actions").click();
  await getButton(page, label).click();
  await submitForm(page, ...choices);
}

async function submitForm(page: Page, ...choices: string[]) {
  const form = page.locator("form.move");
  for (const name of choices) await form.getByRole("button", { name }).click();
  await saveScreenshot(page, `house-form-${await form.getAttribute("data-verb")}`);
  await form.locator("[type=submit]").click();
}

test("the decisions of the house rules are made by clicking", async ({ openUserPage, server }) => {
  const pages = [await openUserPage(phone), await openUserPage(), await openUserPage()] as const;
  const [harkonnen, emperor, guild] = pages;
  await startGame([...pages], { rules: ["harkonnen-free-mulligan"] });
  await expect(getButton(harkonnen, "Keep them")).toBeVisible();
  await saveScreenshot(harkonnen, "house-mulligan");
  await getButton(harkonnen, "Draw four new traitors").click();
  await expect.poll(() => countLogEvents(guild, "mulligan")).toBe(1);

  const rules = ["card-gifts", "emperor-funds-bids", "public-spice", "shield-wall-stronghold"];
  await stagePosition(
    server,
    [...pages],
    { rules, phase: "bidding", storm: 1, worms_seen: 4 },
    { harkonnen: { spice: 0 }, emperor: { spice: 9, hand: ["baliset"] }, guild: { spice: 7 } },
  );
  await expect(harkonnen.locator(".public-spice")).toHaveText([/0/, /9/, /7/]);
  await playOtherOffer(emperor, "Offer a card as a gift", "Harkonnen", "Baliset");
  await expect(harkonnen.getByRole("region", { name: "Play", exact: true })).toContainText("Baliset");
  await submitForm(harkonnen, "Yes");
  await playOtherOffer(emperor, "Pledge spice to any bidder", "Harkonnen");
  await expect(harkonnen.locator("form.move[data-verb=bid]")).toBeVisible();
  await submitForm(harkonnen);
  await expect.poll(async () => (await fetchUpdate(guild)).game?.auction?.bidder).toBe("harkonnen");
  await saveScreenshot(guild, "house-bidding");

  const occupy = (...locations: string[]) => ({ forces: Object.fromEntries(locations.map((id) => [id, 1])) });
  await stagePosition(
    server,
    [...pages],
    { rules: ["play-on-after-tie"], phase: "mentat-pause", storm: 1, strongholds_to_win: { alone: 2 } },
    { harkonnen: occupy("carthag:11", "arrakeen:10"), emperor: occupy("sietch-tabr:14", "tueks-sietch:5"), guild: {} },
  );
  for (const page of pages) await submitForm(page, "Yes");
  await expect.poll(() => countLogEvents(guild, "played-on")).toBe(1);
});

test("HOUSE-12 the first player places the neutral stronghold, which the board shows", async ({ openUserPage }) => {
  const pages = [await openUserPage(phone), await openUserPage()] as const;
  await startGame([...pages], { rules: ["neutral-mobile-stronghold"] });
  await clickUntil("bidding", ...pages.map((page) => new RandomClicker(page)));
  await expect(pages[0].getByRole("button", { name: /^(Hidden )?Mobile Stronghold/ }).first()).toBeVisible();
  await saveScreenshot(pages[0], "house-neutral-stronghold");
});

/** Starts a game against bots, with the preset and the number of seats chosen by clicking. */
async function startPresetGame(page: Page, presetName: string, seatCount: number, faction: string) {
  await createTable(page);
  await disableDelays(page);
  await expect(page.getByLabel("Speed of the bots")).toHaveValue("0");
  await openSection(page, "Tournaments and themed games");
  await getButton(page, new RegExp(`^${presetName}`)).click();
  await getButton(page, `${seatCount}`).click();
  await page.getByLabel("Your faction").selectOption(faction);
  await expect(page.locator(".places .emblem")).toHaveCount(1);
  await saveScreenshot(page, `lobby-of-${seatCount}`);
  await getButton(page, "Start the game").click();
}

for (const [deviceName, device] of Object.entries(isFullRun ? { phone, desktop } : { phone })) {
  test(`HOUSE-45 on a ${deviceName}, twelve factions and their bids are all in view`, async ({ openUserPage }) => {
    const page = await openUserPage(device);
    await startPresetGame(page, "Basic", Object.keys(factionStyles).length, "emperor");
    await clickUntil("bidding", new RandomClicker(page));
    for (const name of ["Factions in storm order", "Bidders"]) {
      const items = page.getByRole("list", { name }).getByRole("listitem");
      await expect(items).toHaveCount(12);
      await saveScreenshot(page, "twelve-seats");
      for (const item of await items.all()) await expect(item).toBeInViewport({ ratio: 1 });
    }
  });
}

for (const [presetName, seatCount, faction, device] of [
  ["Server classic", 6, "harkonnen", desktop],
  ["All factions", 9, "fremen", phone],
  ["Everything", 12, "emperor", desktop],
] as const) {
  test(`${presetName} for ${seatCount} is played to the end, by clicking only`, async ({ openUserPage }) => {
    test.skip(!isFullRun, "FULL=1 plays whole games");
    test.slow();
    const page = await openUserPage(device);
    await startPresetGame(page, presetName, seatCount, faction);
    await clickUntil(gameEnd, new RandomClicker(page));
    await expect(page.getByRole("dialog")).toContainText("win the game");
    await saveScreenshot(page, `ending-of-${seatCount}`);
    await closeDialogWithEscape(page);
    await saveScreenshot(page, `board-of-${seatCount}`);
  });
}
