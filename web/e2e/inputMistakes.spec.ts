import { expect } from "@playwright/test";
import { startDelayProxy } from "./delayProxy";
import { fetchUpdate, laptop, saveScreenshot, smallPhone, test } from "./fixtures";
import { openLesson } from "./lessons";
import { countLogEvents, getButton, sendCommand, skipToDecision, startGameAtPosition } from "./table";

test("a double click accepts one offer, and leaves Hold on", async ({ openUserPage, server }) => {
  const [baron, emperor] = [await openUserPage(), await openUserPage()];
  await startGameAtPosition(server, [baron, emperor], { phase: "movement" }, { harkonnen: { spice: 20 }, emperor: {} });
  await skipToDecision("turn", [baron, emperor]);
  for (const price of [1, 16]) {
    await sendCommand(emperor, "offers", { seller: "emperor", buyer: "harkonnen", price, text: "Peace" });
  }
  const offers = baron.getByRole("region", { name: "Offer" });
  await expect(offers).toHaveCount(2);
  await getButton(baron, "Accept").first().click();
  await expect(offers).toHaveCount(1);
  // The second click lands after the other offer has moved under the pointer and is enabled.
  await expect(getButton(baron, "Accept")).toBeEnabled();
  await baron.mouse.down({ clickCount: 2 });
  await baron.mouse.up({ clickCount: 2 });

  await getButton(baron, "Hold").click();
  await expect(getButton(baron, "Release")).toBeVisible();
  await getButton(baron, "Release").dispatchEvent("click", { detail: 2 });
  // Commands are sent in order, so this one follows any that the second clicks sent.
  await getButton(baron, "Decline").click();
  await expect(offers).toHaveCount(0);
  expect(await countLogEvents(baron, "bribed")).toBe(1);
  expect((await fetchUpdate(baron)).table.you?.hold).toBe(true);
});

test("with 300 ms of delay and a side form open, a reaction extends the reaction delay and is played", {
  tag: "@long",
}, async ({ openUserPage, server }) => {
  const [baron, guild] = [await openUserPage(smallPhone), await openUserPage()];
  const clock = { pace: "live", beat_ms: 3000, move_seconds: 0, bank_seconds: 0 } as const;
  await startGameAtPosition(
    server,
    [baron, guild],
    { phase: "movement" },
    { guild: { spice: 9 }, harkonnen: { spice: 9, hand: ["karama"] } },
    { factions: ["harkonnen", "guild"], clock },
  );
  const proxy = await startDelayProxy(server.url, 300);
  try {
    await skipToDecision("turn", [baron, guild]);
    await baron.goto(proxy.url + new URL(baron.url()).pathname);
    await baron.getByText("Deals and other actions").click();
    await getButton(baron, "Pay a bribe").click();
    await expect(baron.locator("form[data-verb=bribe][aria-busy=false]")).toBeVisible();

    // The click is made inside the page, so that the test runner's round trips do not consume the reaction delay.
    const wasReactionInView = baron.evaluate(async () => {
      const findReaction = () => document.querySelector<HTMLElement>("[data-name=power] ~ .offers [data-offer=karama]");
      while (!findReaction()) await new Promise((resolve) => setTimeout(resolve, 20));
      const { x = 0, y = 0, width = 0, height = 0 } = findReaction()?.getBoundingClientRect() ?? {};
      const isInView = findReaction()?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      findReaction()?.click();
      return isInView;
    });
    const { prompt } = (await fetchUpdate(guild)).table.you ?? {};
    await sendCommand(guild, "moves", { prompt, move: { by: "guild", do: "ship", forces: 2, to: "arrakeen:10" } });
    expect(await wasReactionInView).toBe(true);
    await expect(guild.getByText("On hold")).toBeVisible();
    await saveScreenshot(baron, "delayed-reaction");
    await baron.locator("form[data-verb=karama] [type=submit]").click();
    await expect.poll(() => countLogEvents(guild, "cancelled")).toBe(1);
    await expect.poll(async () => (await fetchUpdate(baron)).table.you?.hold).toBeFalsy();
  } finally {
    proxy.close();
  }
});

test("Back closes a sheet and keeps the half-made move, and a second Back leaves", async ({ openUserPage }) => {
  const page = await openUserPage(laptop);
  await page.goto("/learn");
  await openLesson(page, "movement");
  await getButton(page, "Forces: more").click();
  const openRule = () =>
    page
      .getByRole("button", { name: /^Read rule/ })
      .first()
      .click();
  await openRule();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByLabel("Forces chosen")).toHaveText(/^2/);

  await openRule();
  await getButton(page, "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("/learn");
});

test("the rules keep their search in the URL, and link back to the game", async ({ openUserPage }) => {
  const page = await openUserPage(laptop);
  await openLesson(page, "movement");
  const newTab = page.context().waitForEvent("page");
  await page.getByRole("button", { name: "Rules in force" }).click();
  await page.getByRole("link", { name: "Read or search all the rules" }).click();
  const rulesPage = await newTab;
  const searchField = rulesPage.getByLabel("Search the rules");
  await searchField.fill("lasgun shield");
  await expect(rulesPage).toHaveURL("/rules?q=lasgun+shield");
  await rulesPage.locator("article a.rule-id").first().click();
  await expect(searchField).toHaveValue("");
  await rulesPage.goBack();
  await expect(searchField).toHaveValue("lasgun shield");
  await rulesPage.reload();
  await expect(searchField).toHaveValue("lasgun shield");
  await expect(rulesPage.getByRole("link", { name: "Back to the game" })).toHaveAttribute("href", "/learn/movement");
});

test("a Once Around auction says so", async ({ openUserPage }) => {
  const page = await openUserPage(smallPhone);
  await page.route("**/api/lessons/bidding/*", async (route) => {
    const step = await (await route.fetch()).json();
    const auction = { bid: 0, order: [step.game.you], style: "once-around", seller: "richese" };
    await route.fulfill({ json: { ...step, game: { ...step.game, auction } } });
  });
  await page.goto("/learn/bidding");
  await expect(page.locator(".auction")).toContainText("Once Around. Each player may bid once");
  await saveScreenshot(page, "once-around");
});
