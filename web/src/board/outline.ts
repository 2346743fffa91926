import { locations, territories } from "../data/catalog";
import type { Point } from "./geometry";

/** Returns the SVG path of a location or territory, or "" if it is not on the map. */
export const getOutlinePath = (locationId: string) =>
  (locations.get(locationId) ?? territories.get(locationId))?.path ?? "";

function memoizeByLocation<T>(compute: (locationId: string) => T) {
  const cache = new Map<string, T>();
  return (locationId: string) => {
    if (!cache.has(locationId)) cache.set(locationId, compute(locationId));
    return cache.get(locationId) as T;
  };
}

/** Returns the vertices of an outline. Paths consist of relative lines and rim arcs; an arc is treated as a line. */
const getVertices = memoizeByLocation((locationId) => {
  const vertices: Point[] = [];
  let [x, y] = [0, 0];
  for (const [, command, commandArguments = ""] of getOutlinePath(locationId).matchAll(/([MAl])([^MAlz]*)/g)) {
    const numbers = (commandArguments.match(/-?\d*\.?\d+/g) ?? []).map(Number).slice(command === "A" ? -2 : 0);
    for (let i = 0; i < numbers.length; i += 2) {
      const [dx = 0, dy = 0] = numbers.slice(i, i + 2);
      [x, y] = command === "l" ? [x + dx, y + dy] : [dx, dy];
      vertices.push({ x, y });
    }
  }
  return vertices;
});

/** Tests whether a point is inside a location or territory, by ray casting (the even-odd rule). */
export function containsPoint(locationId: string, { x, y }: Point) {
  const vertices = getVertices(locationId);
  return vertices.reduce((isInside, vertex, i) => {
    const previous = vertices.at(i - 1) ?? vertex;
    return (
      isInside !==
      (vertex.y > y !== previous.y > y &&
        x < vertex.x + ((previous.x - vertex.x) * (y - vertex.y)) / (previous.y - vertex.y))
    );
  }, false);
}

const gridSpacing = 10;

/** Returns the grid points inside a location or territory, excluding those near its edge. */
export const getInteriorPoints = memoizeByLocation((locationId) => {
  const [xs, ys] = [getVertices(locationId).map(({ x }) => x), getVertices(locationId).map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const points: Point[] = [];
  for (let x = left; x < right; x += gridSpacing) {
    for (let y = top; y < bottom; y += gridSpacing) {
      if ([-6, 6].every((margin) => containsPoint(locationId, { x: x + margin, y: y + margin }))) points.push({ x, y });
    }
  }
  return points;
});
