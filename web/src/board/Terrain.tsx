import "./board.css";
import { territories } from "../data/catalog";
import { formatPoint, getSectorAngle, getSectorPath, planetRadius, polarToPoint, sectors } from "./geometry";
import { duneTexture, rockTexture } from "./textures";

const allTerritories = [...territories.values()];
const filterByTerrain = (terrainType: string) =>
  allTerritories.filter((territory) => territory.terrain === terrainType);
const getTerrainPath = (terrainType: string) =>
  filterByTerrain(terrainType).reduce((path, territory) => path + territory.path, "");
const sandColors = ["#ecca8c", "#e4ba78", "#f2d8a2", "#dfb06e", "#e9c283"];

function TerrainDefs() {
  return (
    <defs>
      <radialGradient id="halo">
        <stop offset="0.86" stop-color="#f0a050" stop-opacity="0.3" />
        <stop offset="1" stop-color="#f0a050" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="globe" fx="0.42" fy="0.38">
        <stop offset="0" stop-color="#fff6dd" stop-opacity="0.25" />
        <stop offset="0.62" stop-color="#e08a3c" stop-opacity="0" />
        <stop offset="0.9" stop-color="#b4501e" stop-opacity="0.17" />
        <stop offset="1" stop-color="#6d2410" stop-opacity="0.42" />
      </radialGradient>
      <radialGradient id="ice">
        <stop offset="0.4" stop-color="#fbfaf3" />
        <stop offset="1" stop-color="#bfdbe0" />
      </radialGradient>
      <linearGradient id="keep" x2="0.3" y2="1">
        <stop stop-color="#7d3a4c" />
        <stop offset="1" stop-color="#3d1f3e" />
      </linearGradient>
      <radialGradient id="dust" gradientUnits="userSpaceOnUse" cx="500" cy="500" r={planetRadius}>
        <stop offset="0.15" stop-color="#c8431c" stop-opacity="0.4" />
        <stop offset="1" stop-color="#8f1a10" stop-opacity="0.62" />
      </radialGradient>
      <clipPath id="planet">
        <circle cx="500" cy="500" r={planetRadius} />
      </clipPath>
      <clipPath id="rock">
        <path d={getTerrainPath("rock")} />
      </clipPath>
    </defs>
  );
}

/** The printed board without its text. It is a constant virtual node, so Preact never diffs it. */
export const terrainLayer = (
  <svg class="terrain" viewBox="0 0 1000 1000" aria-hidden="true">
    <TerrainDefs />
    <circle cx="500" cy="500" r="545" fill="url(#halo)" />
    <circle cx="500" cy="500" r="484" fill="#1b1521" stroke="#a67f46" stroke-width="1.5" />
    {sectors.map((sector) => (
      <path
        key={sector}
        d={getSectorPath(sector, planetRadius, 484)}
        fill={sector % 2 ? "#2c2232" : "none"}
        stroke="#a67f4666"
      />
    ))}
    {filterByTerrain("sand").map((territory, i) => (
      <path key={territory.id} d={territory.path} fill={sandColors[i % sandColors.length]} />
    ))}
    <g clip-path="url(#planet)">
      <path d={duneTexture.highlightPath} fill="#fff3cf" opacity="0.4" />
      <path d={duneTexture.shadowPath} fill="#b4682a" opacity="0.22" />
      <path d={getTerrainPath("sand")} fill="none" stroke="#b9722f" stroke-width="7" stroke-opacity="0.16" />
      <path d={getTerrainPath("sand")} fill="none" stroke="#74431c" stroke-width="1.8" />
      <path d={getTerrainPath("rock")} fill="#5a2a10" opacity="0.3" transform="translate(6 9)" />
      <path d={getTerrainPath("rock")} fill="#4b2818" transform="translate(1.5 3.5)" />
    </g>
    <g clip-path="url(#rock)" fill="none" stroke-linejoin="round">
      <path d={getTerrainPath("rock")} fill="#96613f" />
      <path d={rockTexture.highlightPath} fill="#e2b07c" opacity="0.4" />
      <path d={rockTexture.shadowPath} fill="#3d1f12" opacity="0.3" />
      <path d={getTerrainPath("rock")} stroke="#4e2a19" stroke-width="22" stroke-opacity="0.16" />
      <path
        d={getTerrainPath("rock")}
        stroke="#e9bd8a"
        stroke-width="3"
        stroke-opacity="0.55"
        transform="translate(1.5 2.5)"
      />
    </g>
    <path d={getTerrainPath("rock")} fill="none" stroke="#3a1e0f" stroke-width="1.8" />
    <circle cx="500" cy="500" r={planetRadius} fill="url(#globe)" stroke="#d9ad63" stroke-width="2.5" />
    <path
      class="sector-lines"
      d={sectors
        .map((sector) => `M500 500L${formatPoint(polarToPoint(getSectorAngle(sector) + 10, planetRadius))}`)
        .join("")}
    />
    <path d={getTerrainPath("sink")} fill="none" stroke="#f4fbff" stroke-width="14" stroke-opacity="0.35" />
    <path d={getTerrainPath("sink")} fill="url(#ice)" stroke="#5f7f88" stroke-width="2" />
    <path d={getTerrainPath("stronghold")} fill="#2a1208" opacity="0.4" transform="translate(3 5)" />
    {filterByTerrain("stronghold").map(({ id, path }) => (
      <path key={id} d={path} fill="url(#keep)" stroke="#2a1420" stroke-width="7" />
    ))}
    <path d={getTerrainPath("stronghold")} fill="none" stroke="#f0c477" stroke-width="2" />
  </svg>
);
