import { expect } from "@playwright/test";
import { expectAccessible, phone, saveScreenshot, startGameThroughApi, test } from "./fixtures";
import { countLogEvents, getButton, openTab, stagePosition } from "./table";

for (const [deviceName, device] of Object.entries({ desktop: undefined, phone }))
  test(`a player directs a bot ally, and takes a counter-offer, on a ${deviceName}`, {
    tag: device ? "@long" : [],
  }, async ({ openUserPage, server }) => {
    const page = await openUserPage(device);
    const factions = ["harkonnen", "emperor", "guild"];
    const players = [{ page, name: "Baron", faction: "harkonnen" }];
    await page.goto(await startGameThroughApi(players, { seats: 3, factions }));
    await stagePosition(
      server,
      [page],
      { phase: "movement" },
      {
        harkonnen: { spice: 9, ally: "emperor", forces: { "carthag:11": 8 } },
        emperor: { spice: 9, ally: "harkonnen", forces: { "arrakeen:10": 8 } },
        guild: { spice: 2, hand: ["kulon"], forces: { "tueks-sietch:5": 2, "sietch-tabr:14": 12 } },
      },
    );
    const panel = page.getByRole("region", { name: "Your ally" });
    await expect(panel).toContainText("Emperor plan to");
    await saveScreenshot(page, "partner-plan");

    await getButton(page, "Ask…").click();
    const dialog = page.getByRole("dialog");
    async function requestAttack(territory: string, expectedReply: string) {
      await getButton(page, "Attack").click();
      await dialog.getByLabel("Territory").selectOption(territory);
      await getButton(page, "Ask").click();
      await expect(dialog.getByRole("status")).toContainText(expectedReply);
      await expect(dialog.getByRole("status")).toBeInViewport();
    }
    await requestAttack("sietch-tabr", "No. I can have at most 9 forces in Sietch Tabr, not 12.");
    await saveScreenshot(page, "partner-declined");
    await requestAttack("tueks-sietch", "Agreed");
    await expectAccessible(page);
    await getButton(page, "Close").click();
    await expect(panel).toContainText("Attack Tuek's Sietch with 2 forces or more");
    await saveScreenshot(page, "partner-agreed");
    await getButton(page, "Withdraw").click();
    await expect(panel).not.toContainText("Agreed");

    await openTab(page, "Chat");
    await getButton(page, "Deal…").click();
    await page.getByLabel("Other faction").selectOption("guild");
    await page.getByLabel("What the seller gives").selectOption("hand");
    await getButton(page, "Send the offer").click();
    await expect(page.getByRole("region", { name: "Offer" })).toContainText("Counter-offer");
    await saveScreenshot(page, "partner-counter-offer");
    await getButton(page, "Accept").click();
    await expect.poll(() => countLogEvents(page, "shown")).toBe(1);
  });
