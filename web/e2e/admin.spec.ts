import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { getBinaryPath } from "./build";
import { callApi, phone, saveScreenshot, test } from "./fixtures";

test("the admin pages fit a phone, and a report names its table and player", async ({ openUserPage, server }) => {
  const page = await openUserPage(phone);
  const name = "W".repeat(32);
  const { id } = await callApi<{ id: string }>(page, "/api/tables", { name });
  await callApi(page, `/api/tables/${id}/start`, {});
  await callApi(page, `/api/tables/${id}/reports`, { text: `The storm is stuck. ${"x".repeat(200)}` });
  const key = execFileSync(getBinaryPath("arrakis"), ["admin", "--db", server.databasePath, "add", id], {
    encoding: "utf8",
  });
  await page.goto("/admin");
  await page.getByLabel("Key").fill(key.trim());
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("heading", { name: "Tables" })).toBeVisible();

  const paths = { tables: "", table: `/tables/${id}`, audit: "/audit", reports: "/reports" };
  for (const [title, path] of Object.entries(paths)) {
    await page.goto(`/admin${path}`);
    await saveScreenshot(page, `admin-${title}`);
    const overflowWidth = await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth);
    expect.soft(overflowWidth, title).toBe(0);
  }
  await expect(page.getByRole("heading", { name: `${name} at ${name}'s table` })).toBeVisible();
});
