import { useMemo } from "preact/hooks";
import { listSpiceBlows } from "../data/catalog";
import {
  formatPoint,
  getSectorAngle,
  getTokenPosition,
  type MapSizing,
  mapCenter,
  polarToPoint,
  sectors,
} from "./geometry";
import { getLineOffset, layOutLabels } from "./labels";

const spiceBlowFontSize = 13;
/** Above this scale factor a spice blow's amount would cover the labels, so only its marker is drawn. */
const maxSpiceBlowScale = 1.6;
/** Above this font size the map is a thumbnail, which has room only for tokens and nameplates. */
const maxFontSize = 46;

function SectorNumber({ sector, hasSeat, fontSize }: { sector: number; hasSeat: boolean; fontSize: number }) {
  const { x, y } = polarToPoint(getSectorAngle(sector) + (hasSeat ? 6 : 0), 470);
  return (
    <text class="sector-number" x={x} y={y} dy="0.35em" font-size={fontSize}>
      {sector}
    </text>
  );
}

/** The text printed on the board: sector numbers, spice blow amounts and territory labels. */
export function MapText({ sizing, seatSectors = [] }: { sizing: MapSizing; seatSectors?: number[] }) {
  const { scale, minFontSize } = sizing;
  const spiceBlowScale = Math.max(1, minFontSize / spiceBlowFontSize);
  const showsAmounts = spiceBlowScale <= maxSpiceBlowScale;
  return useMemo(
    () =>
      minFontSize <= maxFontSize && (
        <svg class="map-text" viewBox="0 0 1000 1000" aria-hidden="true">
          {sectors.map((sector) => (
            <SectorNumber
              key={sector}
              sector={sector}
              hasSeat={seatSectors.includes(sector)}
              fontSize={Math.max(17, minFontSize)}
            />
          ))}
          {listSpiceBlows().map(({ location, amount }) => (
            <g
              key={location}
              class="blow"
              transform={`translate(${formatPoint(getTokenPosition(location) ?? mapCenter)}) scale(${showsAmounts ? spiceBlowScale : 1})`}
            >
              <path d="M0-13L13 0 0 13-13 0z" />
              {showsAmounts && (
                <text y="4.5" font-size={spiceBlowFontSize}>
                  {amount}
                </text>
              )}
            </g>
          ))}
          {layOutLabels(sizing).map((label) => (
            <g
              key={label.id}
              class={`label ${label.terrain}`}
              transform={`translate(${formatPoint(label)}) rotate(${label.rotate})`}
              font-size={label.size}
            >
              {label.lines.map((line, lineIndex) => (
                <text key={line} y={`${0.35 + getLineOffset(label, lineIndex)}em`}>
                  {line}
                </text>
              ))}
            </g>
          ))}
        </svg>
      ),
    [scale, minFontSize, `${seatSectors}`],
  );
}
