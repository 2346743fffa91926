import "./art.css";
import { getFactionStyle } from "../data/factions";
import { FactionSymbol } from "./Emblem";

const dialValues = Array.from({ length: 21 }, (_, dialValue) => dialValue);
const degreesPerValue = 360 / dialValues.length;

export const formatHalves = (value: number) => (value % 1 ? `${Math.floor(value) || ""}½` : `${value}`);

/** A battle wheel set to `dial`. The value is hidden if `dial` is undefined. */
export function BattleWheel({ faction, dial, size = 110 }: { faction: string; dial?: number; size?: number }) {
  const { fill, contrastColor } = getFactionStyle(faction);
  return (
    <svg class="wheel" viewBox="-60 -60 120 120" width={size} height={size} aria-hidden="true">
      <circle r="58" fill="#241a20" stroke="#c99d55" stroke-width="3.5" />
      <path d="M-8.5-58h17L6-40H-6z" fill="#8a5a1e" />
      <g class="wheel-ring" style={{ rotate: `${-(dial ?? 0) * degreesPerValue}deg` }}>
        {dialValues.map((dialValue) => (
          <text key={dialValue} y="-45.5" transform={`rotate(${dialValue * degreesPerValue})`}>
            {dial === undefined ? "•" : dialValue}
          </text>
        ))}
      </g>
      <circle r="40" fill="none" stroke="#c99d55" stroke-width="5" stroke-dasharray="3 2.984" />
      <circle r="38.5" fill={fill} stroke="#ecca88" stroke-width="2" />
      <path d="M-37 8C-22-4-10 0 2 8s24 6 35-2A37.5 37.5 0 0 1-37 8" fill="#000" opacity="0.16" />
      <path d="M0-45l6 11H-6z" fill="#ecca88" />
      <text class="wheel-value" y="9" fill={contrastColor}>
        {dial === undefined ? "?" : formatHalves(dial)}
      </text>
      <FactionSymbol faction={faction} size={17} y={24} />
    </svg>
  );
}
