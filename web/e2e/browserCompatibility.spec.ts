// Safari and mobile requirements that can be checked in Chromium.

import { expect } from "@playwright/test";
import { phone, startSoloGame, test } from "./fixtures";
import { openLesson } from "./lessons";
import { getButton, openMenu, openTab } from "./table";
import { singleTap } from "./tap";

test("a click outside a dialog closes it, but not one on its edge or a drag out of it", async ({ openUserPage }) => {
  const page = await openUserPage();
  await startSoloGame(page, "fremen");
  await openMenu(page);
  const dialog = page.locator("dialog:modal");
  await expect(dialog).not.toHaveAttribute("closedby");
  await dialog.click({ position: { x: 5, y: 100 } });
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(dialog).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("no field has type so small that an iPhone would zoom in on it", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  await startSoloGame(page, "fremen");
  for (const tab of ["Chat", "Orders"]) {
    await openTab(page, tab);
    const fields = page.locator(".tab :is(input, select, textarea)");
    await expect(fields.first()).toBeVisible();
    for (const field of await fields.all()) await expect(field).toHaveCSS("font-size", "16px");
  }
});

test("on a phone on its side, a page keeps clear of the notch", async ({ openUserPage }) => {
  const page = await openUserPage({ ...phone, viewport: { width: 844, height: 390 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47 } });
  await page.goto("/rules");
  expect(await page.getByRole("main").boundingBox()).toMatchObject({ x: 47, width: 750 });
});

test("the styles have the prefixes that Safari needs", async ({ openUserPage }) => {
  const page = await openUserPage();
  await page.goto("/");
  const stylesheetUrl = await page.locator("link[rel=stylesheet]").first().getAttribute("href");
  const styles = await (await page.request.get(`${stylesheetUrl}`)).text();
  for (const name of ["user-select", "text-size-adjust"]) expect(styles.includes(`-webkit-${name}`), name).toBe(true);
});

test("where only a tap may start sound, any tap does, and the cues that it missed stay silent", async ({
  openUserPage,
}) => {
  const page = await openUserPage(phone);
  await page.addInitScript(() => {
    localStorage.setItem("arrakis.sound", "true");
    const pendingResolvers: (() => void)[] = [];
    AudioContext.prototype.resume = () =>
      new Promise((resolve) => {
        pendingResolvers.push(resolve);
        if (window.event?.type !== "click") return;
        document.body.dataset.sound ??= "silent";
        for (const resolvePending of pendingResolvers) resolvePending();
      });
    OscillatorNode.prototype.start = () => {
      document.body.dataset.sound = "played";
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await page.clock.install();
  await openLesson(page, "spice-blow");
  await expect(page.locator(".headlines")).toContainText("worm");
  await page.clock.runFor(5000);
  await openTab(page, "Log");
  await expect(page.locator("body")).toHaveAttribute("data-sound", "silent");
  await singleTap(getButton(page, "Turn sound off"));
  // The mocked clock sets an event's timeStamp when it is first read, so consecutive taps would be a double tap.
  await openTab(page, "Play");
  await singleTap(getButton(page, "Turn sound on"));
  await expect(page.locator("body")).toHaveAttribute("data-sound", "played");
});

test("a group of choices is named without a legend, which WebKit measures wrongly", async ({ openUserPage }) => {
  const page = await openUserPage();
  await startSoloGame(page, "atreides");
  await expect(page.getByRole("group", { name: "Traitor" })).toBeVisible();
  await expect(page.locator("legend")).toHaveCount(0);
});
