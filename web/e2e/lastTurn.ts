import type { Page } from "@playwright/test";
import { factionStyles } from "../src/data/factions";
import { callApi, createTable, disableDelays, getTableApiPath, playHintsUntil, playMovesUntil } from "./fixtures";
import { playMinimalMove } from "./table";

/** Starts Advanced games until one reaches a turn 10 in which the seat can ship and move, and returns its URL. */
export async function reachLastTurn(page: Page, seatCount: number) {
  const pickedFactions = ["guild", "emperor", "bene-gesserit", "atreides", "harkonnen"];
  for (let gameIndex = 0; gameIndex < 40; gameIndex++) {
    await createTable(page);
    await disableDelays(page, {
      seats: seatCount,
      rules: ["advanced"],
      factions: Object.keys(factionStyles).slice(0, seatCount),
      strongholds_to_win: { alone: 5, allied: 5 },
    });
    const tableUrl = page.url();
    const tablePath = getTableApiPath(page);
    await callApi(page, `${tablePath}/pick`, { faction: pickedFactions[gameIndex % pickedFactions.length] });
    await callApi(page, `${tablePath}/bots`, { level: "medium" });
    await page.goto("/learn");
    await callApi(page, `${tablePath}/start`, {});
    // Every table has the same seed, so games are varied by the turn at which the seat switches to minimal moves.
    await playHintsUntil(page, tablePath, 9 - Math.floor(gameIndex / pickedFactions.length));
    const finalView = await playMovesUntil(page, tablePath, { turn: 10, verb: "ship" }, (update) =>
      playMinimalMove(page, update, tablePath),
    );
    const { reserves, shield } = finalView?.factions[finalView.you ?? ""] ?? {};
    const canMove = finalView?.offers?.some(({ move, refusal }) => move.do === "move" && !refusal);
    if (canMove && (reserves?.forces ?? 0) > 1 && (shield?.spice ?? 0) > 3) return tableUrl;
  }
  throw new Error("No game reached a turn 10 in which the seat can ship and move.");
}
