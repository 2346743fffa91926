import { expect, type Page } from "@playwright/test";

/** Opens `lesson` and skips its introduction. */
export async function openLesson(page: Page, lesson: string) {
  await page.goto(`/learn/${lesson}`);
  await page.getByRole("button", { name: "Continue" }).click();
}

/** Fills in the move of `step` with "Show me", asserts that the submit button is in the viewport, and clicks it. */
export async function playLessonStep(page: Page, step: number) {
  await expect(page.locator(".teacher h2")).toContainText(`${step} of`);
  await page.getByRole("button", { name: "Show me" }).click();
  const submit = page.locator(".teacher[data-shown=true] ~ .offers form.move[aria-busy=false] [type=submit]");
  await expect(submit).toBeInViewport({ ratio: 1 });
  await submit.click();
}
