import { expect } from "@playwright/test";
import {
  closeDialogWithEscape,
  createTable,
  desktop,
  expectAccessible,
  fetchUpdate,
  phone,
  saveScreenshot,
  test,
} from "./fixtures";
import { getButton, openTab, playMove, skipToDecision, startGame, startGameAtPosition } from "./table";

test("every aid answers, on a desktop and on a phone", async ({ openUserPage, server }) => {
  const [baron, emperor] = [await openUserPage(desktop), await openUserPage(phone)];
  await startGameAtPosition(
    server,
    [baron, emperor],
    { phase: "movement", storm: 1, spice_discard: ["old-gap"] },
    {
      harkonnen: {
        spice: 2,
        hand: ["crysknife"],
        traitors: ["bashar"],
        forces: { "carthag:11": 9, "sietch-tabr:14": 1, "habbanya-sietch:17": 1 },
      },
      emperor: { spice: 3, hand: ["snooper"], traitors: ["caid"], forces: { "arrakeen:10": 2, "carthag:11": 2 } },
    },
  );
  await skipToDecision("turn", [baron, emperor]);

  for (const page of [baron, emperor]) {
    const isBaron = page === baron;
    await openTab(page, "Notes");
    await expect(page.getByRole("region", { name: "Can win this turn" })).toContainText(
      "Harkonnen, if they enter Tuek's Sietch, and win in Carthag",
    );
    const aids = page.getByRole("region", { name: "Aids" });
    await expect(aids.getByRole("definition")).toHaveCount(0);
    for (const summary of await aids.locator("summary").all()) await summary.click();
    await expect(aids).toContainText(isBaron ? /Harkonnen\s*2.*Emperor\s*unknown/ : /unknown.*Emperor\s*3/);
    await expect(aids).toContainText(`Projectile weapon: ${isBaron ? 3 : 4}`);
    await expect(aids).toContainText("Chance that the next card is a worm: 30%");
    await expect(aids).toContainText(isBaron ? "Feyd-Rautha" : /Caid\s*no rival's traitor/);
    await aids.getByLabel("Show on the map").check();
    await expect(page.locator(".storm-chances [data-sector] text")).toHaveText([
      "100%",
      "100%",
      "89%",
      "67%",
      "33%",
      "11%",
    ]);
    await aids.getByText("Cards not yet seen").scrollIntoViewIfNeeded();
    await saveScreenshot(page, "aids-notes");
    await expectAccessible(page);

    // The map chooses the destination of the Baron's shipment, so he uses the list.
    if (isBaron) await aids.getByLabel("Territory", { exact: true }).selectOption("imperial-basin");
    else await page.locator('[data-place^="imperial-basin"]').first().dispatchEvent("click");
    const reach = page.getByRole("region", { name: "Who can still get here" });
    await expect(reach).toContainText(isBaron ? /Harkonnen\s*up to 11 forces/ : /Emperor\s*up to 5 forces/);
    await saveScreenshot(page, "aids-reach");
  }
  await expectAccessible(emperor);
  await closeDialogWithEscape(emperor);

  for (const page of [baron, emperor]) await playMove(page, { do: "pass", on: "movement" });
  await skipToDecision("plans", [baron, emperor]);
  await openTab(emperor, "Play");
  for (const page of [baron, emperor]) {
    const isBaron = page === baron;
    await getButton(page, "Battle calculator").click();
    const dialog = page.getByRole("dialog", { name: "Battle calculator" });
    await expect(dialog.getByRole("region", { name: "Highest possible total" })).toContainText(/15.*Emperor\s*8/);
    await expect(dialog.getByRole("region", { name: "Sure to win" })).toContainText(isBaron ? "Dial 2" : "No plan");
    const ownPlan = dialog.getByRole("group", { name: isBaron ? "Harkonnen" : "Emperor" });
    await ownPlan.getByLabel("Dial").selectOption("1");
    await ownPlan.getByLabel("Weapon").selectOption("");
    await expect(dialog.getByRole("status")).toContainText(isBaron ? "Emperor win, 8 to 7" : "Harkonnen win, 15 to 7");
    await expect(dialog.getByRole("status")).toContainText(/Harkonnen\s*lose 9 forces/);
    await saveScreenshot(page, "aids-battle");
    await expectAccessible(page);
  }
});

test("HOUSE-49 the host chooses who has aids, and the others see none", async ({ openUserPage }) => {
  const [host, baron, duke] = [await openUserPage(), await openUserPage(), await openUserPage(phone)];
  await createTable(host);
  await host.getByRole("group", { name: /^Aids/ }).getByRole("button", { name: "Atreides only" }).click();
  await expect.poll(async () => (await fetchUpdate(host)).table.settings.aids).toBe("atreides");

  await startGame([baron, duke], { aids: "atreides", factions: ["harkonnen", "atreides"] });
  for (const page of [duke, baron]) {
    await openTab(page, "Notes");
    await expect(page.getByRole("heading", { name: "The race" })).toBeVisible();
    await expect(page.getByRole("region", { name: "Aids" })).toHaveCount(page === duke ? 1 : 0);
  }
});
