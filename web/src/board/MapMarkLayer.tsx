import "./mapMarks.css";
import { StormChancesSlot, showsStormChances } from "../aids/slots";
import { FactionSymbol } from "../art/Emblem";
import { getDisplayName, territories } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import { RouteArrow } from "./ClickTargets";
import { formatPoint, mapCenter } from "./geometry";
import { shownMarks } from "./mapMarks";
import { getOutlinePath } from "./outline";

const getCenter = (territoryId: string) => territories.get(territoryId)?.label ?? mapCenter;

/** Draws what lies over the pieces: the storm's chances, and the chat's pings and arrows with their senders' emblems. */
export function MapMarkLayer({ scale }: { scale: number }) {
  return (
    <g class="map-marks">
      {showsStormChances.value && <StormChancesSlot scale={scale} />}
      {shownMarks.value.map(({ messageIndex, at, from, senderName, faction = "" }) => (
        <g key={messageIndex} class="map-mark">
          <title>{`${senderName} points ${from ? `from ${getDisplayName(from)} ` : ""}to ${getDisplayName(at)}`}</title>
          <path class="map-mark-outline" d={getOutlinePath(at)} />
          {from && <RouteArrow from={getCenter(from)} to={getCenter(at)} />}
          <g transform={`translate(${formatPoint(getCenter(from ?? at))}) scale(${scale})`}>
            {!from && <circle class="map-mark-ring" r="30" />}
            <circle r="15" fill={getFactionStyle(faction).fill} stroke="#fff" stroke-width="3" />
            {faction && <FactionSymbol faction={faction} size={20} />}
          </g>
        </g>
      ))}
    </g>
  );
}
