import type { View } from "../api/types";
import { LeaderDisc } from "../art/Leader";
import { describeToken, type Piece } from "../board/Pieces";
import { InlineToken } from "../board/Tokens";
import { formatCount, getDisplayName } from "../data/catalog";
import { filterPiecesByTerritory } from "../game/pieces";
import { openInspector } from "../inspect/inspectorState";
import { Sentence } from "../words/Sentence";
import type { BattleResources } from "./BattleScene";

function LeadersAndCards({ view, faction }: { view: View; faction: string }) {
  const player = view.factions[faction];
  if (!player) return null;
  const traitors = view.factions[view.you ?? ""]?.shield?.traitors ?? [];
  const cards = player.notes?.cards ?? [];
  const unknownCount = player.hand_size - cards.length;
  const handPhrases = [
    cards.length && "{cards}",
    unknownCount && formatCount(unknownCount, player.shield ? "card" : "unknown card"),
  ];
  return (
    <>
      <div class="arsenal">
        {player.leaders
          .filter(({ dead, leader }) => !dead && leader !== "kwisatz-haderach")
          .map(({ leader }) => {
            const isViewerTraitor = faction !== view.you && traitors.includes(leader);
            const isUnavailable = view.battle?.unavailable_leaders?.includes(leader);
            const name = [
              getDisplayName(leader),
              isViewerTraitor && "your traitor",
              isUnavailable && "has fought elsewhere",
            ]
              .filter(Boolean)
              .join(", ");
            return (
              <button
                key={leader}
                type="button"
                class={isViewerTraitor ? "suspect" : ""}
                data-unavailable={isUnavailable}
                title={name}
                onClick={() => openInspector("leader", leader)}
              >
                <LeaderDisc id={leader} size={38} />
              </button>
            );
          })}
      </div>
      <div class="known-cards">
        <Sentence content={{ text: handPhrases.filter(Boolean).join("; ") || "No cards", cards }} />
      </div>
    </>
  );
}

/** Renders the forces of `faction` in the current battle, its leaders and its known cards. */
export function renderBattleResources(view: View, pieces: Piece[], faction: string): BattleResources {
  const side = view.battle?.sides.find((combatant) => combatant.faction === faction);
  const owners = [faction, side?.army, side?.partner];
  const forceTokens = filterPiecesByTerritory(pieces, view.battle?.territory ?? "")
    .filter(({ locationId }) => view.battle?.locations?.includes(locationId) ?? true)
    .filter(({ token }) => (token.kind === "forces" || token.kind === "no-field") && owners.includes(token.faction))
    .map(({ locationId, token }) => (
      <span key={locationId + describeToken(token)} role="img" aria-label={describeToken(token)}>
        <InlineToken token={token} />
      </span>
    ));
  return { forces: forceTokens, leadersAndCards: <LeadersAndCards view={view} faction={faction} /> };
}
