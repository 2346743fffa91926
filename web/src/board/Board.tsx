import "./board.css";
import type { ComponentChildren } from "preact";
import { FactionSymbol } from "../art/Emblem";
import { Glyph, Icon } from "../art/Icon";
import { territories } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import { type BoardEffect, BoardEffects } from "./BoardEffects";
import { ClickTargets, type LocationPicker } from "./ClickTargets";
import { formatPoint, getMapSizing, getSeatPosition, seatMarkerRadius } from "./geometry";
import { MapMarkLayer } from "./MapMarkLayer";
import { MapText } from "./MapText";
import { OffMapLocations } from "./OffMapLocations";
import { getOutlinePath } from "./outline";
import { type Piece, Pieces } from "./Pieces";
import { Storm, StormForecast } from "./Storm";
import { Strongholds } from "./Strongholds";
import { terrainLayer } from "./Terrain";
import { usePanZoom } from "./usePanZoom";

interface BoardProps {
  stormSector: number;
  /** The sectors that the next storm will enter, if the viewer knows them. */
  forecastSectors?: number[];
  seats: { faction: string; sector: number; active: boolean }[];
  pieces: Piece[];
  /** The IDs of the locations that are not on the printed map: homeworlds and sites. */
  offMapLocationIds: string[];
  /** The IDs of the homeworlds with a high population. */
  highPopulationHomeworlds?: string[];
  isShieldWallDestroyed?: boolean;
  /** The IDs of the territories that count for victory. Those that are not strongholds are outlined. */
  victoryTerritories?: string[];
  /** The territory of the battle being fought. */
  battleTerritory?: string;
  /** The IDs of the territories to highlight. */
  highlightedTerritories?: string[];
  /** A territory to zoom to, for as long as it is set. */
  focusedTerritory?: string;
  /** Draws SVG over the pieces, whose scale it receives. */
  renderOverlay?: (scale: number) => ComponentChildren;
  effects: BoardEffect[];
  picker?: LocationPicker;
  onInspect: (place: string) => void;
  /** An overlay that panning and zooming do not affect. */
  children?: ComponentChildren;
}

/** A larger seat marker would cover its sector's number. */
const maxSeatScale = 1.5;

export function Board(props: BoardProps) {
  const {
    frame: viewportRef,
    world: contentRef,
    pixels: pixelsPerUnit,
    zoomed: isZoomed,
    zoomBy,
    fit: resetZoom,
    onKeyDown,
  } = usePanZoom(territories.get(props.focusedTerritory ?? "")?.label);
  const sizing = getMapSizing(pixelsPerUnit.value);
  const seatScale = Math.min(maxSeatScale, Math.max(1, sizing.scale));

  /** A click on a piece or nameplate selects its location, even outside the location's outline. */
  function handleClick({ target }: Event) {
    const dataset = (target as Element).closest<HTMLElement>("[data-place], [data-at]")?.dataset;
    const locationId = dataset?.place ?? dataset?.at;
    if (locationId) (props.picker?.legalIds.length ? props.picker.onPick : props.onInspect)(locationId);
  }

  function handleKeyDown(event: KeyboardEvent) {
    if (!(event.target instanceof SVGElement) || (event.key !== "Enter" && event.key !== " ")) return onKeyDown(event);
    // Prevents the same key press from activating a button in the dialog that it opens.
    event.preventDefault();
    handleClick(event);
  }

  return (
    <section class="board" aria-label="Board" onClick={handleClick} onKeyDown={handleKeyDown}>
      <div class="board-frame" ref={viewportRef}>
        <div class="board-world" ref={contentRef}>
          <div class="board-print">
            {terrainLayer}
            <MapText sizing={sizing} seatSectors={props.seats.map(({ sector }) => sector)} />
          </div>
          <svg class="board-state" viewBox="0 0 1000 1000">
            <title>Map of Arrakis</title>
            {props.isShieldWallDestroyed && (
              <g class="rubble">
                <path d={getOutlinePath("shield-wall")} />
                <g transform="translate(660 360)">
                  <Glyph name="family-atomics" size={34} />
                </g>
              </g>
            )}
            {props.victoryTerritories
              ?.filter((id) => territories.get(id)?.terrain === "rock")
              .map((id) => (
                <path key={id} class="victory-territory" d={getOutlinePath(id)} />
              ))}
            <StormForecast sectors={props.forecastSectors ?? []} />
            <Storm sector={props.stormSector} />
            {props.battleTerritory && <path class="battlefield" d={getOutlinePath(props.battleTerritory)} />}
            {props.seats.map(({ faction, sector, active }) => (
              <g
                key={faction}
                class={active ? "seat active" : "seat"}
                transform={`translate(${formatPoint(getSeatPosition(sector, seatScale))}) scale(${seatScale})`}
              >
                <circle r={seatMarkerRadius} fill={getFactionStyle(faction).fill} />
                <FactionSymbol faction={faction} size={27} />
              </g>
            ))}
            <ClickTargets picker={props.picker} />
            {props.highlightedTerritories?.map((id) => (
              <path key={id} class="spotlit" d={getOutlinePath(id)} />
            ))}
            <Strongholds pieces={props.pieces} sizing={sizing} />
            <Pieces pieces={props.pieces} sizing={sizing} />
            <MapMarkLayer scale={sizing.scale} />
            {props.renderOverlay?.(sizing.scale)}
            <BoardEffects effects={props.effects} scale={sizing.scale} />
          </svg>
        </div>
        {props.children}
      </div>
      <div class="board-zoom" data-zoomed={isZoomed.value}>
        <button type="button" class="btn" aria-label="Zoom in" data-repeatable onClick={() => zoomBy(1.5)}>
          <Icon name="plus" />
        </button>
        <button type="button" class="btn" aria-label="Zoom out" data-repeatable onClick={() => zoomBy(1 / 1.5)}>
          <Icon name="minus" />
        </button>
        <button type="button" class="btn" aria-label="Show the whole map" onClick={resetZoom}>
          <Icon name="fit" />
        </button>
      </div>
      <OffMapLocations
        locationIds={props.offMapLocationIds}
        highPopulationHomeworlds={props.highPopulationHomeworlds}
        pieces={props.pieces}
        picker={props.picker}
      />
    </section>
  );
}
