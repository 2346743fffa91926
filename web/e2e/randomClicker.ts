import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import type { Update } from "../src/api/types";
import { callApi, getTableApiPath, saveScreenshot } from "./fixtures";

/** Waits until no request is pending, then returns which controls are available. Runs in the page. */
async function readScreenState() {
  const queryAll = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  do await new Promise((resolve) => setTimeout(resolve, 4));
  while (queryAll("[aria-busy=true], .offline").length);
  const [promptElement, form] = [queryAll(".asking")[0], queryAll("form.move")[0]];
  return {
    isOwnTurn: promptElement?.dataset.mine === "true",
    prompt: promptElement?.dataset.prompt,
    name: promptElement?.dataset.name,
    verb: form?.dataset.verb,
    canSubmit: queryAll("form.move [type=submit]:enabled").length > 0,
    hasOtherOffers: queryAll("[data-offer]:not([data-offer=decline], [aria-pressed=true])").length > 0,
    canDecline: queryAll("[data-offer=decline]").length > 0,
    needsLocation: queryAll("form.move .wanted").length > 0,
    needsText: queryAll("form.move textarea").some((area) => !(area as HTMLTextAreaElement).value),
    hasChoices: queryAll("form.move [aria-pressed][aria-disabled=false]").length > 0,
    canGoBack: queryAll("[data-back]").length > 0,
    hasSteppers: queryAll("form.move .step[aria-disabled=false]").length > 0,
    text: queryAll(".play, .stage").reduce((text, part) => `${text} ${part.textContent}`, ""),
  };
}

type ScreenState = Awaited<ReturnType<typeof readScreenState>>;

