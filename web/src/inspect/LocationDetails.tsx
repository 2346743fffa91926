import { ReachAidSlot } from "../aids/slots";
import type { View } from "../api/types";
import { describeToken, type Piece } from "../board/Pieces";
import { InlineToken, type Token } from "../board/Tokens";
import { getSector, getTerritoryId, homeworlds, listSpiceBlows, territories } from "../data/catalog";
import { filterPiecesByTerritory, mobileStrongholdId } from "../game/pieces";
import { type InspectorSubject, openInspector } from "./inspectorState";
import { PieceText } from "./lazyTexts";

function getTokenSubject(token: Token): InspectorSubject {
  switch (token.kind) {
    case "forces":
      return { kind: "faction", id: token.faction };
    case "ambassador":
      return { kind: "ambassador", id: token.faction };
    case "advisors":
      return { kind: "token", id: "advisor" };
    case "foreseen":
      return { kind: "rule", id: "ATR-2" };
    case "spice":
      return { kind: "rule", id: "COLLECT-1" };
    case "site":
      return { kind: "place", id: token.id };
    case "terror":
    case "discovery":
      return token.id ? { kind: token.kind, id: token.id } : { kind: "token", id: token.kind };
    default:
      return { kind: "token", id: token.kind };
  }
}

const terrainDescriptions: Record<string, string> = {
  sand: "Open sand: the storm and the worms kill here.",
  rock: "Rock: sheltered from the storm and the worms.",
  stronghold: "A stronghold: it counts towards victory.",
  sink: "A safe haven: no storm and no battles.",
};

/** The description and the pieces of a territory, homeworld or site. */
export function LocationDetails({ id, view, pieces }: { id: string; view: View; pieces: Piece[] }) {
  const territory = territories.get(id);
  const blow = listSpiceBlows().find(({ location }) => getTerritoryId(location) === id);
  return (
    <>
      {territory && (
        <p class="muted">
          {terrainDescriptions[territory.terrain]}
          {territory.terrain === "rock" &&
            view.victory_strongholds.includes(id) &&
            " It counts as a stronghold for victory."}
          {territory.shieldWall && !view.shield_wall_destroyed && " The Shield Wall keeps the storm off it."}
          {blow && ` Its Spice card brings ${blow.amount} spice to sector ${getSector(blow.location)}.`}
        </p>
      )}
      {homeworlds.has(id) && <p>Its population is {view.high_worlds?.includes(id) ? "high" : "low"}.</p>}
      <div class="row">
        {filterPiecesByTerritory(pieces, id).map(({ locationId, token }, i) => (
          <button
            key={i}
            type="button"
            class="chip"
            onClick={() => openInspector(getTokenSubject(token).kind, getTokenSubject(token).id)}
          >
            <InlineToken token={token} />
            {describeToken(token)}
            {getSector(locationId) > 0 && <span class="muted">sector {getSector(locationId)}</span>}
          </button>
        ))}
      </div>
      {view.yet_to_ship || view.phase === "movement" ? <ReachAidSlot territory={id} /> : null}
      {!territory && (
        <PieceText
          kind={homeworlds.has(id) ? "homeworld" : id === mobileStrongholdId ? "token" : "discovery"}
          id={id}
        />
      )}
      {view.rules?.includes("stronghold-cards") && <PieceText kind="stronghold" id={id} />}
    </>
  );
}
