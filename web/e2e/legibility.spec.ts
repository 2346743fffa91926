import { expect, type Page } from "@playwright/test";
import { createTable, laptop, saveScreenshot, smallPhone, startSoloGame, test } from "./fixtures";
import { openLesson, playLessonStep } from "./lessons";
import { getButton, openTab } from "./table";
import { singleTap } from "./tap";

/** Lists visible text that is rendered below 10 px, except the wheel's decorative ring. Runs in the page. */
function findSmallText() {
  return [...document.querySelectorAll("body :not(.wheel-ring *, title)")].flatMap((element) => {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (!hasText || !element.checkVisibility()) return [];
    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    const pixels =
      Number.parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    return pixels < 9.95 ? [`${element.textContent}: ${pixels.toFixed(1)} px`] : [];
  });
}

async function expectLegible(page: Page, screenName: string) {
  await saveScreenshot(page, `legible-${screenName}`);
  await expect.poll(() => page.evaluate(findSmallText), screenName).toEqual([]);
}

for (const [deviceName, device] of Object.entries({ phone: smallPhone, laptop })) {
  test(`on a ${deviceName}, the map, cards and battles have no text under 10 px`, async ({ openUserPage }) => {
    const page = await openUserPage(device);
    for (const lesson of ["movement", "bidding", "battle"]) {
      await openLesson(page, lesson);
      await expect(page.locator(".teacher h2")).toContainText("2 of");
      if (lesson === "battle") for (const step of [2, 3]) await playLessonStep(page, step);
      await page.locator("form.move[aria-busy=false] [data-arg]").first().waitFor();
      await expectLegible(page, lesson);
    }
    await playLessonStep(page, 4);
    await expect(page.locator(".outcome")).toBeVisible();
    await expectLegible(page, "result");
  });

  test(`on a ${deviceName} with six seats, a faction's tokens are visible without scrolling`, async ({
    openUserPage,
  }) => {
    const page = await openUserPage(device);
    await startSoloGame(page, "moritani", {
      factions: ["moritani", "ecaz", "atreides", "harkonnen", "emperor", "guild"],
    });
    if (deviceName === "phone") await openTab(page, "Hand");
    const tokens = page.locator(".holdings .tag");
    await expect(tokens).toHaveCount(6);
    await saveScreenshot(page, "tokens");
    for (const token of await tokens.all()) await expect(token).toBeInViewport({ ratio: 1 });
  });
}

test("on a phone, a lesson's whole text stays in view above its form", async ({ openUserPage }) => {
  const page = await openUserPage(smallPhone);
  await openLesson(page, "movement");
  await expect(page.locator("form.move .wanted")).toBeInViewport({ ratio: 1 });
  await saveScreenshot(page, "lesson-form");
  await expect(page.locator(".teacher p")).toBeInViewport({ ratio: 1 });
  await expect(getButton(page, "Show me")).toBeInViewport({ ratio: 0.8 });
});

test("a wrong table code can be corrected on the page that refuses it", async ({ openUserPage }) => {
  const [host, guest] = [await openUserPage(), await openUserPage(smallPhone)];
  await createTable(host);
  await guest.goto("/join/WRONG");
  await expect(guest.getByRole("alert")).toBeVisible();
  await expect(guest.getByLabel("Table code")).toHaveValue("WRONG");
  await saveScreenshot(guest, "wrong-code");
  await guest.getByLabel("Table code").fill(await host.locator(".code").innerText());
  await singleTap(getButton(guest, "Join by code"));
  await expect(guest).toHaveURL(host.url());
});
