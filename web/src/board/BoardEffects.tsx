import "./effects.css";
import { FactionSymbol } from "../art/Emblem";
import { Glyph } from "../art/Icon";
import { WormGraphic } from "../art/Worm";
import { getFactionStyle } from "../data/factions";
import { formatPoint, getStackPosition, getTokenPosition, mapCenter, type Point } from "./geometry";
import { layOutLosses } from "./layout";

/** A short animation over the board. It plays once, when it first appears in the list. */
export type BoardEffect = { id: string; locationId: string } & (
  | { kind: "travel"; faction: string; from?: string }
  | { kind: "loss"; faction: string; amount: number }
  | { kind: "worm" | "blast" | "blow" }
);

type LossEffect = Extract<BoardEffect, { kind: "loss" }>;

/** Returns the start point of a shipment's animation, above `destination`. */
const getShipmentOrigin = (destination: Point): Point => ({
  x: destination.x + (destination.x - mapCenter.x) * 0.6,
  y: destination.y - 320,
});

function WormAnimation() {
  return (
    <>
      <ellipse class="fx-ring sand" rx="110" ry="48" />
      <g class="fx-worm">
        <WormGraphic />
      </g>
    </>
  );
}

function EffectAnimation({ effect, scale }: { effect: Exclude<BoardEffect, LossEffect>; scale: number }) {
  const destination =
    effect.kind === "blow" ? getTokenPosition(effect.locationId) : getStackPosition(effect.locationId, 0, scale);
  if (!destination) return null;
  if (effect.kind === "travel") {
    const from = getStackPosition(effect.from ?? "", 0, scale) ?? getShipmentOrigin(destination);
    const path = `M${formatPoint(from)}L${formatPoint(destination)}`;
    return (
      <>
        <path class="fx-trail" d={path} stroke={getFactionStyle(effect.faction).fill} />
        <g class="fx-travel" style={{ offsetPath: `path("${path}")` }}>
          <circle r={15 * scale} fill={getFactionStyle(effect.faction).fill} stroke="#fff8ec" stroke-width="2" />
          <FactionSymbol faction={effect.faction} size={20 * scale} />
        </g>
      </>
    );
  }
  return (
    <g transform={`translate(${formatPoint(destination)})`}>
      {effect.kind === "worm" ? <WormAnimation /> : <circle class={`fx-ring ${effect.kind}`} r="70" />}
      {effect.kind === "blast" && (
        <g class="fx-worm">
          <Glyph name="battle" size={60} strokeWidth={2} />
        </g>
      )}
    </g>
  );
}

export function BoardEffects({ effects, scale }: { effects: BoardEffect[]; scale: number }) {
  return (
    <g class="effects">
      {effects.map(
        (effect) => effect.kind !== "loss" && <EffectAnimation key={effect.id} effect={effect} scale={scale} />,
      )}
      {layOutLosses(
        effects.filter((effect) => effect.kind === "loss"),
        scale,
      ).map((loss) => (
        <g key={loss.id} transform={`translate(${formatPoint(loss)}) scale(${scale})`}>
          <text class="fx-loss" fill={getFactionStyle(loss.faction).textColor}>
            −{loss.amount}
          </text>
        </g>
      ))}
    </g>
  );
}
