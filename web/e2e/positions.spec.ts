import { expect, type Page } from "@playwright/test";
import { disableDelays, expectAccessible, fetchUpdate, saveScreenshot, test, testedDevices } from "./fixtures";
import { getButton, sendCommand } from "./table";

const getGroup = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const openSection = (page: Page, name: string) => getGroup(page, "Edit").getByRole("button", { name }).click();

async function createTableAs(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await getButton(page, "Create a table").click();
  await expect(getButton(page, "Start the game")).toBeVisible();
}

async function startAs(page: Page, faction: string) {
  await disableDelays(page);
  await page.getByLabel("Your faction").selectOption(faction);
  await expect(page.locator(".places .emblem")).toHaveCount(1);
  await getButton(page, "Start the game").click();
  await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
}

for (const [deviceName, device] of Object.entries(testedDevices)) {
  test(`a position is edited, played, exported, opened and played from on a ${deviceName}`, async ({
    openUserPage,
  }) => {
    const page = await openUserPage(device);
    const validationMessage = page.getByRole("status", { name: "Check of the position" });
    await page.goto("/");
    await page.getByRole("link", { name: "Set up a position" }).click();
    await expect(validationMessage).toContainText("can be played");
    await page.locator('[data-place="the-great-flat:15"]').press("Enter");
    await page.getByLabel("Spice here").fill("10");
    await getGroup(page, "Atreides").getByLabel("Forces").fill("11");
    await expect(validationMessage).toHaveText("Atreides own 20 forces under these rules, but the position has 21.");
    await saveScreenshot(page, "editor-board");
    await expectAccessible(page);
    await getGroup(page, "Atreides").getByLabel("Forces").fill("4");

    await openSection(page, "Factions");
    await page.getByRole("combobox", { name: "Ally" }).selectOption("fremen");
    await page.getByLabel("To add to Known cards").selectOption("lasgun");
    await getGroup(page, "Known cards").getByRole("button", { name: "Add" }).click();
    await expect(validationMessage).toContainText("you have set secrets");
    await saveScreenshot(page, "editor-factions");
    await expectAccessible(page);
    await openSection(page, "Turn");
    await page.getByRole("combobox", { name: "Turn" }).selectOption("10");
    await page.getByLabel("Phase about to begin").selectOption("movement");
    await saveScreenshot(page, "editor-turn");
    await openSection(page, "Rules");
    await getButton(page, /^Advanced/)
      .first()
      .click();
    await expect(getButton(page, /^Advanced/).first()).toHaveAttribute("aria-pressed", "true");
    await openSection(page, "Notation");
    await expect(page.getByRole("textbox", { name: "Scenario" })).toHaveValue(/"advanced"/);
    const text = await page.getByRole("textbox", { name: "Scenario" }).inputValue();
    await getButton(page, "Reset to the starting pieces").click();
    const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
    await page.getByLabel("Read a scenario file").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expect(page.getByText("Read the position.")).toBeVisible();

    await createTableAs(page, "Paul");
    await expect(page.getByText("Its creator has set secrets")).toBeVisible();
    await saveScreenshot(page, "position-lobby");
    await startAs(page, "atreides");
    const { game } = await fetchUpdate(page);
    expect(game).toMatchObject({ turn: 10, factions: { fremen: { ally: "atreides" } } });
    expect(game?.factions.atreides?.shield?.hand).toContain("lasgun");
    await sendCommand(page, "autopilot", { level: "easy" });
    await getButton(page, "Close").click();
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export" }).click();
    const exportPath = await (await download).path();

    const guest = await openUserPage(device);
    await guest.goto("/");
    await guest.getByRole("link", { name: "open an exported game" }).click();
    await guest
      .getByLabel("The file that Export saved")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expect(guest.getByRole("alert")).toContainText("not a readable game file");
    await expectAccessible(guest);
    await guest.getByLabel("The file that Export saved").setInputFiles(exportPath);
    await getButton(guest, "Next move").click();
    await expect(guest.getByText(/Move 1 of/)).toBeVisible();
    await saveScreenshot(guest, "uploaded-replay");
    await getButton(guest, "Play from here").click();
    await getButton(guest, "As they were").click();
    await saveScreenshot(guest, "play-from-here");
    await expectAccessible(guest);
    await createTableAs(guest, "Irulan");
    await expect(guest.getByText("Its creator has seen secrets")).toBeVisible();
    await startAs(guest, "atreides");
    expect((await fetchUpdate(guest)).game?.turn).toBe(10);
  });
}
