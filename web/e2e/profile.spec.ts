import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { DeviceLink } from "../src/api/types";
import { buildRuleSetPath } from "../src/rulesets/ruleSetLink";
import { callApi, createTable, desktop, expectAccessible, phone, saveScreenshot, test } from "./fixtures";
import { createProfile } from "./profiles";
import { getButton, sendCommand, slowClock, startGame } from "./table";

const confirmLabel = "This is my profile: sign in";

const getTitle = (page: Page) => page.getByRole("heading", { level: 1 });
const getDeviceRows = (page: Page) => page.getByRole("list", { name: "Devices" }).getByRole("listitem");

async function submitRecoveryCode(page: Page, code: string) {
  await page.goto("/profile");
  await page.getByLabel("Recovery code").fill(code);
  await getButton(page, "Use the code").click();
}

test("a guest becomes a profile, adds a phone over plain HTTP, and signs it out", async ({
  playwright,
  launchOptions,
  server,
}) => {
  const args = [...(launchOptions.args ?? []), "--host-resolver-rules=MAP dune.test 127.0.0.1", "--no-proxy-server"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const options = { baseURL: server.url.replace("127.0.0.1", "dune.test"), reducedMotion: "reduce" } as const;
  try {
    const [laptop, mobile] = [
      await (await browser.newContext({ ...options, ...desktop })).newPage(),
      await (await browser.newContext({ ...options, ...phone })).newPage(),
    ];
    await Promise.all([createTable(laptop, "Paul"), createTable(mobile, "Usul")]);
    const [laptopTableUrl, phoneTableUrl] = [laptop.url(), mobile.url()];

    await laptop.getByRole("link", { name: "Profile" }).click();
    await expect(laptop.getByLabel("Recovery code")).toBeVisible();
    await saveScreenshot(laptop, "profile-guest");
    await getButton(laptop, "Create a profile").click();
    await expect(laptop.getByRole("textbox", { name: "Your recovery code" })).toHaveValue(/^(\w{4}-){5}\w{4}$/);
    await expect(laptop.getByText("Passkeys need a recent browser")).toBeVisible();
    await expectAccessible(laptop);
    await saveScreenshot(laptop, "profile-created");
    await getButton(laptop, "Add a device").click();
    await expect(laptop.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    await saveScreenshot(laptop, "profile-link");
    const link = await laptop.getByLabel("Open this link on your other device").inputValue();

    await mobile.goto(link);
    await expect(mobile.getByRole("dialog", { name: "Sign in as Paul" })).toContainText("Usul's table");
    await expectAccessible(mobile);
    await saveScreenshot(mobile, "profile-confirm");
    await getButton(mobile, "Cancel").click();
    await mobile.reload();
    await expect(getButton(mobile, "Create a profile")).toBeVisible();
    await saveScreenshot(mobile, "profile-guest");
    await mobile.goto(link);
    await getButton(mobile, confirmLabel).click();
    await expect(getTitle(mobile)).toHaveText("Paul");
    await getButton(mobile, "Add a device").scrollIntoViewIfNeeded();
    await saveScreenshot(mobile, "profile-devices");
    await mobile.goto(laptopTableUrl);
    await expect(getButton(mobile, "Start the game")).toBeVisible();

    await getButton(laptop, "Close").click();
    await expect(getDeviceRows(laptop)).toHaveCount(2);
    await saveScreenshot(laptop, "profile-devices");
    await getDeviceRows(laptop).filter({ hasText: "last used" }).getByRole("button").click();
    await expect(getButton(mobile, "Take a seat")).toBeVisible();
    await laptop.goto(phoneTableUrl);
    await expect(getButton(laptop, "Start the game")).toBeVisible();
    await mobile.goto(link);
    await expect(mobile.getByText("This link does not work")).toBeVisible();
  } finally {
    await browser.close();
  }
});

test("a passkey signs in a browser that has lost its cookies", async ({ openUserPage, server }) => {
  const page = await openUserPage({ ...desktop, baseURL: server.url.replace("127.0.0.1", "localhost") });
  const session = await page.context().newCDPSession(page);
  await session.send("WebAuthn.enable");
  await session.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await page.goto("/profile");
  await page.getByLabel("Your name").fill("Jessica");
  await getButton(page, "Create a profile").click();
  await getButton(page, "Add a passkey").click();
  await expect(page.getByRole("list", { name: "Passkeys" })).toContainText("Chrome");

  await page.context().clearCookies();
  await page.reload();
  await getButton(page, "Sign in with a passkey").click();
  await getButton(page, confirmLabel).click();
  await expect(getTitle(page)).toHaveText("Jessica");

  await page.getByRole("list", { name: "Passkeys" }).getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("list", { name: "Passkeys" })).toBeHidden();
  await getDeviceRows(page).filter({ hasText: "this device" }).getByRole("button").click();
  await getButton(page, "Sign in with a passkey").click();
  await expect(page.getByText("This passkey opens no profile here")).toBeVisible();
});

test("a recovery code brings back the name, default orders and saved rules", async ({ openUserPage }) => {
  const [lost, replacement] = [await openUserPage(), await openUserPage(phone)];
  const ruleSetPath = buildRuleSetPath("Duel", { rules: [], factions: ["atreides", "harkonnen"] });
  await lost.goto(ruleSetPath);
  await getButton(lost, "Save").click();
  await lost.getByRole("link", { name: "Profile" }).click();
  await lost.getByLabel("Your name").fill("Gurney");
  await getButton(lost, "Create a profile").click();
  const code = await lost.getByRole("textbox", { name: "Your recovery code" }).inputValue();
  await expect.poll(() => callApi(lost, "/api/profile/preferences")).toHaveProperty("rule_sets");
  await lost.getByLabel("Call any traitor").click();
  await expect.poll(() => callApi(lost, "/api/profile/preferences")).toHaveProperty("default_orders");

  await submitRecoveryCode(replacement, ` ${code.toLowerCase().replaceAll("-", " ")} `);
  await getButton(replacement, confirmLabel).click();
  await expect(replacement.getByLabel("Call any traitor")).toBeChecked();
  await replacement.goto(ruleSetPath);
  await expect(getButton(replacement, "Saved")).toBeVisible();
  await expect(replacement.getByLabel("Your name")).toHaveValue("Gurney");

  await replacement.goto("/profile");
  await getDeviceRows(replacement).filter({ hasText: "last used" }).getByRole("button").click();
  await expect(replacement.getByRole("textbox", { name: "Your recovery code" })).not.toHaveValue(code);
  await saveScreenshot(replacement, "replaced-code");
});

test("an opponent cannot join a profile, and sees an anonymous name after its deletion", async ({ openUserPage }) => {
  const [baron, opponent] = [await openUserPage(), await openUserPage()];
  await createProfile(baron, "Baron");
  await startGame([baron, opponent], { clock: slowClock });
  await sendCommand(baron, "chat", { text: "My last words" });
  const tableUrl = baron.url();
  const { secret } = await callApi<DeviceLink>(baron, "/api/profile/links", {});
  await opponent.goto(`/profile#link=${secret}`);
  await expect(opponent.getByRole("dialog")).toContainText("one person cannot hold two");
  await expect(getButton(opponent, confirmLabel)).toBeHidden();
  await opponent.goto(tableUrl);

  await baron.goto("/profile");
  const download = baron.waitForEvent("download");
  await baron.getByRole("link", { name: "Download all my data" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("My last words");
  await getButton(baron, "Delete my profile").click();
  await baron.getByLabel("To confirm, type your name").fill("baron");
  await saveScreenshot(baron, "profile-delete");
  await getButton(baron, "Delete for good").click();
  await expect(getButton(baron, "Create a profile")).toBeVisible();
  await expect(opponent.getByText("Anonymous").first()).toBeVisible();
  await opponent.reload();
  await expect(opponent.getByRole("region", { name: "Board" })).toBeVisible();
  await expect(opponent.getByText(/Baron/)).toHaveCount(0);
});
