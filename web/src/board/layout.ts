import { getTerritoryId, territories } from "../data/catalog";
import {
  type Box,
  getNameplates,
  getSeatPosition,
  getStackPosition,
  getTokenPosition,
  type MapSizing,
  mapCenter,
  type Point,
  planetRadius,
  sectors,
} from "./geometry";
import { containsPoint, getInteriorPoints } from "./outline";
import { getTokenWidth, type Token, tokenHeight } from "./Tokens";

export interface Piece {
  /** The ID of a location, a territory or an off-map location. */
  locationId: string;
  token: Token;
}

interface PositionedPiece extends Piece, Box {
  key: string;
  /** The end of a connector line into the territory, set only if the piece was pushed outside it. */
  connectorEnd?: Point;
}

const isStack = ({ kind }: Token) => kind === "forces" || kind === "advisors" || kind === "no-field";
const isInStronghold = (locationId: string) => territories.get(getTerritoryId(locationId))?.terrain === "stronghold";

/** Returns the overlap of two boxes on each axis. They intersect if both values are positive. */
const getOverlapDepths = (a: Box, b: Box) => ({
  x: (a.width + b.width) / 2 - Math.abs(a.x - b.x),
  y: (a.height + b.height) / 2 - Math.abs(a.y - b.y),
});

export function getOverlapArea(a: Box, b: Box) {
  const { x, y } = getOverlapDepths(a, b);
  return Math.max(0, x) * Math.max(0, y);
}

/** The bounding boxes that pieces should avoid: near-horizontal labels, strongholds and possible seat markers. */
const printedBoxes: Box[] = [
  ...[...territories.values()].flatMap(({ terrain, label: { x, y, rotate, size, lines } }) => {
    if (terrain === "stronghold") return { x, y: y + 8, width: 90, height: 80 };
    const maxLineLength = Math.max(...lines.map((line) => line.length));
    return Math.abs(rotate) < 20 ? { x, y, width: maxLineLength * size * 0.5, height: lines.length * size } : [];
  }),
  ...sectors.map((sector) => ({ ...getSeatPosition(sector), width: 42, height: 42 })),
];

/** Returns the position in `locationId` that minimizes overlap, rim overhang and distance from `box`. */
function findBestPosition(box: Box, locationId: string, obstacles: Box[]): Point {
  const filterNearby = (boxes: Box[]) => boxes.filter(({ x, y }) => Math.hypot(x - box.x, y - box.y) < 200);
  const nearbyPieces = filterNearby(obstacles);
  const nearbyPrinted = isInStronghold(locationId) ? [] : filterNearby(printedBoxes);
  const getCost = ({ x, y }: Point) => {
    const candidateBox = { x, y, width: box.width, height: box.height };
    const sumOverlap = (boxes: Box[]) => boxes.reduce((sum, other) => sum + getOverlapArea(candidateBox, other), 0);
    const coveredArea = sumOverlap(nearbyPieces) + sumOverlap(nearbyPrinted) / 4;
    const rimOverhang = Math.hypot(Math.abs(x - mapCenter.x) + box.width / 3, Math.abs(y - mapCenter.y)) - planetRadius;
    return coveredArea + 10 * Math.max(0, rimOverhang) + Math.hypot(x - box.x, y - box.y);
  };
  let best = { position: box as Point, cost: getCost(box) };
  for (const position of best.cost ? getInteriorPoints(locationId) : []) {
    const candidateCost = getCost(position);
    if (candidateCost < best.cost) best = { position, cost: candidateCost };
  }
  return { x: best.position.x, y: best.position.y };
}

/** Moves overlapping `boxes` apart in place, each pair along the axis with the smaller overlap. */
function resolveOverlaps(boxes: Box[]) {
  let hasMoved = true;
  for (let iteration = 0; hasMoved && iteration < 80; iteration++) {
    hasMoved = false;
    for (const [i, a] of boxes.entries()) {
      for (const b of boxes.slice(i + 1)) {
        if (!getOverlapArea(a, b) || (a.isFixed && b.isFixed)) continue;
        const depth = getOverlapDepths(a, b);
        const axis = depth.x < depth.y ? "x" : "y";
        const displacement = (depth[axis] / (a.isFixed || b.isFixed ? 1 : 2) + 0.5) * (a[axis] <= b[axis] ? 1 : -1);
        if (!a.isFixed) a[axis] -= displacement;
        if (!b.isFixed) b[axis] += displacement;
        hasMoved = true;
      }
    }
  }
}

/** Returns the strongholds' nameplates, moved clear of each other. */
export function layOutNameplates(sizing: MapSizing) {
  const nameplates = getNameplates(sizing);
  // Extra height forces a horizontal separation, which keeps each nameplate above its own stronghold.
  const boxes = nameplates.map((nameplate) => ({ ...nameplate, height: nameplate.height * 4 }));
  resolveOverlaps(boxes);
  return nameplates.map((nameplate, index) => ({ ...nameplate, x: boxes[index]?.x ?? nameplate.x, isFixed: true }));
}

/** Positions the on-map `pieces` so that they overlap neither each other nor a nameplate. */
export function layOutPieces(pieces: Piece[], sizing: MapSizing): PositionedPiece[] {
  const { scale } = sizing;
  const countsByGroup = new Map<string, number>();
  const allocateIndex = (group: string) => {
    const index = countsByGroup.get(group) ?? 0;
    countsByGroup.set(group, index + 1);
    return index;
  };
  const isStrongholdStack = ({ locationId, token }: Piece) => isStack(token) && isInStronghold(locationId);
  const getLayoutOrder = (piece: Piece) => (isStrongholdStack(piece) ? 0 : isStack(piece.token) ? 2 : 1);
  const boxes: Box[] = layOutNameplates(sizing);
  const positionedPieces: PositionedPiece[] = [];
  for (const piece of pieces.toSorted((a, b) => getLayoutOrder(a) - getLayoutOrder(b))) {
    const { locationId, token } = piece;
    const position = isStack(token)
      ? getStackPosition(locationId, allocateIndex(locationId), scale)
      : getTokenPosition(locationId);
    if (!position) continue;
    const keyPrefix = `${locationId} ${token.kind} ${"faction" in token ? token.faction : ""}`;
    const size = { width: (getTokenWidth(token) + 2) * scale, height: (tokenHeight + 1) * scale };
    const initialPosition = isStrongholdStack(piece)
      ? position
      : findBestPosition({ ...position, ...size }, locationId, boxes);
    const box = {
      ...piece,
      ...initialPosition,
      ...size,
      key: `${keyPrefix} ${allocateIndex(keyPrefix)}`,
      connectorEnd: initialPosition,
    };
    boxes.push(box);
    positionedPieces.push(box);
  }
  resolveOverlaps(boxes);
  return positionedPieces.map((box) =>
    isStrongholdStack(box) || containsPoint(getTerritoryId(box.locationId), box)
      ? { ...box, connectorEnd: undefined }
      : box,
  );
}

/** Positions each loss number at its stack, moved clear of the other numbers. */
export function layOutLosses<Loss extends { locationId: string }>(losses: Loss[], scale: number) {
  const boxes = losses.flatMap((loss) => {
    const position = getStackPosition(loss.locationId, 0, scale);
    return position ? [{ ...loss, ...position, width: 56 * scale, height: 30 * scale }] : [];
  });
  resolveOverlaps(boxes);
  return boxes;
}
