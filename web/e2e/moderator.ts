import { expect, type Page } from "@playwright/test";
import { getButton, openTab } from "./table";

/** Opens the form of `action` in the moderator's tab, and returns that tab. */
export async function openModeratorAction(moderator: Page, action: string) {
  await openTab(moderator, "Moderate");
  await moderator.getByLabel("Moderator's action").selectOption(action);
  return moderator.getByRole("region", { name: "Moderate panel" });
}

/** Signs up the spectator `page`, which shows a moderated game, as the substitute `name`. */
export async function offerToStandIn(page: Page, name: string) {
  await getButton(page, "Stand in for a player…").click();
  await page.getByRole("region", { name: "Play" }).getByLabel("Your name").fill(name);
  await getButton(page, "Offer to stand in").click();
  await expect(page.getByText("You are available as a substitute.")).toBeVisible();
}

/**
 * Gives the seat at `seatIndex` to `substituteName`, who has signed up, with the consent of `voters`: the seat's
 * owner, or every person at the table for a bot's seat.
 */
export async function substitutePlayer(moderator: Page, seatIndex: number, substituteName: string, voters: Page[]) {
  const panel = await openModeratorAction(moderator, "Substitute a player");
  await panel.getByRole("combobox", { name: /^Seat/ }).selectOption({ value: `${seatIndex}` });
  await panel.getByLabel("Goes to").selectOption({ label: substituteName });
  await getButton(moderator, "Substitute").click();
  for (const voter of voters) await getButton(voter, "Agree").click();
  await expect(panel.getByRole("combobox", { name: /^Seat/ })).toContainText(`${substituteName} (`);
}

/** Submits the open correction with `reason`. */
export async function submitCorrection(moderator: Page, reason: string) {
  await moderator.getByLabel("Reason").fill(reason);
  await getButton(moderator, "Correct").click();
  await expect(moderator.getByText("Corrected, and logged for everyone.")).toBeVisible();
}

/** Gives one spice to `faction`. The game must be past setup, and wait at a decision such as the storm dials. */
export async function correctSpice(moderator: Page, faction: string, reason: string) {
  const panel = await openModeratorAction(moderator, "Correct a faction's spice");
  await panel.getByRole("combobox", { name: /^Faction/ }).selectOption(faction);
  await submitCorrection(moderator, reason);
}

/** Ends the game with the factions whose display names are `winnerNames` as its winners. */
export async function judgeGame(moderator: Page, winnerNames: string[], reason: string) {
  const panel = await openModeratorAction(moderator, "Judge the result");
  for (const name of winnerNames) await panel.getByRole("button", { name }).click();
  await moderator.getByLabel("Reason").fill(reason);
  await getButton(moderator, "End the game").click();
  await expect(moderator.getByRole("dialog", { name: "The game is over" })).toContainText(reason);
}
