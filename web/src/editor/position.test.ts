import { expect, test } from "vitest";
import { addFaction, removeFaction, type Scenario, setAlly, setTroops, takeFromDeck } from "./position";

const scenario: Scenario = {
  position: {
    treachery_deck: ["shield", "lasgun", "shield"],
    factions: {
      atreides: { seat: 2, ally: "fremen", forces: { reserves: 20 } },
      fremen: { seat: 5, ally: "atreides" },
      guild: { seat: 8 },
    },
  },
  unknown_cards: { fremen: 2 },
};

const listAllies = ({ position }: Scenario) => Object.values(position.factions).map(({ ally }) => ally);

test("an alliance is mutual, and ends the previous one", () => {
  expect(listAllies(setAlly(scenario, "guild", "fremen"))).toEqual([undefined, "guild", "fremen"]);
  expect(listAllies(setAlly(scenario, "fremen", undefined))).toEqual([undefined, undefined, undefined]);
});

test("a removed faction leaves no alliance or cards behind", () => {
  const actual = removeFaction(scenario, "fremen");
  expect(listAllies(actual)).toEqual([undefined, undefined]);
  expect(actual.unknown_cards).toEqual({});
});

test("a new faction sits in the widest gap", () => {
  expect(addFaction(scenario, "emperor").position.factions.emperor?.seat).toBe(14);
});

test("pieces that are placed leave the listed reserves and decks", () => {
  const { position } = setTroops(takeFromDeck(scenario, "treachery_deck", "shield"), "atreides", "forces", "tanks", 3);
  expect(position.factions.atreides?.forces).toEqual({ tanks: 3 });
  expect(position.treachery_deck).toEqual(["lasgun", "shield"]);
});
