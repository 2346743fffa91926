import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { getBinaryPath } from "./build";
import { expectAccessible, phone, saveScreenshot, test } from "./fixtures";
import { TestServer } from "./server";
import { getButton, markupText, openMenu, startGame } from "./table";

test("a finished game is replayed, exported to another server and followed by a rematch", async ({ openUserPage }) => {
  const [host, friend] = [await openUserPage(), await openUserPage(phone)];
  await startGame([host, friend], { seats: 4 });
  for (const page of [host, friend]) {
    await openMenu(page);
    await page.getByLabel("Autopilot").selectOption("medium");
  }
  for (const page of [host, friend]) {
    await expect(page.getByRole("dialog")).toContainText("win", { timeout: 60_000 });
    await expect(page.locator(".secrets")).toContainText("Baron");
    await getButton(page, "Close").click();
  }
  for (const page of [host, friend]) await saveScreenshot(page, "afterwards");
  const download = host.waitForEvent("download");
  await host.getByRole("link", { name: "Export" }).click();
  const otherServer = new TestServer();
  execFileSync(getBinaryPath("arrakis"), ["import", "--db", otherServer.databasePath, await (await download).path()]);
  await otherServer.start();
  try {
    const guest = await openUserPage(phone);
    await guest.goto(`${otherServer.url}${new URL(host.url()).pathname}/replay`);
    await getButton(guest, "Next move").click();
    await expect(guest.getByText(/Move 1 of \d\d/)).toBeVisible();
    await expect(guest).toHaveURL(/replay\?move=1$/);
    await guest.reload();
    await expect(guest.getByText(/Move 1 of \d\d/)).toBeVisible();
    const expectedBox = await getButton(guest, "Next phase").boundingBox();
    for (let phase = 0; phase < 4; phase++) {
      const response = guest.waitForResponse(/replay\/\d+/);
      await getButton(guest, "Next phase").click();
      await response;
      expect(await getButton(guest, "Next phase").boundingBox()).toEqual(expectedBox);
    }
    await saveScreenshot(guest, "replay");
  } finally {
    await otherServer.dispose();
  }

  await host.getByRole("link", { name: "Replay" }).click();
  for (let phase = 0; phase < 5; phase++) await getButton(host, "Next phase").click();
  await getButton(host, "Next move").click();
  await expect(host.locator(".track")).not.toHaveAttribute("data-phase", "setup");
  await saveScreenshot(host, "replay");
  await host.getByLabel("Viewpoint").selectOption("emperor");
  await expect(host.getByText("Behind your shield")).toHaveCount(1);
  await expectAccessible(host);

  await getButton(friend, "Rematch").click();
  await host.getByRole("link", { name: "Leave" }).click();
  await getButton(host, "Close").click();
  await getButton(host, "Join the rematch").click();
  await getButton(host, "I am ready").click();
  await expect(friend.getByText("Baron ready")).toBeVisible();
});

test("a player reports a problem, and is shown nothing", async ({ openUserPage }) => {
  const [host, friend] = [await openUserPage(), await openUserPage(phone)];
  await startGame([host, friend]);
  await openMenu(friend, "Report a problem");
  await friend.getByLabel("What went wrong?").fill(markupText);
  await saveScreenshot(friend, "report");
  const response = friend.waitForResponse("**/reports");
  await getButton(friend, "Send the report").click();
  expect((await response).status()).toBe(204);
  await expect(friend.getByText("The operator has your report")).toBeVisible();
  await expectAccessible(friend);
});
