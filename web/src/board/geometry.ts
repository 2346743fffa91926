import { getTerritoryId, getTerritoryLocations, locations, territories } from "../data/catalog";

/** A position in map units. The map is 1000 by 1000 units. */
export interface Point {
  x: number;
  y: number;
}

export const mapCenter: Point = { x: 500, y: 500 };
export const planetRadius = 456;
export const sectors = Array.from({ length: 18 }, (_, i) => i + 1);

/** Returns the angle of the middle of `sector`, in degrees counterclockwise from east. */
export const getSectorAngle = (sector: number) => 230 + 20 * sector;

export function polarToPoint(degrees: number, radius: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: mapCenter.x + radius * Math.cos(angle), y: mapCenter.y - radius * Math.sin(angle) };
}

export const seatMarkerRadius = 21;
/** Returns the center of a seat marker, which at any `scale` reaches to the edge of the map. */
export const getSeatPosition = (sector: number, scale = 1) =>
  polarToPoint(getSectorAngle(sector), 498 - seatMarkerRadius * scale);

export const formatPoint = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Returns the SVG path of the part of `sector` between `innerRadius` and `outerRadius`. */
export function getSectorPath(sector: number, innerRadius: number, outerRadius: number) {
  const [startAngle, endAngle] = [getSectorAngle(sector) - 10, getSectorAngle(sector) + 10];
  const outerArc = `M${formatPoint(polarToPoint(startAngle, outerRadius))}A${outerRadius} ${outerRadius} 0 0 0 ${formatPoint(polarToPoint(endAngle, outerRadius))}`;
  return `${outerArc}L${formatPoint(polarToPoint(endAngle, innerRadius))}A${innerRadius} ${innerRadius} 0 0 1 ${formatPoint(polarToPoint(startAngle, innerRadius))}z`;
}

const toPoint = ([x = 0, y = 0]: number[]): Point => ({ x, y });
const resolveLocation = (locationId: string) => locations.get(locationId) ?? getTerritoryLocations(locationId)[0];

/** The distance from a stronghold's center up to the center of its nameplate, in map units. */
const nameplateOffset = 34;

/** The token and text sizes that keep the map legible at one zoom level. */
export interface MapSizing {
  /** The scale factor of tokens. */
  scale: number;
  /** The smallest font size, in map units. */
  minFontSize: number;
}

const minFontPixels = 10;
const tokenFontSize = 20;

/** Enlarges tokens and text as the map shrinks. They stop growing below 170 px, the smallest height of a phone's map. */
export function getMapSizing(pixelsPerUnit: number): MapSizing {
  const minFontSize = Math.min(59, Math.ceil(minFontPixels / pixelsPerUnit));
  const preferredScale = Math.round(Math.min(1.6, Math.max(0.7, 0.88 / pixelsPerUnit)) * 10) / 10;
  return { scale: Math.max(preferredScale, minFontSize / tokenFontSize), minFontSize };
}

/** Returns the strongholds' nameplates at their preferred positions, where they may overlap. */
export function getNameplates({ scale, minFontSize }: MapSizing) {
  const fontSize = Math.max(15, 14 * scale, minFontSize);
  const height = fontSize * 1.2;
  return [...territories.values()]
    .filter(({ terrain }) => terrain === "stronghold")
    .map((territory) => {
      const name = scale > 1.2 ? territory.name.replace(/ ?Sietch ?|Cave of /, "") : territory.name;
      const [x, y] = [territory.label.x, territory.label.y - nameplateOffset - (height - 20) / 2];
      return { land: territory, name, fontSize, x, y, width: fontSize * (0.6 + name.length * 0.52), height };
    });
}

/** Returns the position of stack `stackIndex` in a location or territory, clear of its label. */
export function getStackPosition(locationId: string, stackIndex = 0, scale = 1): Point | undefined {
  const territory = territories.get(getTerritoryId(locationId));
  // A stronghold is too narrow for a row of stacks, so they form a column below its nameplate.
  if (territory?.terrain === "stronghold") {
    return { x: territory.label.x, y: territory.label.y - nameplateOffset + 12 + (stackIndex + 0.55) * 29.5 * scale };
  }
  const positions = resolveLocation(locationId)?.stacks;
  const position = positions?.[stackIndex % positions.length];
  return position && toPoint(position);
}

/** Returns the position of spice and markers in a location or territory. */
export function getTokenPosition(locationId: string): Point | undefined {
  const territory = territories.get(getTerritoryId(locationId));
  if (territory?.terrain === "stronghold") return { x: territory.label.x + 46, y: territory.label.y + 10 };
  const position = resolveLocation(locationId)?.spice;
  return position ? toPoint(position) : getStackPosition(locationId, 1);
}

export interface Box extends Point {
  width: number;
  height: number;
  /** Whether collision resolution must leave this box in position and move the others. */
  isFixed?: boolean;
}
