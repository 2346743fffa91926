// Touch, keyboard, animation, sound and screen reader tests. They use lessons, whose positions are fixed.

import { expect, type Locator, type Page } from "@playwright/test";
import { closeDialogWithEscape, desktop, phone, test } from "./fixtures";
import { openLesson, playLessonStep } from "./lessons";
import { singleTap } from "./tap";

const getSubmitButton = (page: Page) => page.locator("form.move[aria-busy=false] [type=submit]:enabled");

/** Returns an array to which "<element class> <name>" is appended whenever an animation or transition starts. */
async function recordAnimations(page: Page) {
  const startedAnimations: string[] = [];
  await page.exposeFunction("recordAnimation", (animation: string) => startedAnimations.push(animation));
  await page.addInitScript(() => {
    const recordEvent = (event: AnimationEvent | TransitionEvent) => {
      const element = event.target as Element;
      const { animationDuration, transitionDuration } = getComputedStyle(element);
      const [name, duration] =
        "animationName" in event ? [event.animationName, animationDuration] : [event.propertyName, transitionDuration];
      if (duration !== "0s" && element.closest(".board-state, .stage .scene")) {
        Reflect.get(window, "recordAnimation")(`${element.classList[0]} ${name}`);
      }
    };
    addEventListener("animationstart", recordEvent);
    addEventListener("transitionrun", recordEvent);
  });
  return startedAnimations;
}

async function triggerBoardAnimations(page: Page, expectAnimation: (animation: string) => Promise<void>) {
  await openLesson(page, "storm");
  await getSubmitButton(page).click();
  await expect(page.getByRole("link", { name: "Next lesson" })).toBeVisible();
  await expectAnimation("storm rotate");
  await expectAnimation("fx-loss rise");

  await openLesson(page, "spice-blow");
  await expect(page.locator(".headlines")).toContainText(/worm.*Hagga Basin/);
  await expectAnimation("fx-worm strike");
  await expectAnimation("lands land");

  await openLesson(page, "movement");
  await playLessonStep(page, 2);
  await expect(page.locator("form.move[data-verb=move]")).toBeVisible();
  await expectAnimation("fx-travel travel");
}

test("the storm sweeps, the worm strikes, spice lands and forces travel, and none of it holds up a click", {
  tag: "@long",
}, async ({ openUserPage }) => {
  const page = await openUserPage({ ...desktop, reducedMotion: "no-preference" });
  const startedAnimations = await recordAnimations(page);
  // Slow the animations 1000x so that each is still running at the next click.
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("--motion", "1000")),
  );
  await triggerBoardAnimations(page, (animation) => expect.poll(() => startedAnimations).toContain(animation));
  await page.locator(".piece[data-at^=tueks-sietch]").click({ force: true });
  await expect(page.locator(".place.chosen")).toHaveAttribute("data-place", "tueks-sietch:5");
  const movingToken = page.locator(".fx-travel");
  expect(await movingToken.evaluate((token) => token.getAnimations()[0]?.playState)).toBe("running");
});

test("with reduced motion, nothing on the board moves", { tag: "@long" }, async ({ openUserPage }) => {
  const page = await openUserPage();
  const startedAnimations = await recordAnimations(page);
  await triggerBoardAnimations(page, async () => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(startedAnimations).toEqual([]);
  });
});

test("sound is off until it is asked for, is quiet, and is remembered", async ({ openUserPage }) => {
  const page = await openUserPage();
  const peakGains: number[] = [];
  await page.exposeFunction("recordPeakGain", (peak: number) => peakGains.push(peak));
  await page.addInitScript(() => {
    const originalRamp = AudioParam.prototype.linearRampToValueAtTime;
    AudioParam.prototype.linearRampToValueAtTime = function (peak, time) {
      Reflect.get(window, "recordPeakGain")(peak);
      return originalRamp.call(this, peak, time);
    };
    // A busy machine starts its audio device so late that the client would drop the cue.
    AudioContext.prototype.resume = async () => {};
  });
  await openLesson(page, "spice-blow");
  await expect(page.locator(".headlines")).toContainText("worm");
  expect(peakGains).toEqual([]);

  await page.getByRole("button", { name: "Turn sound on" }).click();
  await expect.poll(() => peakGains.splice(0)).not.toEqual([]);
  await openLesson(page, "spice-blow");
  await expect.poll(() => peakGains).not.toEqual([]);
  expect(Math.max(...peakGains)).toBeLessThan(0.1);
});

