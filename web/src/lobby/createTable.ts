import { ApiError } from "../api/apiError";
import { api, sendWithRetry, unwrapResponse } from "../api/client";
import type { RuleSet, Settings } from "../api/types";
import { guidedBotLevel } from "../learn/guided";
import { lastRuleSet } from "../rulesets/lastRuleSet";
import { createStoredSignal } from "../ui/storedSignal";

export const playerName = createStoredSignal("name", "");

/** Creates a table with the server's default settings plus the result of `getOverrides`, and returns its ID. */
export async function createTable(
  name: string,
  getOverrides: (defaults: Settings) => Partial<Settings> = () => ({}),
  moderate = false,
) {
  const { defaults } = await unwrapResponse(api.GET("/api/server"));
  const settings = { ...defaults, name: `${name.trim()}'s table`, ...getOverrides(defaults) };
  const { id } = await sendWithRetry((init) =>
    api.POST("/api/tables", { body: { name, settings, moderate }, ...init }),
  );
  return id;
}

/** Creates a table with `ruleSet`, which it remembers for the next one, and returns its ID. */
export async function createTableWithRules(name: string, ruleSet: RuleSet, moderate = false) {
  const id = await createTable(
    name,
    ({ seats }) => ({ ...ruleSet, seats: Math.min(seats, ruleSet.factions.length) }),
    moderate,
  );
  lastRuleSet.value = ruleSet;
  return id;
}

/** Creates a table with the last rule set, or with the defaults if there is none or the server refuses it. */
export async function createTableWithLastRules(name: string, moderate = false) {
  if (!lastRuleSet.value) return createTable(name, undefined, moderate);
  return createTableWithRules(name, lastRuleSet.value, moderate).catch((error) => {
    if (error instanceof ApiError && error.status === 422) return createTable(name, undefined, moderate);
    throw error;
  });
}

/** Starts a Basic game as the Atreides against gentle bots, without a clock, and returns its URL path. */
export async function startGuidedGame() {
  const id = await createTable(playerName.value.trim() || "You", ({ clock }) => ({
    name: "A first game",
    bot_delay_ms: 900,
    clock: { ...clock, move_seconds: 0 },
  }));
  const params = { path: { id } };
  await sendWithRetry((init) => api.POST("/api/tables/{id}/pick", { params, body: { faction: "atreides" }, ...init }));
  await sendWithRetry((init) =>
    api.POST("/api/tables/{id}/bots", { params, body: { level: guidedBotLevel }, ...init }),
  );
  await sendWithRetry((init) => api.POST("/api/tables/{id}/start", { params, ...init }));
  return `/t/${id}`;
}
