import { useMemo } from "preact/hooks";
import { formatCount, getDisplayName } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import type { MapSizing } from "./geometry";
import { layOutPieces, type Piece } from "./layout";
import { type Token, TokenGraphic } from "./Tokens";

export type { Piece };

export function describeToken(token: Token): string {
  switch (token.kind) {
    case "forces": {
      const { name, eliteName } = getFactionStyle(token.faction);
      const parts = [token.forces && formatCount(token.forces, "force"), token.elite && `${token.elite} ${eliteName}`];
      return `${name}: ${parts.filter(Boolean).join(" and ")}`;
    }
    case "advisors":
      return `${getDisplayName(token.faction)}: ${formatCount(token.forces, "advisor")}`;
    case "no-field":
      return `No-Field token${token.value === undefined ? "" : ` (${token.value})`}`;
    case "spice":
      return `${token.amount} spice`;
    case "foreseen":
      return `The next blow: ${token.amount} spice`;
    case "ambassador":
      return `${getDisplayName(token.faction)} Ambassador`;
    case "aftermath":
      return "Atomics Aftermath";
    case "site":
      return getDisplayName(token.id);
    default:
      return `${getDisplayName(token.kind)} token${token.id ? `: ${getDisplayName(token.id)}` : ", face down"}`;
  }
}

/** The pieces on the printed map. */
export function Pieces({ pieces, sizing }: { pieces: Piece[]; sizing: MapSizing }) {
  const { scale, minFontSize } = sizing;
  return useMemo(
    () => (
      <g class="pieces">
        {layOutPieces(pieces, sizing).map(({ key, x, y, connectorEnd, locationId, token }) => (
          <g
            key={key}
            class="piece"
            data-at={locationId}
            style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
          >
            <title>{`${describeToken(token)} in ${getDisplayName(locationId)}`}</title>
            {connectorEnd && (
              <path class="tether" d={`M0 0L${(connectorEnd.x - x) / scale} ${(connectorEnd.y - y) / scale}`} />
            )}
            <g class={token.kind === "spice" ? "lands" : "arrives"}>
              <TokenGraphic token={token} />
            </g>
          </g>
        ))}
      </g>
    ),
    [pieces, scale, minFontSize],
  );
}
