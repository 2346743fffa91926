import { expect, test } from "vitest";
import { factionStyles } from "../data/factions";
import { type Box, getMapSizing } from "./geometry";
import { getOverlapArea, layOutLosses, layOutNameplates, layOutPieces, type Piece } from "./layout";
import { containsPoint } from "./outline";

const createStack = (locationId: string, faction: string, forces = 7, elite = 0): Piece => ({
  locationId,
  token: { kind: "forces", faction, forces, elite },
});

const findOverlaps = (boxes: Box[]) => boxes.flatMap((a) => boxes.filter((b) => a !== b && getOverlapArea(a, b)));

const phoneSizing = getMapSizing(0.35);

test("six stacks in a small location do not overlap, and those outside it have a connector", () => {
  const factionIds = Object.keys(factionStyles).slice(0, 6);
  const boxes = layOutPieces(
    factionIds.map((faction) => createStack("harg-pass:4", faction)),
    phoneSizing,
  );
  expect(findOverlaps(boxes)).toEqual([]);
  for (const box of boxes) expect(containsPoint("harg-pass", box.connectorEnd ?? box)).toBe(true);
});

test("two stacks and their spice stay inside a long, thin territory", () => {
  const locationId = "habbanya-erg:16";
  const boxes = layOutPieces(
    [
      createStack(locationId, "guild"),
      createStack(locationId, "fremen"),
      { locationId, token: { kind: "spice", amount: 8 } },
    ],
    phoneSizing,
  );
  expect(boxes.map((box) => containsPoint("habbanya-erg", box))).toEqual([true, true, true]);
});

test.each([1.3, 0.8, 0.35, 0.25])(
  "at %s px per unit, no piece covers the name of a crowded stronghold",
  (pixelsPerUnit) => {
    const sizing = getMapSizing(pixelsPerUnit);
    const nameplates = layOutNameplates(sizing);
    const pieces = nameplates.flatMap(({ land: { id: locationId } }): Piece[] => [
      createStack(locationId, "emperor", 15, 5),
      createStack(locationId, "fremen", 10, 3),
      { locationId, token: { kind: "advisors", faction: "bene-gesserit", forces: 12 } },
      { locationId, token: { kind: "ambassador", faction: "guild" } },
      { locationId, token: { kind: "terror" } },
    ]);
    const boxes = layOutPieces(pieces, sizing);
    expect(boxes).toHaveLength(25);
    expect(boxes.filter((box) => nameplates.some((nameplate) => getOverlapArea(box, nameplate)))).toEqual([]);
  },
);

test("loss numbers at one location do not overlap", () => {
  const boxes = layOutLosses(
    [{ locationId: "arrakeen:10" }, { locationId: "arrakeen:10" }, { locationId: "arrakeen:10" }],
    phoneSizing.scale,
  );
  expect(boxes).toHaveLength(3);
  expect(findOverlaps(boxes)).toEqual([]);
});

test.each([0.8, 0.25, 0.17])("at %s px per unit, nameplates do not overlap", (pixelsPerUnit) => {
  expect(findOverlaps(layOutNameplates(getMapSizing(pixelsPerUnit)))).toEqual([]);
});
