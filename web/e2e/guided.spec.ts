import { expect } from "@playwright/test";
import { phone, saveScreenshot, test } from "./fixtures";
import { singleTap } from "./tap";

test("a second guided game leaves the guide in the first", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  const tableUrls = new Set<string>();
  for (let gameIndex = 0; gameIndex < 2; gameIndex++) {
    await page.goto("/learn");
    await singleTap(page.getByRole("button", { name: "Play a guided first game" }));
    await page.waitForURL("/t/*");
    tableUrls.add(page.url());
  }
  expect(tableUrls.size).toBe(2);
  for (const url of tableUrls) {
    await page.goto(url);
    await expect(page.getByRole("button", { name: "Hint" })).toBeVisible({ timeout: 30_000 });
  }
  await saveScreenshot(page, "guided-return");
});