/** Returns an uncovered point on the match of `selector` that `randomFraction` picks, scrolling if needed. Runs in the page. */
function findClickPoint([selector, randomFraction]: readonly [string, number]) {
  const elements = [...document.querySelectorAll(selector)];
  const element = elements[Math.floor(randomFraction * elements.length)];
  const isHit = (x: number, y: number) => element?.contains(document.elementFromPoint(x, y));
  const fractions = [0.5, 0.35, 0.65, 0.2, 0.8];
  const findPoint = () => {
    const { left = 0, top = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    const points = fractions.flatMap((x) => fractions.map((y) => ({ x: left + x * width, y: top + y * height })));
    return points.find(({ x, y }) => [-2, 2].every((offset) => isHit(x + offset, y) && isHit(x, y + offset)));
  };
  const point = findPoint();
  if (point || !(element instanceof HTMLElement)) return point;
  element.scrollIntoView({ block: "center", inline: "center" });
  return findPoint();
}

const rawTextPattern = /\{\w+\}|undefined|\[object|NaN|[a-z]:\d+\b|[a-z]_[a-z]/;

/** Asserts that the game shows no raw ID, template placeholder, undefined or NaN. */
export async function expectNoRawText(page: Page, assert: typeof expect.soft = expect) {
  assert(
    (await page.locator(".game").innerText()).match(new RegExp(`.*(${rawTextPattern.source}).*`))?.[0],
  ).toBeUndefined();
}

/** A prompt is declined after this many clicks. Ten times as many fail the test. */
const maxClicksBeforeDecline = 12;
const savedScreenshots = new Set<string>();

/** Plays a seat by clicking random enabled controls, with a fixed seed. */
export class RandomClicker {
  /** The verbs of the forms submitted so far. */
  readonly playedVerbs = new Set<string>();
  private seed = 123_456_789;

  constructor(readonly page: Page) {}

  private nextRandom() {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed / 2147483647;
  }

  /** Clicks a random match of `selector` with the mouse. Returns false if that element is covered or missing. */
  private async clickRandomElement(selector: string, randomFraction = this.nextRandom()) {
    const point = await this.page.evaluate(findClickPoint, [selector, randomFraction] as const);
    if (point) await this.page.mouse.click(point.x, point.y);
    return !!point;
  }

  private async pickLocation() {
    // Whether a battle result covers the map depends on timing, so closing it must not consume a random number.
    await this.page.evaluate(() => document.querySelector<HTMLElement>(".stage header button")?.click());
    if (await this.clickRandomElement(".place.legal, .plate.legal")) return;
    await this.page.locator("form.move .wanted").selectOption({ index: 1 });
  }

  private async clickNextControl(screen: ScreenState, clickCount: number) {
    const shouldDecline = clickCount === 0 && this.nextRandom() < (screen.verb === "bid" ? 0.7 : 0.1);
    const shouldAdjust = clickCount < maxClicksBeforeDecline && this.nextRandom() < 0.25;
    if (
      screen.canDecline &&
      (shouldDecline || clickCount > maxClicksBeforeDecline || (!screen.verb && !screen.hasOtherOffers))
    ) {
      await this.clickRandomElement("[data-offer=decline]");
    } else if (screen.canGoBack && clickCount > maxClicksBeforeDecline) {
      await this.clickRandomElement("[data-back]");
    } else if (!screen.verb || (screen.hasOtherOffers && clickCount === 0 && shouldAdjust)) {
      await this.clickRandomElement("[data-offer]:not([data-offer=decline], [aria-pressed=true])");
    } else if (screen.canSubmit && !(shouldAdjust && screen.hasSteppers)) {
      this.playedVerbs.add(screen.verb);
      await this.clickRandomElement("form.move [type=submit]");
    } else if (screen.needsLocation) {
      await this.pickLocation();
    } else if (screen.needsText) {
      await this.page.locator("form.move textarea").fill("Will you <b>attack</b> me?");
    } else if (screen.hasChoices && !screen.canSubmit) {
      // Fill a missing argument first. If none is missing, the move is refused and any choice may be the cause.
      const enabledChoice = "[aria-pressed][aria-disabled=false]";
      if (!(await this.clickRandomElement(`form.move .choices:has(.awaited) ${enabledChoice}`)))
        await this.clickRandomElement(`form.move ${enabledChoice}`);
    } else {
      await this.clickRandomElement("form.move .step[aria-disabled=false]");
    }
  }

  /** Waits until `prompt` is shown to this seat, then clicks until it is answered. */
  async answerPrompt(prompt: string) {
    const { page } = this;
    const isPromptShown = ({ prompt: shownPrompt, isOwnTurn }: ScreenState) => isOwnTurn && shownPrompt === prompt;
    let screen = await page.evaluate(readScreenState);
    if (!isPromptShown(screen)) {
      await page.locator(`.asking[data-mine=true][data-prompt="${prompt}"]`).waitFor();
      screen = await page.evaluate(readScreenState);
    }
    for (let clickCount = 0; isPromptShown(screen); clickCount++) {
      if (clickCount > 10 * maxClicksBeforeDecline) {
        throw new Error(`Prompt ${screen.name} is unanswered after ${clickCount} clicks: ${screen.text}`);
      }
      if (rawTextPattern.test(screen.text)) await expectNoRawText(page);
      const screenshotName = `${screen.name}-${screen.verb ?? "buttons"}`;
      if (screen.canSubmit === !!screen.verb && !savedScreenshots.has(screenshotName + page.viewportSize()?.width)) {
        savedScreenshots.add(screenshotName + page.viewportSize()?.width);
        await saveScreenshot(page, screenshotName);
      }
      await this.clickNextControl(screen, clickCount);
      screen = await page.evaluate(readScreenState);
    }
  }
}

/** Runs `clickers` one at a time until the game ends or reaches `goal`, a turn number or a phase name. */
export async function clickUntil(goal: number | string, ...clickers: RandomClicker[]) {
  let clickerIndex = 0;
  for (;;) {
    const clicker = clickers[clickerIndex % clickers.length] as RandomClicker;
    const { game, table } = await callApi<Update>(clicker.page, getTableApiPath(clicker.page));
    if (game && (!game.prompt || game.phase === goal || game.turn >= Number(goal))) return;
    if (table.you?.waiting && table.you.prompt) await clicker.answerPrompt(table.you.prompt);
    else {
      clickerIndex++;
      if (clickerIndex % clickers.length === 0) await sleep(10);
    }
  }
}

export const gameEnd = Number.POSITIVE_INFINITY;
