import { expect } from "@playwright/test";
import type { LessonTitle } from "../src/api/types";
import { callApi, closeDialogWithEscape, expectAccessible, phone, saveScreenshot, test } from "./fixtures";
import { openLesson } from "./lessons";
import { expectNoRawText } from "./randomClicker";
import { singleTap } from "./tap";

test("a newcomer on a phone takes every lesson, and is guided into a first game", { tag: "@long" }, async ({
  openUserPage,
}) => {
  const page = await openUserPage(phone);
  await page.goto("/");
  await singleTap(page.getByRole("link", { name: "Learn", exact: true }));
  await singleTap(page.getByRole("link", { name: /The storm/ }));

  const heading = page.locator(".teacher h2");
  const lessons = await callApi<LessonTitle[]>(page, "/api/lessons");
  for (const { id, title } of lessons.filter((lesson) => lesson.id !== "second-edition")) {
    await expect(heading).toContainText(`${title} · 1 of`);
    const stepCount = Number((await heading.textContent())?.at(-1));
    for (let step = 1; step < stepCount; step++) {
      const nextHeading = heading.filter({ hasText: `${step + 1} of` });
      await singleTap(page.getByRole("button", { name: /^(Show me|Continue)$/ }));
      const form = page.locator(".teacher[data-shown=true] ~ .offers form.move[aria-busy=false]");
      await expect(nextHeading.or(form)).toBeVisible();
      if (await form.count()) {
        await saveScreenshot(page, `lesson-${id}-${step}`);
        await singleTap(form.locator("[type=submit]"));
      }
      await expect(nextHeading).toBeVisible();
    }
    await expectNoRawText(page);
    await saveScreenshot(page, `lesson-${id}-end`);
    await singleTap(page.locator(".teacher .primary"));
  }

  await singleTap(page.getByRole("button", { name: "Hint" }));
  await expect(page.locator("form.move [aria-pressed=true]")).toHaveCount(1);
  await saveScreenshot(page, "guided");
  await expectAccessible(page);
  await singleTap(page.getByRole("button", { name: "Keep a traitor" }));
  await expect(page.getByText(/You keep .* as your traitor/).first()).toBeAttached();
});

test("an illegal location is explained, with its rule", async ({ openUserPage }) => {
  const page = await openUserPage();
  await openLesson(page, "movement");
  await expect(page.locator(".spotlit")).toHaveCount(1);
  await expect(page.locator(".place.legal").first()).toBeAttached();
  await expectAccessible(page);

  await page.locator("[data-place='cielago-north:1']").click({ position: { x: 30, y: 80 }, force: true });
  await expect(page.getByRole("alert")).toContainText(/Cielago North.*storm/);
  await page.getByRole("alert").getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText(/storm/i);
  await saveScreenshot(page, "rule");
  await expectAccessible(page);
});

test("a battle shows its plans, its sum and every piece's text", async ({ openUserPage }) => {
  const page = await openUserPage();
  await openLesson(page, "battle");
  await page.getByRole("button", { name: "Fight a battle" }).click();
  await page.getByRole("button", { name: "Weapon", exact: true }).click();
  await page.locator("form.move [type=submit]").click();
  await expect(page.getByRole("region", { name: "Battle", exact: true })).toContainText("will play Chaumas");

  await page.getByRole("group", { name: "Weapon" }).getByRole("button", { name: "Shield" }).click({ force: true });
  await expect(page.getByRole("alert")).toContainText(/weapon/i);
  await page.getByRole("group", { name: "Weapon" }).getByRole("button", { name: "Crysknife" }).click();
  await page.getByRole("group", { name: "Defense" }).getByRole("button", { name: "Snooper" }).click();
  await page.getByRole("button", { name: "Dial: more" }).click({ clickCount: 2 });
  await expect(page.locator(".plan-total")).toHaveText("7");
  await saveScreenshot(page, "plan");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Seal your plan" }).click();

  await page.getByRole("button", { name: "Show the battle" }).click();
  await expect(page.getByRole("dialog").locator(".sum")).toHaveText([
    "Dial2Thufir Hawat5Total7",
    "Dial4Hasimir Fenring (does not count)6Total4",
  ]);
  const dialogBox = await page.getByRole("dialog").boundingBox();
  const battlefieldBox = await page.locator(".battlefield").boundingBox();
  if (!dialogBox || !battlefieldBox?.width) throw new Error("the dialog or the battle's territory is not displayed");
  const isBeside = dialogBox.x >= battlefieldBox.x + battlefieldBox.width;
  expect(isBeside || dialogBox.y >= battlefieldBox.y + battlefieldBox.height).toBe(true);
  await saveScreenshot(page, "battle");
  await expectAccessible(page);
  await closeDialogWithEscape(page);

  await page.getByRole("button", { name: "Notes" }).click();
  await page.locator(".shield").getByRole("button", { name: "Crysknife" }).click();
  await expect(page.getByRole("dialog")).toContainText("Kills the opposing leader");
  await saveScreenshot(page, "card");
  await closeDialogWithEscape(page);
  await page.getByRole("button", { name: /^Emperor/ }).click();
  await expect(page.getByRole("dialog").getByRole("link", { name: "EMP-1" })).toBeVisible();
  await saveScreenshot(page, "faction");
  await expectAccessible(page);
});
