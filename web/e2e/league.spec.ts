import { readFile } from "node:fs/promises";
import { type APIRequestContext, expect, type Page, request } from "@playwright/test";
import type { League, LeagueTable } from "../src/api/types";
import { getFactionStyle } from "../src/data/factions";
import {
  callApi,
  closeDialogWithEscape,
  expectAccessible,
  fetchUpdate,
  phone,
  saveScreenshot,
  test,
  testedDevices,
} from "./fixtures";
import { correctSpice, judgeGame, openModeratorAction } from "./moderator";
import type { TestServer } from "./server";
import { editStoredTable, openMenu } from "./table";

const names = "Alia Chani Duncan Feyd Gurney Jessica Leto Liet Paul Piter Rabban Stilgar =Thufir Zoë".split(" ");

/** A member who acts through the API. */
const toApiUser = (context: APIRequestContext) => ({ request: context }) as Page;

const clickButton = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

/** Makes a league's page poll now, as it does when its tab becomes visible. */
const pollLeague = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function createProfileInForm(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await clickButton(page, "Create a profile");
  await clickButton(page, "I have saved it");
}

async function checkScreen(page: Page, name: string) {
  await saveScreenshot(page, `league-${name}`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  if (page.viewportSize()?.width === phone.viewport.width) await expectAccessible(page); // once is enough
}

/** The steps of a season, with the points that they should give. */
class Season {
  readonly users = new Map<string, Page>();
  readonly expectedPoints = new Map(names.map((name) => [name, 0]));
  path = "";

  constructor(readonly organiser: Page) {}

  /** Founds the league with a roster, and returns its invitation link. */
  async foundLeague() {
    const page = this.organiser;
    await page.goto("/leagues");
    await createProfileInForm(page, "Irulan");
    await page.getByLabel("Name of the league").fill("Landsraad");
    await clickButton(page, "Found the league");
    await expect(page.getByText("Add players under Members")).toBeVisible();
    await saveScreenshot(page, "league-new");
    await clickButton(page, "Add a roster");
    const roster = `Spring sign-ups;\r\nNAME;Mail\r\n${[...names, "paul "].map((name) => `${name};\r\n`).join("")}`;
    const file = { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(roster, "latin1") };
    await page.getByLabel("Upload a CSV file").setInputFiles(file);
    await clickButton(page, "Add 14 members");
    await this.setStatus("Irulan", "Sits out");
    await clickButton(page, "Make an invitation link");
    this.path = `/api${new URL(page.url()).pathname}`;
    return page.getByLabel("Send members this link").inputValue();
  }

  async setStatus(name: string, status: string) {
    await clickButton(this.organiser, `Change ${name}`);
    await this.organiser.getByLabel("Status").selectOption(status);
    await clickButton(this.organiser, "Save");
    await expect(this.organiser.getByRole("dialog")).toBeHidden();
  }

  fetchLeague = () => callApi<League>(this.organiser, this.path);

  /** Starts round `number`, and returns its tables. */
  async startRound(number: number) {
    await clickButton(this.organiser, `Start round ${number}`);
    await expect(this.organiser.getByRole("region", { name: `Round ${number}` })).toBeVisible();
    return (await this.fetchLeague()).round?.tables ?? [];
  }

  /** The roster follows the organiser, who is member 1. */
  listNames = (table: LeagueTable) => table.pairing.map(({ member = 0 }) => names[member - 2] ?? "");

  /** Adds the points of a game that the first of `players` won. */
  addPoints(players: string[], winnerPoints: number) {
    for (const [index, name] of players.entries()) {
      this.expectedPoints.set(name, (this.expectedPoints.get(name) ?? 0) + (index === 0 ? winnerPoints : 1));
    }
  }

  postToTable = (user: Page | undefined, table: LeagueTable, route: string, body = {}) =>
    callApi(user as Page, `/api/tables/${table.game}/${route}`, body);

  /** Ends each game at once, as a win for its first seat. */
  async startAndJudgeGames(tables: LeagueTable[]) {
    for (const table of tables) {
      await this.postToTable(this.organiser, table, "start");
      await this.postToTable(this.organiser, table, "judgement", {
        winners: [table.pairing[0]?.faction],
        reason: "Time",
      });
      this.addPoints(this.listNames(table), 3);
    }
  }

  /** Runs a table in the browser: `name` substitutes in the first seat, which wins by judgement after a correction. */
  async moderateGame(server: TestServer, table: LeagueTable, name: string) {
    const page = this.organiser;
    const factions = table.pairing.map(({ faction = "" }) => faction);
    await this.postToTable(page, table, "start");
    const factionStates = Object.fromEntries(factions.map((faction, index) => [faction, { seat: 2 + 3 * index }]));
    const position = { turn: 2, phase: "movement", storm: 1, factions: factionStates };
    await editStoredTable(server, `${server.url}/t/${table.game}`, "position", JSON.stringify(position));
    await this.postToTable(this.users.get(name), table, "sign-ups", { answer: "yes", name });
    await page.getByRole("article", { name: "Table 1" }).getByRole("link", { name: "Open the table" }).click();

    const panel = await openModeratorAction(page, "Substitute a player");
    await panel.getByRole("combobox", { name: /^Seat/ }).selectOption({ value: "0" });
    await panel.getByLabel("Goes to").selectOption({ label: name });
    await clickButton(page, "Substitute");
    await expect.poll(async () => (await fetchUpdate(page)).table.vote).toBeTruthy();
    const ballot = { vote: (await fetchUpdate(page)).table.vote?.id, yes: true };
    await this.postToTable(this.users.get(this.listNames(table)[0] ?? ""), table, "ballots", ballot);

    await correctSpice(page, factions[0] ?? "", "A forgotten bribe");
    await judgeGame(page, [getFactionStyle(factions[0]).name], "The hall is closing");
    this.addPoints(this.listNames(table).with(0, name), 3);
    await closeDialogWithEscape(page);
    await openMenu(page);
    await saveScreenshot(page, "league-table-menu");
    await page.getByRole("dialog").getByRole("link", { name: "Back to the league" }).click();
  }
}

for (const [deviceName, device] of Object.entries(testedDevices)) {
  test(`a season of 14 members and three rounds, on a ${deviceName}`, async ({ openUserPage, server }) => {
    const [organiser, paul] = [await openUserPage(device), await openUserPage(device)];
    const season = new Season(organiser);
    const link = await season.foundLeague();

    await paul.goto(link);
    await createProfileInForm(paul, "paul");
    await clickButton(paul, "Ask to join as this member");
    await expect(paul.getByText("An organiser must approve it")).toBeVisible();
    await saveScreenshot(paul, "league-invitation");
    for (const [index, name] of names.entries()) {
      const user = name === "Paul" ? paul : toApiUser(await request.newContext({ baseURL: server.url }));
      season.users.set(name, user);
      if (user === paul) continue;
      await callApi(user, "/api/profile", { name });
      await callApi(user, `${season.path}/join`, { secret: link.split("#invite=")[1], member: index + 2 });
    }
    await pollLeague(organiser);
    await clickButton(organiser, "Accept the 14 that nobody disputes");
    await expect(organiser.getByText("not joined yet")).toHaveCount(0);
    await checkScreen(organiser, "members");

    // Round 1: Paul finds his table, and the games are judged.
    const firstTables = await season.startRound(1);
    expect(firstTables.map(({ pairing }) => pairing.length)).toEqual([5, 5, 4]);
    await paul.reload(); // the invitation page has its own, slower poll
    await paul.getByRole("link", { name: "Go to your table" }).click();
    await expect(paul.getByText(/Landsraad round 1 table \d/).first()).toBeVisible();
    await expect(paul.getByLabel("Trade factions", { exact: true })).toBeHidden(); // they are assigned
    await saveScreenshot(paul, "league-lobby");
    await paul.getByRole("link", { name: "Back to the league" }).click();
    await season.startAndJudgeGames(firstTables);

    // Round 2: Zoë sits out, but comes after all and substitutes at a table whose position is then corrected.
    await pollLeague(organiser);
    await clickButton(organiser, "Members");
    await season.setStatus("Zoë", "Sits out");
    const [substituted, ...otherTables] = (await season.startRound(2)) as [LeagueTable, ...LeagueTable[]];
    await season.startAndJudgeGames(otherTables);
    await season.moderateGame(server, substituted, "Zoë");

    // Round 3: Zoë replaces a no-show, and one table plays on cardboard.
    const [edited] = (await season.startRound(3)) as [LeagueTable];
    await clickButton(organiser, "Edit the pairings");
    await clickButton(organiser, "Zoë");
    await checkScreen(organiser, "pairings");
    await clickButton(organiser, season.listNames(edited)[0] ?? "");
    await clickButton(organiser, "Save the pairings");
    const firstCard = organiser.getByRole("article", { name: "Table 1" });
    await expect(firstCard).toContainText("Zoë");
    await firstCard.getByRole("button", { name: "Enter a result" }).click();
    await organiser.getByLabel("Result of player 1").selectOption("Won");
    await organiser.getByLabel("Reason, which members see").fill("Played on cardboard");
    await checkScreen(organiser, "result");
    await clickButton(organiser, "Save the result");
    await expect(firstCard).toContainText("Solo win");
    season.addPoints(season.listNames(edited).with(0, "Zoë"), 6);
    await season.startAndJudgeGames((await season.fetchLeague()).round?.tables.slice(1) ?? []);
    await checkScreen(organiser, "round");

    // Paul's standings have followed without a reload.
    const readPoints = () =>
      paul
        .locator(".league-standings tbody tr")
        .evaluateAll((rows) =>
          rows.map(({ children }) => [children[1]?.textContent, Number(children[2]?.textContent)]),
        );
    await expect
      .poll(async () => Object.fromEntries(await readPoints()))
      .toEqual(Object.fromEntries(season.expectedPoints));
    await checkScreen(paul, "standings");
    const download = paul.waitForEvent("download");
    await paul.getByRole("link", { name: "Download the standings" }).click();
    expect(await readFile(await (await download).path(), "utf8")).toContain(
      `"'=Thufir",${season.expectedPoints.get("=Thufir")},`,
    );
    await clickButton(paul, "Log");
    await expect(paul.getByText("Played on cardboard")).toBeVisible();
    await clickButton(paul, "Standings");
    await clickButton(paul, "Zoë");
    await paul.getByRole("article", { name: "Round 2, table 1" }).getByRole("link", { name: "Replay" }).click();
    await expect(paul.getByRole("region", { name: "Board" })).toBeVisible();

    await clickButton(organiser, "Settings");
    await organiser.getByLabel("Bye", { exact: true }).fill("3");
    await clickButton(organiser, "Over days");
    await organiser.getByText("Rules of new rounds").click();
    await clickButton(organiser, "Save the settings");
    await expect(organiser.getByText("Saved.")).toBeVisible();
    expect((await season.fetchLeague()).settings).toMatchObject({
      scoring: { bye: 3 },
      table: { clock: { pace: "slow" } },
    });
    await checkScreen(organiser, "settings");
  });
}
