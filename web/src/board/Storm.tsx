import { useRef } from "preact/hooks";
import { Glyph } from "../art/Icon";
import { formatPoint, getSectorAngle, getSectorPath, planetRadius, polarToPoint } from "./geometry";

/** The SVG path of the wind curls, whose size increases with the radius. */
const gustsPath = Array.from({ length: 13 }, (_, i) => {
  const radius = 120 + i * 26;
  const startAngle = getSectorAngle(1) - 8.5 + ((i * 5) % 8);
  const curlRadius = 2.5 + i * 0.45;
  const curvePath = `M${formatPoint(polarToPoint(startAngle, radius))}Q${formatPoint(polarToPoint(startAngle + 4, radius + 7))} ${formatPoint(polarToPoint(startAngle + 8, radius + 2))}`;
  return `${curvePath}a${curlRadius} ${curlRadius} 0 1 0 ${-curlRadius} ${-curlRadius * 1.4}`;
}).join("");

/** The storm, drawn in sector 1 and rotated to `sector`. It always rotates counterclockwise, also from 18 to 1. */
export function Storm({ sector }: { sector: number }) {
  const sectorsMoved = useRef(sector - 1);
  sectorsMoved.current += (((sector - 1 - sectorsMoved.current) % 18) + 18) % 18;
  return (
    <g class="storm" style={{ rotate: `${-20 * sectorsMoved.current}deg` }}>
      <path class="storm-cloud" d={getSectorPath(1, 78, planetRadius)} />
      <path class="storm-gusts" d={gustsPath} />
      <path class="storm-rim" d={getSectorPath(1, planetRadius, 486)} />
      <g transform={`translate(${formatPoint(polarToPoint(getSectorAngle(1), 471))}) rotate(20)`}>
        <g transform="translate(-50 -3)">
          <Glyph name="storm" size={22} strokeWidth={2.4} />
        </g>
        <path d="M46-10l8 6-7 8M56-11l8 6-7 8" fill="none" stroke="currentColor" stroke-width="2.5" />
      </g>
    </g>
  );
}

/** Marks on the rim the sectors that the next storm will enter. */
export function StormForecast({ sectors }: { sectors: number[] }) {
  const sectorPaths = sectors.map((sector) => getSectorPath(sector, planetRadius, 486));
  return <path class="forecast" d={sectorPaths.join("")} />;
}
