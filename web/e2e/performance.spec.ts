import { expect } from "@playwright/test";
import { getLaunchOptions } from "./browser";
import { startSoloGame, test } from "./fixtures";

// The headless shell does not check installability.
test.use({ launchOptions: getLaunchOptions("chromium") });

test("a table's first load is under 200 KB, all from its own host, and it can be installed", async ({
  openUserPage,
  server,
}) => {
  const host = await openUserPage();
  await startSoloGame(host, "atreides");
  const guest = await openUserPage();
  const sizes: Promise<{ responseBodySize: number }>[] = [];
  const origins = new Set<string>();
  guest.on("request", (request) => {
    origins.add(new URL(request.url()).origin);
    sizes.push(request.sizes());
  });
  await guest.goto(host.url());
  await expect(guest.getByRole("region", { name: "Board" })).toBeVisible();
  await guest.evaluate(() => document.fonts.ready);
  const totalBytes = (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  console.log(`First load: ${Math.round(totalBytes / 1000)} KB`);
  expect(totalBytes).toBeGreaterThan(50_000);
  expect(totalBytes).toBeLessThan(200_000);
  expect([...origins]).toEqual([server.url, server.url.replace("127.0.0.1", "localhost")]);

  const devtools = await guest.context().newCDPSession(guest);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
