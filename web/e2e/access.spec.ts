import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { getBinaryPath } from "./build";
import { callApi, createTable, expectAccessible, getTableApiPath, phone, saveScreenshot, test } from "./fixtures";
import { TestServer } from "./server";
import { getButton } from "./table";

const readRecoveryLink = (page: Page) => page.getByLabel("Open this on another device").inputValue();

test("a host keeps their seat at every address, and invites friends to the one that they can open", {
  tag: "@long",
}, async ({ playwright, launchOptions }) => {
  const flags: string[] = [];
  const server = new TestServer(flags);
  await server.start();
  const { port } = new URL(server.url);
  const [loopbackUrl, networkUrl] = [server.url, `http://dune.test:${port}`];
  await server.kill();
  flags.push("--url", networkUrl);
  await server.start();
  const args = [...(launchOptions.args ?? []), "--host-resolver-rules=MAP dune.test 127.0.0.1", "--no-proxy-server"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const host = await (await browser.newContext({ baseURL: loopbackUrl })).newPage();
    await createTable(host);
    const path = new URL(host.url()).pathname;
    await expect(host.getByLabel("Send friends this link")).toHaveValue(networkUrl + path);
    await expect(host.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    await getButton(host, "Recovery link").click();
    expect(await readRecoveryLink(host)).toContain(`${networkUrl}${path}#recovery=`);
    await expectAccessible(host);
    await saveScreenshot(host, "invitation");
    for (const origin of [`http://localhost:${port}`, networkUrl, loopbackUrl]) {
      await host.goto(origin + path);
      await expect(getButton(host, "Start the game")).toBeVisible();
    }

    const friend = await browser.newPage(phone);
    await friend.goto(networkUrl + path);
    await friend.getByLabel("Your name").fill("Chani");
    await getButton(friend, "Take a seat").click();
    await getButton(friend, "Ask to be the host").click();
    await expect(friend.getByText("Chani becomes the host in")).toBeVisible();
    await saveScreenshot(friend, "invitation");
    await getButton(host, "Hand over now").click();
    await expect(getButton(friend, "Start the game")).toBeVisible();
    // The URL fragment must be preserved across the redirects of a browser's first visit.
    await friend.goto(`http://localhost:${port}${path}#recovery=secret`);
    await getButton(friend, "Only watch").click();
    await expect(getButton(friend, "Start the game")).toBeVisible();
  } finally {
    await browser.close();
    await server.dispose();
  }
});

test("a ninth device asks before it signs out the first, and the operator reissues a lost seat", {
  tag: "@long",
}, async ({ openUserPage, server }) => {
  const [host, ninthDevice] = [await openUserPage(), await openUserPage(phone)];
  await createTable(host);
  await expect(host.getByText("This link opens only on this computer")).toBeVisible();
  const { secret } = await callApi<{ secret: string }>(host, `${getTableApiPath(host)}/links`, { kind: "recovery" });
  for (let index = 0; index < 7; index++) {
    const headers = { Authorization: `Bearer ${`${index}`.repeat(26)}` };
    await expect(await host.request.post(`${getTableApiPath(host)}/claim`, { headers, data: { secret } })).toBeOK();
  }
  await ninthDevice.goto(`${host.url()}#recovery=${secret}`);
  await getButton(ninthDevice, "Play here").click();
  await expect(ninthDevice.getByRole("alert")).toContainText("open on 8 devices");
  await expect(getButton(host, "Start the game")).toBeVisible();
  await getButton(ninthDevice, "Sign out the oldest device and play here").click();
  await expect(getButton(host, "Take a seat")).toBeVisible();

  const adminPath = new URL(host.url()).pathname.replace("/t/", "/admin/tables/");
  const adminKey = execFileSync(getBinaryPath("arrakis"), ["admin", "add", "reissuer", "--db", server.databasePath], {
    stdio: "pipe",
  });
  await host.setExtraHTTPHeaders({ Authorization: `Bearer ${`${adminKey}`.trim()}` });
  await host.goto(adminPath);
  await getButton(host, "Reissue").click();
  const link = await host.getByLabel("Link").inputValue();
  await saveScreenshot(host, "reissued");
  await expect(ninthDevice.getByRole("log", { name: "Chat" })).toContainText("made a new link to Paul's seat");
  await host.setExtraHTTPHeaders({});
  await host.goto(link);
  await getButton(host, "Play here").click();
  await expect(getButton(host, "Start the game")).toBeVisible();
});
