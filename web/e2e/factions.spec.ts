import { expect } from "@playwright/test";
import { factionStyles } from "../src/data/factions";
import { moduleDescriptions } from "../src/rulesets/texts";
import { desktop, expectAccessible, isFullRun, phone, saveScreenshot, startSoloGame, test } from "./fixtures";
import { clickUntil, gameEnd, RandomClicker } from "./randomClicker";

const allModules = { rules: Object.keys(moduleDescriptions), factions: Object.keys(factionStyles) };
const defaultRunFactions = ["ixians", "richese"];

for (const [i, faction] of allModules.factions.entries()) {
  if (!isFullRun && !defaultRunFactions.includes(faction)) continue;
  test(`${faction} play ${isFullRun ? "a game" : "a turn"} with every module, by clicking only`, async ({
    openUserPage,
  }) => {
    test.slow(isFullRun);
    const page = await openUserPage(i % 2 ? phone : desktop);
    await startSoloGame(page, faction, allModules);
    const clicker = new RandomClicker(page);
    await clickUntil(2, clicker);
    expect([...clicker.playedVerbs]).toContain("assign-skill");
    await saveScreenshot(page, `everything-${faction}`);
    if (isFullRun) {
      await clickUntil(gameEnd, clicker);
      await expect(page.getByRole("dialog")).toContainText("win the game");
    } else await expectAccessible(page);
  });
}
