import { expect, type Page } from "@playwright/test";
import { getLaunchOptions } from "./browser";
import { fetchUpdate, test } from "./fixtures";
import { reachLastTurn } from "./lastTurn";

test.use({ launchOptions: getLaunchOptions("chromium") });
test.skip(!process.env.BENCH, "BENCH=1 runs it");

const roundCount = 10;
/** The time after each click, in which its requests and their rendering complete. */
const clickIntervalMs = 400;

/** The clicks of one round, in order. A round ends in the state that it began in. */
const selectorsByTarget = {
  "a stepper": "form.move .step[aria-disabled=false]",
  "a place on the map": ".place.legal:not(.chosen)",
  "another form": ".tabs [aria-pressed=false]",
  "the notes' tab": ".tab-bar button:nth-child(2)",
  "the log's tab": ".tab-bar button",
  "a faction, which opens a dialog": ".seats button",
  "the dialog's close button": "dialog header button",
  "the first form": ".tabs [aria-pressed=false]",
};

/** Returns the nearest-rank percentile of `values`. */
const computePercentile = (values: number[], percent: number) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? 0);

/** Clicks `selector` and returns the milliseconds until the next frame has been painted. */
async function measureClick(page: Page, selector: string) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  await page.waitForTimeout(clickIntervalMs);
  return page.evaluate(async (target) => {
    const element = document.querySelector(target);
    if (!element) throw new Error(`Nothing matches ${target}`);
    const start = performance.now();
    element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, selector);
}

/** Loads `tableUrl` five times, and returns the median milliseconds until its offers have been painted. */
async function measureLoad(page: Page, tableUrl: string) {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".offers button")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const loadTimesMs = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(tableUrl);
    const mark = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime, null, {
      polling: 500,
    });
    loadTimesMs.push((await mark.jsonValue()) ?? 0);
  }
  return computePercentile(loadTimesMs, 50);
}

for (const seatCount of [6, 12]) {
  test(`benchmark: turn 10 of ${seatCount} seats with the CPU slowed 4x`, async ({ openUserPage }) => {
    test.slow();
    const page = await openUserPage();
    const tableUrl = await reachLastTurn(page, seatCount);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.setCacheDisabled", { cacheDisabled: true });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

    const loadMs = await measureLoad(page, tableUrl);
    const { game, log } = await fetchUpdate(page);
    expect(game?.turn).toBe(10);
    console.log(`${seatCount} seats, ${log.length} lines of log. Playable board: ${loadMs} ms (median of 5)`);

    const targets = Object.entries(selectorsByTarget).map(([name, selector]) => ({
      name,
      selector,
      timesMs: [] as number[],
    }));
    for (let round = 0; round < roundCount; round++) {
      for (const { selector, timesMs } of targets) timesMs.push(await measureClick(page, selector));
    }
    for (const { name, timesMs } of targets) {
      const [medianMs, slowestMs] = [50, 100].map((percent) => computePercentile(timesMs, percent));
      console.log(`Click on ${name}: median ${medianMs} ms, slowest ${slowestMs} ms`);
    }
    const allTimesMs = targets.flatMap(({ timesMs }) => timesMs);
    const [medianMs, p95Ms] = [50, 95].map((percent) => computePercentile(allTimesMs, percent));
    console.log(`All ${allTimesMs.length} clicks: median ${medianMs} ms, 95th percentile ${p95Ms} ms`);
  });
}
