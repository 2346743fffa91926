import { expect, test } from "vitest";
import { locations } from "../data/catalog";
import { getStackPosition, mapCenter } from "./geometry";
import { containsPoint } from "./outline";

test("each location's first stack position is inside that location only", () => {
  for (const id of locations.keys()) {
    const position = getStackPosition(id) ?? mapCenter;
    expect([...locations.keys()].filter((otherId) => containsPoint(otherId, position))).toEqual([id]);
  }
});
