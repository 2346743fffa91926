import { expect, type Page } from "@playwright/test";
import type { Update } from "../src/api/types";
import {
  callApi,
  closeDialogWithEscape,
  desktop,
  disableDelays,
  expectAccessible,
  fetchUpdate,
  getTableApiPath,
  isFullRun,
  phone,
  saveScreenshot,
  test,
  testedDevices,
} from "./fixtures";
import {
  correctSpice,
  judgeGame,
  offerToStandIn,
  openModeratorAction,
  submitCorrection,
  substitutePlayer,
} from "./moderator";
import {
  getButton,
  getChatLog,
  markupText,
  openTab,
  sendChatMessage,
  sendCommand,
  skipToDecision,
  stagePosition,
} from "./table";

async function signUp(page: Page, tableUrl: string, name: string, buttonName: string) {
  await page.goto(tableUrl);
  await page.getByLabel("Your name").fill(name);
  await getButton(page, buttonName).click();
}

const clickLocation = (page: Page, locationId: string) =>
  page.locator(`.targets [data-place="${locationId}"]`).press("Enter");

/** Submits the forms for the storm, board spice, leaders, discards and time, and checks the effect of each. */
async function useRemainingForms(moderator: Page) {
  const fetchGame = async () => (await fetchUpdate(moderator)).game;
  const panel = await openModeratorAction(moderator, "Correct the storm");
  const selectOption = (name: RegExp, value: string) => panel.getByRole("combobox", { name }).selectOption({ value });
  await selectOption(/^The storm/, "4");
  await submitCorrection(moderator, "Wrong dial");
  expect((await fetchGame())?.storm).toBe(4);

  await openModeratorAction(moderator, "Correct spice on the board");
  await selectOption(/^Where/, "old-gap:10");
  await getButton(moderator, "Spice there: more").click();
  await submitCorrection(moderator, "A missed blow");
  expect((await fetchGame())?.spice?.["old-gap:10"]).toBe(1);

  await openModeratorAction(moderator, "Correct a leader");
  for (const direction of ["To the Tanks", "From the Tanks"]) {
    await getButton(moderator, direction).click();
    await selectOption(/^Leader/, "feyd-rautha");
    await submitCorrection(moderator, "Wrong leader");
    const disc = (await fetchGame())?.factions.harkonnen?.leaders.find(({ leader }) => leader === "feyd-rautha");
    expect(!!disc?.dead).toBe(direction === "To the Tanks");
  }

  await openModeratorAction(moderator, "Correct a discard");
  await selectOption(/^Hand/, "harkonnen");
  for (const direction of ["From the discards", "To the discards"]) {
    await getButton(moderator, direction).click();
    await selectOption(/^Card/, "lasgun");
    await submitCorrection(moderator, "Wrong card");
    expect((await fetchGame())?.decks.known_discards).toEqual(direction === "To the discards" ? ["lasgun"] : undefined);
  }

  await openModeratorAction(moderator, "Add time");
  await getButton(moderator, "5 min").click();
  await getButton(moderator, "Add time").click();
  await expect(panel.getByText("The time is added.")).toBeVisible();
  const { chat } = await callApi<Update>(moderator, `${getTableApiPath(moderator)}?chat=0`);
  expect(chat.at(-1)?.text).toMatch(/^Irulan gives everyone 5 min/);
}

