import { formatPoint, getSectorAngle, getSectorPath, planetRadius, polarToPoint } from "../board/geometry";
import type { AidProps } from "./slots";
import { formatChance, useOverview } from "./useAid";

const polarSinkRadius = 78;

/** Shades each sector by the chance that the next storm hits it. `scale` enlarges the labels on a small map. */
export function StormChances({ connection, scale }: AidProps & { scale: number }) {
  const { data: overview } = useOverview(connection);
  return (
    <g class="storm-chances">
      {overview?.storm
        .filter(({ hit }) => hit > 0)
        .map(({ sector, hit }) => (
          <g key={sector} data-sector={sector}>
            <path d={getSectorPath(sector, polarSinkRadius, planetRadius)} fill-opacity={0.08 + 0.3 * hit} />
            <text
              transform={`translate(${formatPoint(polarToPoint(getSectorAngle(sector), planetRadius - 26 * scale))}) scale(${scale})`}
            >
              {formatChance(hit)}
            </text>
          </g>
        ))}
    </g>
  );
}
