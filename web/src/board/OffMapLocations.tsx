import "./offMapLocations.css";
import { getDisplayName, homeworlds } from "../data/catalog";
import { getFactionColorVariables } from "../data/factions";
import type { LocationPicker } from "./ClickTargets";
import { describeToken, type Piece } from "./Pieces";
import { InlineToken } from "./Tokens";

interface OffMapLocationsProps {
  locationIds: string[];
  highPopulationHomeworlds?: string[];
  pieces: Piece[];
  picker?: LocationPicker;
}

/** Renders the homeworlds, the Hidden Mobile Stronghold and discovered locations, each with its tokens. */
export function OffMapLocations({ locationIds, highPopulationHomeworlds, pieces, picker }: OffMapLocationsProps) {
  if (!locationIds.length) return null;
  return (
    <div class="elsewhere">
      {locationIds.map((locationId) => {
        const homeworld = homeworlds.get(locationId);
        const tokens = pieces.filter((piece) => piece.locationId === locationId).map(({ token }) => token);
        const populationLabel = highPopulationHomeworlds?.includes(locationId) ? "High population" : "Low population";
        const selectionClass = picker?.selectedIds.includes(locationId)
          ? "chosen"
          : picker?.legalIds.includes(locationId)
            ? "legal"
            : "";
        return (
          <button
            key={locationId}
            type="button"
            class={`plate ${selectionClass}`}
            style={getFactionColorVariables(homeworld?.faction)}
            title={homeworld ? `${getDisplayName(locationId)}: ${populationLabel}` : getDisplayName(locationId)}
            data-place={locationId}
          >
            <span class="plate-name">
              {getDisplayName(locationId).replace("Hidden ", "")}
              {homeworld && (
                <span role="img" aria-label={populationLabel}>
                  {highPopulationHomeworlds?.includes(locationId) ? "▲" : "▼"}
                </span>
              )}
            </span>
            <span>
              {tokens.map((token) => (
                <InlineToken key={describeToken(token)} token={token} />
              ))}
              {!tokens.length && <span class="vacant">Empty</span>}
              <span class="sr-only">{tokens.map(describeToken).join(", ")}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
