import { expect } from "@playwright/test";
import {
  closeDialogWithEscape,
  createTable,
  desktop,
  expectAccessible,
  fetchUpdate,
  isFullRun,
  phone,
  saveScreenshot,
  startSoloGame,
  test,
} from "./fixtures";
import { openLesson, playLessonStep } from "./lessons";
import { clickUntil, expectNoRawText, gameEnd, RandomClicker } from "./randomClicker";
import { getButton, openTab } from "./table";

test("the Second Edition is offered, taught and explained with its own components", async ({ openUserPage }) => {
  const page = await openUserPage();
  await createTable(page);
  await getButton(page, /^Second Edition/).click();
  await page.getByLabel("Spirit World Karama").check();
  await expect.poll(async () => (await fetchUpdate(page)).table.settings.rules).toContain("spirit-world-karama");
  await page.locator("summary", { hasText: "House rules" }).click();
  await expect(page.getByLabel("Shield Wall as a stronghold")).toBeEnabled();
  await expect(page.getByLabel("Storm deck").or(page.locator("summary", { hasText: "Decks" }))).toHaveCount(0);
  await saveScreenshot(page, "second-lobby");

  await openLesson(page, "second-edition");
  await expect(page.locator(".strongholds")).toContainText("Birds");
  await expect(page.locator(".map-text .blow")).toHaveCount(18);
  await playLessonStep(page, 2);
  const levels = page.getByRole("group", { name: "Spice strength" }).getByRole("button");
  await expect(levels).toHaveText(["None", /\+1.*2 spice\sdial 2/, /\+2.*4 spice\sdial 4/, /\+3.*8 spice\sdial 8/]);
  await levels.nth(2).click({ force: true });
  await expect(page.getByRole("alert")).toContainText("a dial of 4");
  await page.getByRole("slider", { name: "Dial" }).fill("4");
  await page.getByRole("group", { name: "Leader" }).getByRole("button", { name: "Bashar Garon" }).click();
  await levels.nth(2).click();
  await expect(page.locator(".plan-total")).toHaveText("9");
  await expect(page.locator("form.move .price")).toContainText("4");
  await saveScreenshot(page, "second-plan");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Seal your plan" }).click();

  await expect(page.getByRole("region", { name: "Battle", exact: true })).toContainText("Spice strength +2");
  await saveScreenshot(page, "second-reveal");
  await page.locator(".shield").getByRole("button", { name: "Solaris" }).click();
  await expect(page.getByRole("dialog")).toContainText("take the card on sale for nothing");
  await saveScreenshot(page, "second-solaris");
  await page.getByRole("dialog").getByRole("button", { name: "Solaris: pay" }).click();
  await page.locator("form.move [type=submit]").click();
  await expect(page.getByRole("link", { name: "Read every difference" })).toBeVisible();
  await getButton(page, "Revival").click();
  await expect(page.getByRole("dialog")).toContainText("one after another in storm order");
  await saveScreenshot(page, "second-phase-help");
  await closeDialogWithEscape(page);

  await page.getByRole("link", { name: "Read every difference" }).click();
  await page.getByLabel("Search the rules").fill("kinetic voice");
  await expect(page.locator("article").first()).toContainText("SE-54");
  await saveScreenshot(page, "second-search");
  await page.locator("a[href='/']").first().click();
  await expect(page.locator(".strongholds")).toContainText("Habbanya");
});

const factions = ["atreides", "bene-gesserit", "emperor", "fremen", "guild", "harkonnen"];

for (const [i, faction] of (isFullRun ? factions : []).entries()) {
  test(`${faction} play a game of the Second Edition, by clicking only`, async ({ openUserPage }) => {
    test.slow();
    const page = await openUserPage(i % 2 ? phone : desktop);
    const optionalRules = { atreides: ["classic-spice-dialing"], harkonnen: ["spirit-world-karama"] }[faction] ?? [];
    await startSoloGame(page, faction, { rules: ["second-edition", ...optionalRules] });
    const clicker = new RandomClicker(page);
    await clickUntil(3, clicker);
    if ((await fetchUpdate(page)).game?.prompt) {
      await openTab(page, "Notes");
      await page.locator(".storm-deck").scrollIntoViewIfNeeded();
      await saveScreenshot(page, `second-notes-${faction}`);
      await expectAccessible(page);
      await openTab(page, i % 2 ? "Play" : "Log");
    }
    await clickUntil(gameEnd, clicker);
    await expect(page.getByRole("dialog")).toContainText("win the game");
    await expectNoRawText(page);
    await saveScreenshot(page, `second-end-${faction}`);
    console.log(`${faction}, ${(await fetchUpdate(page)).game?.turn} turns: ${[...clicker.playedVerbs].join(" ")}`);
  });
}
