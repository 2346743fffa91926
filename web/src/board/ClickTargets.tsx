import { useMemo } from "preact/hooks";
import { getDisplayName, locations, territories } from "../data/catalog";
import { formatPoint, getStackPosition, type Point } from "./geometry";
import { getOutlinePath } from "./outline";

/** A request to select a location or territory on the board. */
export interface LocationPicker {
  /** The IDs that are valid selections. */
  legalIds: string[];
  /** The IDs selected so far, in order. */
  selectedIds: string[];
  /** Whether arrows connect the selected locations. */
  showsRoute: boolean;
  /** Called for every click, also on an illegal location, so that the caller can show the refusal. */
  onPick: (locationId: string) => void;
}

const planetPath = "M500 44a456 456 0 1 0 .1 0z";

export function RouteArrow({ from, to }: { from: Point; to: Point }) {
  const controlPoint = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.2,
    y: (from.y + to.y) / 2 - (to.x - from.x) * 0.2,
  };
  const path = `M${formatPoint(from)}Q${formatPoint(controlPoint)} ${formatPoint(to)}`;
  return (
    <g class="route">
      <path d={path} stroke="#0b2c4a" stroke-width="12" />
      <path d={path} stroke="#fff" stroke-width="7" marker-end="url(#arrowhead)" />
    </g>
  );
}

/** With more highlighted locations, outlines would obscure the map, so only the dimming is drawn. */
const maxOutlinedLocations = 14;

/** Renders the clickable, focusable areas of the map. During a selection, illegal locations are dimmed. */
export function ClickTargets({ picker }: { picker?: LocationPicker }) {
  return useMemo(() => <TargetPaths picker={picker} />, [picker]);
}

function TargetPaths({ picker }: { picker?: LocationPicker }) {
  const highlightedIds = [...new Set([...(picker?.legalIds ?? []), ...(picker?.selectedIds ?? [])])].filter(
    getOutlinePath,
  );
  const routePoints = (picker?.showsRoute ? picker.selectedIds : []).flatMap(
    (locationId) => getStackPosition(locationId) ?? [],
  );
  const renderTarget = (locationId: string, className: string, isFocusable: boolean) => (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <path
      key={locationId}
      class={className}
      d={getOutlinePath(locationId)}
      data-place={locationId}
      role="button"
      tabindex={isFocusable ? 0 : -1}
    >
      <title>{getDisplayName(locationId)}</title>
    </path>
  );
  return (
    <g class={highlightedIds.length > maxOutlinedLocations ? "targets" : "targets few"}>
      <marker id="arrowhead" viewBox="-1 -1 13 12" refX="6" refY="5" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0l10 5-10 5z" fill="#fff" stroke="#0b2c4a" />
      </marker>
      {picker?.legalIds.some(getOutlinePath) && (
        <path class="dimmed" d={planetPath + highlightedIds.map(getOutlinePath).join("")} />
      )}
      {picker?.legalIds.length
        ? [...locations.keys()]
            .filter((locationId) => !highlightedIds.includes(locationId))
            .map((locationId) => renderTarget(locationId, "place", false))
        : [...territories.keys()].map((locationId) => renderTarget(locationId, "place", true))}
      {highlightedIds.map((locationId) =>
        renderTarget(locationId, picker?.selectedIds.includes(locationId) ? "place chosen" : "place legal", true),
      )}
      <path class="chosen-outline" d={picker?.selectedIds.map(getOutlinePath).join("")} />
      {routePoints.slice(1).map((to, i) => (
        <RouteArrow key={i} from={routePoints[i] ?? to} to={to} />
      ))}
    </g>
  );
}
