import { FactionSymbol } from "../art/Emblem";
import { Glyph, SpiceSymbol } from "../art/Icon";
import { getFactionStyle } from "../data/factions";

/** The display data of a force stack, spice pile or marker on the board. */
export type Token =
  | { kind: "forces"; faction: string; forces: number; elite: number }
  | { kind: "advisors"; faction: string; forces: number }
  | { kind: "no-field"; faction: string; value?: number }
  | { kind: "spice" | "foreseen"; amount: number }
  | { kind: "ambassador"; faction: string }
  | { kind: "terror" | "discovery" | "aftermath"; id?: string }
  | { kind: "site"; id: string };

export const tokenHeight = 28;

const getDigitsWidth = (count: number) => 12 * `${count}`.length;

export function getTokenWidth(token: Token): number {
  switch (token.kind) {
    case "forces":
      return (
        34 + (token.forces ? getDigitsWidth(token.forces) : 0) + (token.elite ? 14 + getDigitsWidth(token.elite) : 0)
      );
    case "advisors":
      return 34 + getDigitsWidth(token.forces);
    case "spice":
    case "foreseen":
      return 32 + getDigitsWidth(token.amount);
    case "no-field":
      return 46;
    default:
      return 30;
  }
}

function TokenBackground({
  width,
  ...rectAttributes
}: {
  width: number;
  fill: string;
  stroke?: string;
  class?: string;
  rx?: number;
}) {
  const box = { x: -width / 2, y: -13, width, height: 26, rx: rectAttributes.rx ?? 13 };
  return (
    <>
      <rect {...box} y={-10} fill="#1c0d05" opacity="0.55" />
      <rect {...box} stroke="#fff8ec" stroke-width="1.5" {...rectAttributes} />
      <rect {...box} x={box.x + 3} y={-11} width={width - 6} height={11} rx={box.rx * 0.6} fill="#fff" opacity="0.13" />
    </>
  );
}

const starPath = "M0-7l2 4.6 5 .5-3.8 3.3 1.1 5L0 3.8l-4.3 2.6 1.1-5L-7-1.9l5-.5z";
const markerStyles = {
  terror: { fill: getFactionStyle("moritani").fill, glyph: "skull" },
  discovery: { fill: "#5b4a33", glyph: "unknown" },
  aftermath: { fill: "#8c1d12", glyph: "family-atomics" },
  site: { fill: "#4b2946", glyph: "stronghold" },
};

/** Draws `token` centered on the SVG origin. */
export function TokenGraphic({ token }: { token: Token }) {
  const width = getTokenWidth(token);
  const left = -width / 2;
  const renderCount = (text: number | string, fill: string, x = left + 26) => (
    <text class="count" x={x} y="7" fill={fill}>
      {text}
    </text>
  );
  switch (token.kind) {
    case "forces": {
      const { fill, contrastColor } = getFactionStyle(token.faction);
      const eliteX = left + 33 + (token.forces ? getDigitsWidth(token.forces) : 0);
      return (
        <>
          <TokenBackground width={width} fill={fill} />
          <FactionSymbol faction={token.faction} size={18} x={left + 14} />
          {token.forces > 0 && renderCount(token.forces, contrastColor)}
          {token.elite > 0 && <path d={starPath} fill={contrastColor} transform={`translate(${eliteX})`} />}
          {token.elite > 0 && renderCount(token.elite, contrastColor, eliteX + 7)}
        </>
      );
    }
    case "advisors": {
      const { fill } = getFactionStyle(token.faction);
      return (
        <>
          <TokenBackground width={width} fill="#eef1ff" stroke={fill} class="dashed" />
          <FactionSymbol faction={token.faction} size={18} x={left + 14} fill={fill} />
          {renderCount(token.forces, fill)}
        </>
      );
    }
    case "no-field":
      return (
        <>
          <TokenBackground width={width} fill="#39404f" class="dashed" rx={4} />
          <FactionSymbol faction={token.faction} size={18} x={left + 14} fill="#fff" />
          {renderCount(token.value ?? "?", "#fff")}
        </>
      );
    case "spice":
      return (
        <>
          <TokenBackground width={width} fill="#3a1707" stroke="#ff9447" rx={5} />
          <g transform={`translate(${left + 13}) scale(0.85)`}>
            <SpiceSymbol />
          </g>
          {renderCount(token.amount, "#ffd9a8", left + 25)}
        </>
      );
    case "foreseen":
      return (
        <>
          <TokenBackground width={width} fill="#1f3850" stroke="#aedcff" class="dashed" rx={5} />
          <g transform={`translate(${left + 14})`} style={{ color: "#aedcff" }}>
            <Glyph name="eye" size={19} strokeWidth={2.2} />
          </g>
          {renderCount(token.amount, "#aedcff", left + 25)}
        </>
      );
    case "ambassador":
      return (
        <>
          <path
            d="M-14-14h28V8L0 17-14 8z"
            fill={getFactionStyle(token.faction).fill}
            stroke={getFactionStyle("ecaz").textColor}
            stroke-width="3"
          />
          <FactionSymbol faction={token.faction} size={19} y={-1} />
        </>
      );
    default:
      return (
        <g style={{ color: "#fff8ec" }}>
          <path
            d="M0-16l14 8V8L0 16-14 8V-8z"
            fill={markerStyles[token.kind].fill}
            stroke="#f0c477"
            stroke-width="1.5"
          />
          <Glyph name={markerStyles[token.kind].glyph} size={18} strokeWidth={2.2} />
        </g>
      );
  }
}

/** Draws `token` as an inline icon, for text and lists. */
export function InlineToken({ token }: { token: Token }) {
  const width = getTokenWidth(token) + 4;
  return (
    <svg class="icon" viewBox={`${-width / 2} -17 ${width} 36`} width={width * 0.75} height="27" aria-hidden="true">
      <TokenGraphic token={token} />
    </svg>
  );
}
