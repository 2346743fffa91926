import type { View } from "../api/types";

// Hints are the moves of a medium bot, and these sentences must agree with them.
// TestHintsMatchTheGuidesPrices in bot/gentle_test.go asserts the prices.

/** Advice by the rule that a prompt cites, or else by its phase. */
const adviceByTopic: Record<string, string> = {
  setup: "Keep a strong leader of another faction: the strong ones lead most battles.",
  "STORM-4":
    "You and one rival each dial 0 to 20 in secret. The sum places the first storm, and the next player after it goes first. Strongholds are safe, so any number will do.",
  storm: "The storm goes counterclockwise. Look at whose forces stand on open sand ahead of it.",
  "spice-blow": "An ally shares its powers and its victory, but together you need four strongholds.",
  charity: "Charity is free spice. Take it whenever you can.",
  bidding: "A card is worth about 3 unseen, and 6 while you have no weapon or defense. The rich can pay more.",
  revival: "Always take your free revivals. Pay for more with spice that you will not need for shipping.",
  movement: "Ship to a stronghold that is empty or weak, and move a few forces onto spice. Leave guards behind.",
  battle: "Dial just enough: the winner loses the forces dialed, and the loser all of them.",
  "BATTLE-2":
    "A leader fights in only one territory a turn, and the loser’s cards are gone. Fight first where it matters most.",
  "ATR-3": "Asking for the weapon keeps your leader alive; asking for the defense lets you kill theirs.",
  "BATTLE-13": "Everyone is asked, so that nobody can tell who holds a traitor.",
  "BATTLE-24": "Keep weapons and defenses. Discard Worthless cards to make room.",
};

const atreidesBiddingAdvice =
  "You see each card. Your first weapon or defense is worth about 6, another kind 4, a spare 2, and a Worthless card nothing. The rich can pay more.";

const reactionAdvice =
  "You hold a card that could be played now. Play it if this moment matters to you, or keep it for another. Hint tells you which.";

/** The guide's sentence for a prompt. */
export function getAdvice(prompt: { kind: string; rule: string }, { phase, you }: Pick<View, "phase" | "you">) {
  if (prompt.kind === "window") return reactionAdvice;
  if (phase === "bidding" && you === "atreides") return atreidesBiddingAdvice;
  return adviceByTopic[prompt.rule] ?? adviceByTopic[phase];
}
