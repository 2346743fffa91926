import { expect, type Locator, type Page } from "@playwright/test";
import type { Line, Mistake, Review, ReviewState } from "../src/api/types";
import { finishedGameId, startServerWithFinishedGame } from "./finishedGame";
import { callApi, expectAccessible, saveScreenshot, test, testedDevices } from "./fixtures";
import type { TestServer } from "./server";
import { getButton } from "./table";

const apiPath = `/api/tables/${finishedGameId}`;
const replayPath = `/t/${finishedGameId}/replay`;

let server: TestServer;
test.beforeAll(async () => {
  server = await startServerWithFinishedGame();
});
test.afterAll(() => server.dispose());

const expectStep = (page: Page, step: number) => expect(page.getByText(`Move ${step} of 614`)).toBeVisible();

async function getBox(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not displayed`);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

async function expectDisjoint(first: Locator, second: Locator) {
  const [a, b] = [await getBox(first), await getBox(second)];
  const overlapWidth = Math.min(a.right, b.right) - Math.max(a.x, b.x);
  const overlapHeight = Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y);
  expect(Math.min(overlapWidth, overlapHeight)).toBeLessThan(1);
}

for (const [size, device] of Object.entries(testedDevices)) {
  test(`${size}: the review's chart, turning points and better moves lead into the replay`, async ({
    openUserPage,
  }) => {
    const page = await openUserPage({ ...device, baseURL: server.url });
    // The first response is replaced, so that the progress is displayed however fast the server is.
    await page.route("**/request-review", async (route) => {
      await route.fetch();
      await route.fulfill({ json: { status: "running", progress: 40 } });
    });
    let allowPolling = () => {};
    const pollingAllowed = new Promise<void>((resolve) => {
      allowPolling = resolve;
    });
    await page.route(`**${apiPath}/review`, (route) => pollingAllowed.then(() => route.continue()));
    await page.goto(`/t/${finishedGameId}`);
    await getButton(page, "Close").click();
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("progressbar", { name: "Review" })).toHaveAttribute("value", "40");
    await saveScreenshot(page, "review-progress");
    allowPolling();

    const chart = page.getByRole("slider", { name: "Chance of winning" });
    await expect(chart).toBeVisible({ timeout: 120_000 });
    const review = (await callApi<ReviewState>(page, `${apiPath}/review`)).review as Review;
    await chart.press("End");
    await expectStep(page, 614);
    await expect(chart).toHaveAttribute("aria-valuetext", /turn 6: .*100%/);
    await chart.click();
    await expect(page.getByText(/Move 2\d\d of/)).toBeVisible();
    await saveScreenshot(page, "review-chart");

    const turningPoints = page.getByRole("list", { name: "Turning points" }).locator(".finding-title");
    await expect(turningPoints).toHaveText(review.turning_points.map(({ luck }) => (luck ? /Luck/ : /Decision/)));
    await turningPoints.first().click();
    await expectStep(page, review.turning_points[0]?.step ?? 0);
    await saveScreenshot(page, "review-turning-point");

    const mistake = review.mistakes.find(({ better }) => better.description.to?.includes(":")) as Mistake;
    await page
      .locator(".chance-legend button")
      .nth(review.series.findIndex(({ faction }) => faction === mistake.faction))
      .click();
    const ownMistakes = review.mistakes.filter(({ faction }) => faction === mistake.faction);
    await page.locator(".faction-mistakes .finding-title").nth(ownMistakes.indexOf(mistake)).click();
    await expectStep(page, mistake.step);
    await expect(page.locator(".move-mark.better-move .head")).toBeInViewport();
    await saveScreenshot(page, "review-mistake");
    await expectAccessible(page);

    await getButton(page, "Link to this move").click();
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expectStep(page, mistake.step);
    await expect(page.locator(".move-mark.better-move .head")).toBeInViewport();
  });

  test(`${size}: the replay plays itself, jumps to a battle and stages it beside the map`, async ({ openUserPage }) => {
    const page = await openUserPage({ ...device, baseURL: server.url, reducedMotion: "no-preference" });
    await page.goto(`${replayPath}?move=612`);
    await getButton(page, "Speed: 1×").click();
    await page.getByLabel("Jump to a turn").selectOption({ label: "Turn 2" });
    const log = await callApi<Line[]>(page, `${apiPath}/replay`);
    const turnStart = log.find(({ kind, amount }) => kind === "phase" && amount === 2)?.step ?? 0;
    await expectStep(page, turnStart);
    await getButton(page, "Autoplay").click();
    await expect
      .poll(async () => Number(await page.getByLabel("Move", { exact: true }).inputValue()))
      .toBeGreaterThan(turnStart + 1);
    await getButton(page, "Pause").click();

    const board = page.getByRole("region", { name: "Board" });
    await page.locator(".place[data-place=polar-sink]").press("Enter");
    await expect(page.getByRole("dialog")).toContainText("Polar Sink");
    await saveScreenshot(page, "replay-location");
    await expectDisjoint(board, page.getByRole("dialog"));
    await getButton(page, "Close").click();

    const firstBattleLabel = await page
      .getByRole("option", { name: /against/ })
      .first()
      .innerText();
    await page.getByLabel("Jump to a turn").selectOption({ label: firstBattleLabel });
    await expectStep(page, log.find(({ kind }) => kind === "battle-result")?.step ?? 0);
    const battle = page.getByRole("region", { name: "Battle", exact: true });
    await expect(battle.locator(".outcome")).toBeAttached();
    const [leaderDelay = 0, sumDelay = 0, outcomeDelay = 0] = await battle.evaluate((element) =>
      [".turned", ".sum .total", ".outcome"].map((selector) =>
        Number.parseFloat(getComputedStyle(element.querySelector(selector) as Element).animationDelay),
      ),
    );
    expect(leaderDelay).toBeLessThan(sumDelay);
    expect(sumDelay).toBeLessThan(outcomeDelay);
    await battle.locator(".combatant .row").first().click();
    expect(await battle.evaluate((element) => element.getAnimations({ subtree: true }).length)).toBe(0);
    await expectDisjoint(board, battle);
    await expect(page.locator(".battlefield")).toBeInViewport({ ratio: 0.3 });
    await saveScreenshot(page, "replay-battle");
    await expectAccessible(page);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(battle.locator(".outcome")).toHaveCSS("animation-delay", "0s");
  });
}
