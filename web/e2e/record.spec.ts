import type { Page } from "@playwright/test";
import { expect } from "@playwright/test";
import {
  callApi,
  createTable,
  desktop,
  disableDelays,
  expectAccessible,
  phone,
  saveScreenshot,
  test,
} from "./fixtures";
import { createProfile } from "./profiles";
import { TestServer } from "./server";
import { markupText, sendCommand, stagePosition } from "./table";

const fitsViewport = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

async function checkScreen(pages: Page[], name: string) {
  for (const page of pages) {
    await saveScreenshot(page, name);
    expect(await fitsViewport(page)).toBe(true);
  }
  if (pages[0]) await expectAccessible(pages[0]);
}

// The statistics count every game of a server, so this test has a server of its own.
const server = new TestServer();
test.beforeAll(() => server.start());
test.afterAll(() => server.dispose());

test("a rated game reaches the ratings, the records and the statistics", async ({ openUserPage }) => {
  const winner = await openUserPage({ ...desktop, baseURL: server.url });
  const loser = await openUserPage({ ...phone, baseURL: server.url });
  const pages: [Page, Page] = [winner, loser];
  const getRatings = (page: Page) => page.getByRole("list", { name: "Ratings" }).getByRole("listitem");
  const getGames = (page: Page) => page.getByRole("list", { name: "Finished games" }).getByRole("listitem");

  await test.step("the lobby says why the game would not be rated", async () => {
    await createProfile(winner, "Baron");
    await createTable(winner, "Baron");
    await disableDelays(winner, { seats: 2 });
    await expect(winner.locator(".places > li")).toHaveCount(2);
    await winner.getByRole("checkbox", { name: "Rated game" }).click();
    await expect(winner.getByText("A seat is still open, and a bot would take it.")).toBeVisible();
    await loser.goto(winner.url());
    await sendCommand(loser, "join", { name: markupText });
    await expect(loser.getByText(`${markupText} has no profile.`)).toBeVisible();
    for (const page of pages) await getRatings(page).scrollIntoViewIfNeeded();
    await checkScreen(pages, "rated-lobby");
    await createProfile(loser, "Shaddam");
    await expect(winner.getByText("This game will be rated.")).toBeVisible();
    await expect(getRatings(winner)).toHaveText(["Baron 1000 (provisional)", `${markupText} 1000 (provisional)`]);
  });

  await test.step("the end of the game shows each change", async () => {
    await sendCommand(winner, "pick", { faction: "harkonnen" });
    await sendCommand(loser, "pick", { faction: "emperor" });
    await sendCommand(loser, "ready", { ready: true });
    await sendCommand(winner, "start", {});
    const factions = { harkonnen: { forces: { "carthag:11": 1 } }, emperor: {} };
    await stagePosition(server, pages, { turn: 10, phase: "mentat-pause" }, factions);
    for (const page of pages) await expect(getRatings(page)).toHaveText([/Baron 1105 .* \+105/, /895 .* −105/]);
    await checkScreen(pages, "rating-change");
  });

  await test.step("a record has charts, filters and replays", async () => {
    for (const page of pages) {
      await page.goto("/profile");
      await page.getByRole("link", { name: "Your games and charts" }).click();
    }
    await expect(getGames(winner)).toContainText(["Won as Harkonnen (rating +105)"]);
    await expect(getGames(loser)).toContainText(["Lost as Emperor (rating −105)"]);
    await expect(winner.getByRole("figure", { name: "By kind of win" }).getByRole("img")).toHaveAccessibleName(
      "won 1 of 1",
    );
    await checkScreen(pages, "record");
    await winner.getByLabel("Result").selectOption("lost");
    await expect(getGames(winner)).toHaveCount(0);
    await loser.getByRole("link", { name: "Replay" }).click();
    await expect(loser.getByRole("region", { name: "Board" })).toBeVisible();
  });

  await test.step("others see a record once it is open, without its private table", async () => {
    const recordPath = new URL(winner.url()).pathname;
    await loser.goto(recordPath);
    await expect(loser.getByText("There is no such record")).toBeVisible();
    await winner.goto("/profile");
    await winner.getByRole("checkbox", { name: "Let anyone with the link see my record" }).click();
    await expect(winner.getByLabel("Link to your record")).toHaveValue(server.url + recordPath);
    await saveScreenshot(winner, "record-section");
    await loser.reload();
    await expect(loser.getByText("No finished games.")).toBeVisible();
    await expect(getGames(loser)).toHaveCount(0);
  });

  await test.step("the statistics tell games of people from games with bots", async () => {
    for (const page of pages) {
      await page.goto("/statistics");
      const bars = page.getByRole("figure", { name: "Wins by faction" }).getByRole("listitem");
      await expect(bars).toHaveText([/Harkonnen.*100%/, /Emperor.*0%/]);
    }
    await checkScreen(pages, "statistics");
    await loser.getByRole("button", { name: "One person and bots" }).click();
    await expect(loser.getByText("No such game has finished on this server yet.")).toBeVisible();
  });
});

test("a long record is shown a page at a time, on a phone", async ({ openUserPage }) => {
  const page = await openUserPage(phone);
  const { profile } = await createProfile(page, "Paul");
  const emptyRecord = await callApi<object>(page, `/api/records/${profile.id}`);
  const factions = ["bene-gesserit", "guild", "fremen", "ixians", "moritani", "choam"];
  const tallies = factions.map((key, i) => ({ key, games: 12 - 2 * i, wins: 5 - i }));
  const seats = factions.map((faction, i) => ({ name: `Player ${i}`, faction, strongholds: 0 }));
  const game = {
    finished: "2027-01-02T03:04:05Z",
    rules: "advanced,tech-tokens",
    reason: "guild",
    turn: 10,
    seat: 0,
    seats,
  };
  await page.route("**/api/records/*", (route) => {
    const id = new URL(route.request().url()).searchParams.get("page") ?? "1";
    const list = [{ ...game, id, name: `Table on page ${id}` }];
    return route.fulfill({ json: { ...emptyRecord, games: 42, wins: 15, by_faction: tallies, pages: 3, list } });
  });
  await page.goto(`/record/${profile.id}?page=2`);
  await page.getByRole("button", { name: "Older" }).press("Enter");
  await expect(page.getByText("Table on page 3")).toBeVisible();
  await expect(page.getByRole("button", { name: "Older" })).toBeDisabled();
  await expect(page).toHaveURL(/page=3$/);
  await checkScreen([page], "long-record");
  await page.getByRole("combobox", { name: "Faction" }).selectOption("guild");
  await expect(page.getByText("Page 1 of 3")).toBeVisible();
});
