import type { GameEvent, Mistake, View } from "../api/types";
import { formatPoint, getSeatPosition, getStackPosition, type Point } from "../board/geometry";
import { getOutlinePath } from "../board/outline";
import { formatPlainText } from "../words/format";

/** The distance between an arrow's tip and its destination, which leaves the pieces there visible. */
const tipGap = 18;

function Arrow({ from, to, scale }: { from: Point; to: Point; scale: number }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - tipGap;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const headLength = 24 * scale;
  const shaft = `M0 0H${Math.max(0, length - headLength)}`;
  return (
    <g transform={`translate(${formatPoint(from)}) rotate(${angle})`}>
      <path class="shaft-outline" d={shaft} />
      <path class="shaft" d={shaft} />
      <path class="head" d={`M${length} 0l${-headLength} ${-headLength / 2}v${headLength}z`} />
    </g>
  );
}

interface MoveMarkProps {
  kind: "played" | "better";
  description: GameEvent;
  /** The origin of a shipment from off the map. */
  seatPosition: Point;
  scale: number;
}

function MoveMark({ kind, description, seatPosition, scale }: MoveMarkProps) {
  const { from, to, territory } = description;
  const origin = (from && getStackPosition(from)) || seatPosition;
  const destination = to && (getStackPosition(to) ?? seatPosition);
  return (
    <g class={`move-mark ${kind}-move`}>
      <title>{`${kind === "better" ? "Better" : "Played"}: ${formatPlainText(description.text, description)}`}</title>
      <path class="area" d={getOutlinePath(to ?? territory ?? "")} />
      {destination && destination !== origin && <Arrow from={origin} to={destination} scale={scale} />}
    </g>
  );
}

/** Draws the move that was played, dashed, and the better move, solid, on the map. */
export function MistakeOverlay({ mistake, view, scale }: { mistake: Mistake; view: View; scale: number }) {
  const seatPosition = getSeatPosition(view.factions[mistake.faction]?.seat ?? 1);
  return (
    <>
      <MoveMark kind="played" description={mistake.played.description} seatPosition={seatPosition} scale={scale} />
      <MoveMark kind="better" description={mistake.better.description} seatPosition={seatPosition} scale={scale} />
    </>
  );
}