for (const [deviceName, device] of Object.entries(testedDevices)) {
  test(`a moderator corrects, substitutes and judges on a ${deviceName}`, async ({ openUserPage, server }) => {
    const moderator = await openUserPage(device);
    const player = await openUserPage(device);
    const fan = await openUserPage(device);
    const { id } = await callApi<{ id: string }>(moderator, "/api/tables", { name: "Irulan", moderate: true });
    await moderator.goto(`/t/${id}`);
    await disableDelays(moderator, {
      seats: 2,
      clock: { pace: "live", beat_ms: 0, move_seconds: 600, bank_seconds: 0 },
    });
    await signUp(player, moderator.url(), "Baron", "Take a seat");
    await expect(player.getByText("Moderated by Irulan.")).toBeVisible();
    await moderator.getByLabel("Faction of seat 1").selectOption("harkonnen");
    await moderator.getByLabel("Faction of seat 2").selectOption("guild");
    await expect(moderator.locator(".places .emblem")).toHaveCount(2);
    await expect(player.getByLabel("Your faction")).toBeHidden();
    await getButton(moderator, "Start the game").click();
    await expect(player.getByRole("region", { name: "Board" })).toBeVisible();
    await stagePosition(
      server,
      [player, moderator],
      { phase: "movement", storm: 1, treachery_discard: ["lasgun"] },
      { harkonnen: { forces: { "carthag:11": 5 } }, guild: {} },
    );
    await skipToDecision("turn", [player]);
    const fetchForces = async () => (await fetchUpdate(player)).game?.factions.harkonnen?.forces;

    await openModeratorAction(moderator, "Correct forces");
    await moderator.locator('[data-at="carthag:11"]').last().click();
    await clickLocation(moderator, "arrakeen:10");
    await getButton(moderator, "Forces: more").click();
    await saveScreenshot(moderator, "moderator-forces");
    await expectAccessible(moderator);
    await submitCorrection(moderator, markupText);
    await expect(player.locator(".log").getByText(markupText)).toBeVisible();
    expect(await fetchForces()).toEqual({ "carthag:11": { forces: 3 }, "arrakeen:10": { forces: 2 } });
    const takeBackPanel = await openModeratorAction(moderator, "Take back moves");
    await takeBackPanel.getByLabel("Go back to just before").selectOption({ index: 1 });
    await getButton(moderator, "Go back").click();
    await expect.poll(fetchForces).toEqual({ "carthag:11": { forces: 5 } });
    await correctSpice(moderator, "harkonnen", "A forgotten bribe");
    if (device === desktop || isFullRun) await useRemainingForms(moderator);

    await fan.goto(moderator.url());
    await offerToStandIn(fan, "Feyd");
    await openTab(fan, "Chat");
    await sendChatMessage(fan, "He should ship");
    await openTab(moderator, "Chat");
    await expect(getChatLog(moderator)).toContainText("He should ship");
    await saveScreenshot(moderator, "moderator-chat");
    await getButton(moderator, "Mute Feyd").click();
    await expect(getChatLog(fan)).not.toContainText("He should ship");
    await substitutePlayer(moderator, 0, "Feyd", [player]);
    await expect.poll(async () => (await fetchUpdate(fan)).table.you?.faction).toBe("harkonnen");

    await getButton(moderator, "Pause").click(); // so that the bots do not finish the game
    await moderator.getByLabel("Goes to").selectOption({ label: "A bot" });
    await getButton(moderator, "Substitute").click();
    if (device === phone) await openTab(fan, "Play");
    await getButton(fan, "Agree").click();
    await expect.poll(async () => (await fetchUpdate(fan)).table.seats[0]?.level).toBe("medium");

    await judgeGame(moderator, ["Harkonnen"], "The hall is closing");
    await saveScreenshot(moderator, "moderator-judged");
    await closeDialogWithEscape(fan);
    await getButton(fan, "Spectators' chat").click();
    await expect(fan.getByRole("dialog")).toContainText("He should ship");
  });

  test(`a scheduled table has sign-ups and a caster's view on a ${deviceName}`, async ({ openUserPage, server }) => {
    const moderator = await openUserPage({ ...device, timezoneId: "Europe/Berlin", locale: "en-GB" });
    const player = await openUserPage({ ...device, timezoneId: "Asia/Tokyo", locale: "en-GB" });
    await moderator.goto("/");
    await moderator.getByLabel("Your name").fill("Irulan");
    await moderator.getByLabel("Moderate it, without playing").check();
    await getButton(moderator, "Create a table").click();
    await moderator.getByLabel("Start time").fill(`${new Date().getFullYear() + 1}-01-15T19:30`);
    await getButton(moderator, "Set the time").click();
    await expect(moderator.locator("time")).toContainText("15 Jan, 19:30");
    await disableDelays(moderator, { seats: 2 });
    await sendCommand(moderator, "bots", { level: "easy" });

    await signUp(player, moderator.url(), "Baron", "Maybe");
    await expect(player.locator("time")).toContainText(/16 Jan, 0?3:30/);
    await getButton(player, "Join the waiting list").click();
    await expect(player.getByText("You are number 1 on the waiting list")).toBeVisible();
    const [download] = await Promise.all([
      player.waitForEvent("download"),
      player.getByText("Add to calendar").click(),
    ]);
    expect(download.suggestedFilename()).toBe("arrakis-game.ics");
    await getButton(moderator, "Recovery link").click();
    const recoveryUrl = await moderator.getByLabel("Open this on another device").inputValue();
    await moderator.context().clearCookies();
    await moderator.goto("about:blank");
    await moderator.goto(recoveryUrl);
    await getButton(moderator, "Continue here").click();
    await getButton(moderator, "1 turn late").click();
    await moderator.getByLabel("Sit round the board in this order").click();
    await expect(player.getByText("Bene Gesserit prediction")).toBeVisible();
    await expect(getButton(moderator, "Move Bot 2 up")).toBeVisible();
    await saveScreenshot(moderator, "schedule-moderator");
    await saveScreenshot(player, "schedule-waiting");
    await expectAccessible(moderator);
    await moderator.getByLabel("Seat 1", { exact: true }).selectOption("");
    await getButton(player, "I am ready").click();
    await sendCommand(moderator, "pick", { seat: 0, faction: "harkonnen" });
    await sendCommand(moderator, "pick", { seat: 1, faction: "guild" });
    await expect(getButton(player, "Not ready after all")).toBeVisible();
    await getButton(moderator, "Start the game").click();

    await skipToDecision("storm-dials", [player]);
    await moderator.getByRole("link", { name: "Caster's view" }).click();
    await expect(moderator.getByText("It opens here when turn 2 begins")).toBeVisible();
    await stagePosition(server, [player], { phase: "movement" }, { harkonnen: {}, guild: {} });
    await moderator.reload();
    await expect(moderator.getByRole("region", { name: "Replay" })).toBeVisible();
    await saveScreenshot(moderator, "caster");
  });
}
