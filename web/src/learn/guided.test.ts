import { expect, test, vi } from "vitest";
import type { Update } from "../api/types";
import { getAdvice } from "./advice";
import { isGuidedGame } from "./guided";

vi.mock("../api/client", () => ({}));

test("the guide depends on the seats, not on the table's ID", () => {
  const createUpdate = (...seats: object[]) => ({ table: { seats } }) as Update;
  const [person, gentleBot] = [{ person: true }, { level: "gentle" }];
  expect(isGuidedGame(createUpdate(person, gentleBot))).toBe(true);
  expect(isGuidedGame(createUpdate(person, { level: "easy" }))).toBe(false);
  expect(isGuidedGame(createUpdate(person, person, gentleBot))).toBe(false);
  expect(isGuidedGame(createUpdate({ ...person, ...gentleBot }, { level: "hard" }))).toBe(false);
});

test("the first storm dial has its own advice", () => {
  const view = { phase: "storm", you: "atreides" } as const;
  expect(getAdvice({ kind: "required", rule: "STORM-4" }, view)).toMatch(/0 to 20.*sum/);
  expect(getAdvice({ kind: "required", rule: "STORM-5" }, view)).toMatch(/counterclockwise/);
});

test("only the Atreides are told that they see each card", () => {
  const prompt = { kind: "optional", rule: "BID-4" };
  expect(getAdvice(prompt, { phase: "bidding", you: "atreides" })).toMatch(/You see each card.*about 6/);
  expect(getAdvice(prompt, { phase: "bidding", you: "emperor" })).toMatch(/unseen/);
});
