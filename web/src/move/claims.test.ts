import { expect, test } from "vitest";
import type { View } from "../api/types";
import { applyMenuEntry, type ClaimMenu, createDefaultClaim, findSelectedIndex, getClauseTemplates } from "./claims";

const view = { factions: { atreides: {}, richese: {} }, decks: { may_deck: ["lasgun"] } } as unknown as View;
const clauses = getClauseTemplates(view);

test("only the factions in the game add clauses", () => {
  expect(Object.keys(clauses)).toEqual(expect.arrayContaining(["kwisatz-haderach", "no-field"]));
  expect(Object.keys(clauses)).not.toContain("prediction");
});

test("a new clause is complete, and choosing a card replaces its class", () => {
  const hand = clauses.hand as (typeof clauses)[string];
  const defaultClaim = createDefaultClaim("hand", hand);
  expect(defaultClaim).toEqual({ about: "hand", compare: "at-least", amount: 1, class: "poison-weapon" });
  const cardMenu = hand.parts.at(-1) as ClaimMenu;
  const lasgunClaim = applyMenuEntry(cardMenu, cardMenu.length - 1, defaultClaim);
  expect(lasgunClaim).toEqual({ about: "hand", compare: "at-least", amount: 1, card: "lasgun" });
  expect(findSelectedIndex(cardMenu, lasgunClaim)).toBe(cardMenu.length - 1);
});
