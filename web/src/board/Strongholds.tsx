import { getTerritoryId } from "../data/catalog";
import type { MapSizing } from "./geometry";
import { layOutNameplates, type Piece } from "./layout";

const citySkylinePath = "M-22 0v-8h5v-5h5v7h4v-11l4-7 4 7v9h3c0-9 11-9 11 0h3v-4h5V0z";
const sietchSkylinePath = "M-21 0l8-13 4 4 8-13 8 11 4-3L21 0H4c0-11-9-11-9 0z";

/** Renders each stronghold's nameplate, scaled like the tokens, and a skyline if the stronghold is empty. */
export function Strongholds({ pieces, sizing }: { pieces: Piece[]; sizing: MapSizing }) {
  return (
    <g class="strongholds">
      {layOutNameplates(sizing).map(({ land: territory, name, fontSize, x, y, width, height }) => (
        <g key={territory.id} data-at={territory.id}>
          {!pieces.some(({ locationId }) => getTerritoryId(locationId) === territory.id) && (
            <path
              d={territory.shieldWall ? citySkylinePath : sietchSkylinePath}
              transform={`translate(${x} ${territory.label.y + 16}) scale(1.35)`}
            />
          )}
          <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={height / 4} />
          <text x={x} y={y + fontSize * 0.34} font-size={fontSize}>
            {name}
          </text>
        </g>
      ))}
    </g>
  );
}
