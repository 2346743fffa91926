import type { Update } from "../api/types";
import { isSoloGame } from "../table/commands";

/** The level of a guided game's bots. */
export const guidedBotLevel = "gentle";

/**
 * Whether the table shows the guide. It is derived from the seats, so it also applies to rematches and other
 * devices.
 */
export const isGuidedGame = (update: Update) =>
  isSoloGame(update) && update.table.seats.some(({ person, level }) => !person && level === guidedBotLevel);
