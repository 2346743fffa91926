import { expect, test } from "vitest";
import { type Groups, movePlayer, swapPlayers } from "./pairingEdits";

const groups: Groups = [[{ member: 1, faction: "guild" }, { faction: "fremen" }], [{ member: 2 }], []];

test("a member with a bye takes a bot's seat and faction, and the bot is dropped", () => {
  expect(swapPlayers(groups, { groupIndex: 0, seatIndex: 1 }, { groupIndex: 1, seatIndex: 0 })).toEqual([
    [
      { member: 1, faction: "guild" },
      { member: 2, faction: "fremen" },
    ],
    [],
    [],
  ]);
});

test("a member who is moved to a table gets a faction that it lacks", () => {
  const [table, byes] = movePlayer(groups, { groupIndex: 1, seatIndex: 0 }, 0, ["fremen", "guild", "emperor"]);
  expect([table?.at(-1), byes]).toEqual([{ member: 2, faction: "emperor" }, []]);
});
