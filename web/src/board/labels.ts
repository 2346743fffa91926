import { territories } from "../data/catalog";
import { type Box, type MapSizing, mapCenter, planetRadius } from "./geometry";
import { getOverlapArea, layOutNameplates } from "./layout";

const territoryLabels = [...territories.values()]
  .filter(({ terrain }) => terrain !== "stronghold")
  .map(({ id, terrain, label }) => ({ id, terrain, ...label }));

type Label = (typeof territoryLabels)[number];

/** The line height and the mean character width, in em. */
const lineHeight = 0.95;
const characterWidth = 0.45;

/** Returns the vertical offset, in em, from a label's center to the middle of one of its lines. */
export const getLineOffset = ({ lines }: Label, lineIndex: number) => (lineIndex - (lines.length - 1) / 2) * lineHeight;

/** Approximates a label, which may be rotated, by one axis-aligned box per character. */
function getCharacterBoxes(label: Label): Box[] {
  const { x, y, size, rotate, lines } = label;
  const [cos, sin] = [Math.cos((rotate * Math.PI) / 180), Math.sin((rotate * Math.PI) / 180)];
  return lines.flatMap((line, lineIndex) =>
    Array.from(line, (_, index) => {
      const dx = (index - (line.length - 1) / 2) * characterWidth * size;
      const dy = getLineOffset(label, lineIndex) * size;
      return { x: x + dx * cos - dy * sin, y: y + dx * sin + dy * cos, width: size * 0.8, height: size * 0.8 };
    }),
  );
}

/**
 * Returns the territory labels, enlarged to `sizing.minFontSize`. An enlarged label is omitted if it would overlap the
 * rim, a nameplate or the label of a larger territory; zooming in reveals it.
 */
export function layOutLabels(sizing: MapSizing): Label[] {
  const occupiedBoxes: Box[] = layOutNameplates(sizing);
  const isObstructed = (box: Box) =>
    Math.hypot(box.x - mapCenter.x, box.y - mapCenter.y) > planetRadius ||
    occupiedBoxes.some((other) => getOverlapArea(box, other));
  const visibleLabels: Label[] = [];
  for (const originalLabel of territoryLabels.toSorted((a, b) => b.size - a.size)) {
    const label = { ...originalLabel, size: Math.max(originalLabel.size, sizing.minFontSize) };
    const boxes = getCharacterBoxes(label);
    if (label.size > originalLabel.size && boxes.some(isObstructed)) continue;
    occupiedBoxes.push(...boxes);
    visibleLabels.push(label);
  }
  return visibleLabels;
}