test("two fingers zoom the map, one pans it, and a tap still picks the location under it", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  await openLesson(page, "movement");
  await expect(page.locator(".place.legal").first()).toBeAttached();
  const devtools = await page.context().newCDPSession(page);
  type TouchPath = [fromX: number, fromY: number, toX: number, toY: number];
  async function dragTouches(...touchPaths: TouchPath[]) {
    for (let step = 0; step <= 4; step++) {
      const interpolate = (from: number, to: number) => from + ((to - from) * step) / 4;
      const touchPoints = touchPaths.map(([x, y, toX, toY], id) => ({
        id,
        x: interpolate(x, toX),
        y: interpolate(y, toY),
      }));
      await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const getBoardBox = async () => (await page.locator(".board-world").boundingBox()) ?? { x: 0, width: 0 };

  await dragTouches([160, 200, 125, 200], [230, 200, 265, 200]);
  await expect.poll(async () => Math.round((await getBoardBox()).width)).toBe(780);
  const { x } = await getBoardBox();
  await dragTouches([250, 250, 170, 250]);
  await expect.poll(async () => Math.round((await getBoardBox()).x - x)).toBe(-80);
  await expect(page.locator(".place.chosen")).toHaveCount(0);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);

  await singleTap(page.locator(".legal[data-place='polar-sink']"));
  await expect(page.locator(".place.chosen")).toHaveAttribute("data-place", "polar-sink");
  await singleTap(page.getByRole("button", { name: "Show the whole map" }));
  await expect.poll(async () => (await getBoardBox()).width).toBe(390);
});

/** Presses Tab or Shift+Tab until `control` has focus, then presses `keys`. */
async function focusAndPress(control: Locator, ...keys: string[]) {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const tabKey = await control.evaluate((element) =>
    element.compareDocumentPosition(document.activeElement as Node) & Node.DOCUMENT_POSITION_FOLLOWING
      ? "Shift+Tab"
      : "Tab",
  );
  for (let pressCount = 0; !(await control.evaluate((element) => element.matches(":focus"))); pressCount++) {
    expect(pressCount, `Tab does not reach ${control}`).toBeLessThan(80);
    await keyboard.press(tabKey);
  }
  await expect(control).toBeInViewport();
  for (const key of keys) await keyboard.press(key);
}

test("a battle is planned and read with only the keyboard", { tag: "@long" }, async ({ openUserPage }) => {
  const page = await openUserPage();
  await openLesson(page, "battle");
  for (const step of [2, 3]) await playLessonStep(page, step);
  const getChoiceButton = (group: string, name: string) =>
    page.getByRole("group", { name: group }).getByRole("button", { name });
  await focusAndPress(getChoiceButton("Weapon", "Crysknife"), "Enter");
  await focusAndPress(getChoiceButton("Defense", "Snooper"), "Space");
  await focusAndPress(page.getByRole("slider", { name: "Dial" }), "ArrowRight", "ArrowRight");
  await focusAndPress(getSubmitButton(page), "Enter");

  const chaumas = page
    .getByRole("region", { name: "Battle", exact: true })
    .locator(".plan")
    .getByRole("button", { name: "Chaumas" });
  await focusAndPress(chaumas, "Enter");
  await expect(page.getByRole("dialog", { name: "Chaumas" })).toBeVisible();
  await closeDialogWithEscape(page);
  await expect(chaumas).toBeFocused();
});

test("a shipment and a move need only the keyboard, and a screen reader hears of them", async ({ openUserPage }) => {
  const page = await openUserPage();
  await page.goto("/learn/movement");
  await focusAndPress(page.getByRole("button", { name: "Continue" }), "Enter");
  await expect(page.getByRole("region", { name: "Play", exact: true })).toBeFocused();
  await expect(page.getByRole("status", { name: "Prompt" })).toHaveText(/^Your turn\. Ship/);

  await focusAndPress(page.locator(".legal[data-place='tueks-sietch:5']"), "Enter");
  await focusAndPress(page.getByRole("slider", { name: "Forces" }), "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(getSubmitButton(page)).toContainText("4");
  await focusAndPress(getSubmitButton(page), "Enter");
  await expect(page.getByRole("log", { name: "Announcements" })).toContainText(/4 forces.* to Tuek's Sietch/);
  await expect(page.getByRole("status", { name: "Prompt" })).toHaveText(/^Your turn\. Move/);

  await focusAndPress(page.locator(".legal[data-place='arrakeen:10']"), "Enter");
  await focusAndPress(page.locator(".legal[data-place='hagga-basin:13']"), "Space", "+");
  await expect(page.locator(".board-world")).toHaveAttribute("style", /scale\(1\.5\)/);
  await focusAndPress(page.getByRole("slider", { name: "Forces" }), "Home", "ArrowRight");
  await focusAndPress(getSubmitButton(page), "Enter");
  await expect(page.getByRole("link", { name: "Next lesson" })).toBeFocused();
});
