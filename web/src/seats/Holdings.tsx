import "./holdings.css";
import type { LeaderDisc, Player, View } from "../api/types";
import { Card } from "../art/Card";
import { SpiceAmount } from "../art/Icon";
import { formatCount, getDisplayName, humanizeId } from "../data/catalog";
import { findCardOffers } from "../move/offers";
import { formatWord } from "../words/format";
import { getKnownHoldings } from "./knownHoldings";
import { PieceRow, renderCards, renderChip, renderLeaders, renderTraitors } from "./PieceRow";

const offBoardLabels: Record<string, string> = {
  supply: "in supply",
  used: "used",
  spent: "spent",
  revealed: "revealed",
};

const describeTokenLocation = (locationId: string) => offBoardLabels[locationId] ?? getDisplayName(locationId);

/** Below 7 battle losses the Kwisatz Haderach is inactive, and is shown as a loss counter instead of a leader. */
const isInactiveKwisatzHaderach = ({ shield }: Player, { leader }: LeaderDisc) =>
  leader === "kwisatz-haderach" && !!shield && (shield.battle_losses ?? 0) < 7;

function renderTokenChips(view: View, faction: string, player: Player) {
  const { shield, inflation } = player;
  const prediction = shield?.prediction;
  const hasInactiveKwisatzHaderach = player.leaders.some((disc) => isInactiveKwisatzHaderach(player, disc));
  const heldDiscoveries = view.discoveries?.filter(({ holder }) => holder === faction);
  const occupiedHomeworlds = Object.entries(view.occupied ?? {}).filter(([, occupier]) => occupier === faction);
  return [
    prediction &&
      renderChip("faction", faction, `Predicts ${getDisplayName(prediction.faction)} in turn ${prediction.turn}`),
    hasInactiveKwisatzHaderach &&
      shield &&
      renderChip("leader", "kwisatz-haderach", `Kwisatz Haderach: ${shield.battle_losses ?? 0} of 7 forces lost`),
    shield?.nexus_card
      ? renderChip("nexus", shield.nexus_card, `${getDisplayName(shield.nexus_card)} Nexus card`)
      : player.has_nexus_card && renderChip("rule", "NEXUS-1", "A Nexus card"),
    shield?.no_field && renderChip("token", "no-field", `Last shipped: ${formatWord(shield.no_field)}`),
    player.tech?.map((id) => renderChip("tech", id)),
    player.stronghold_cards?.map((id) => renderChip("stronghold", id, `${getDisplayName(id)} card`)),
    heldDiscoveries?.map(({ token }) =>
      token ? renderChip("discovery", token) : renderChip("token", "discovery", "A Discovery token"),
    ),
    occupiedHomeworlds.map(([homeworld]) =>
      renderChip("homeworld", homeworld, `Occupies ${getDisplayName(homeworld)}`),
    ),
    inflation && renderChip("token", "inflation", `Inflation: ${humanizeId(inflation).toLowerCase()}`),
    player.loyal_leader && renderChip("leader", player.loyal_leader, `Loyal: ${getDisplayName(player.loyal_leader)}`),
    player.leader_revival && renderChip("rule", "REVIVE-5", "May revive leaders"),
    player.special_karama_used && renderChip("rule", "KARAMA-17", "Special Karama used"),
    !!player.missing_leaders &&
      renderChip("rule", "SECRET-17", `${formatCount(player.missing_leaders, "leader")} taken`),
    !!player.hidden_captives && renderChip("rule", "SECRET-17", formatCount(player.hidden_captives, "unknown captive")),
  ];
}

function SpiceBalance({
  view,
  player: { shield, pledge, bribes, ally, spice: publicSpice },
}: {
  view: View;
  player: Player;
}) {
  const allyPledge = view.factions[ally ?? ""]?.pledge;
  const spice = shield?.spice ?? publicSpice;
  if (typeof spice !== "number") return null;
  const annotations = [
    pledge && `${pledge} pledged to your ally`,
    allyPledge && `${allyPledge} pledged by your ally`,
    bribes && `${bribes} more at the turn's end`,
  ];
  return (
    <p class="purse">
      <SpiceAmount amount={spice} /> <span class="muted">{annotations.filter(Boolean).join(", ")}</span>
    </p>
  );
}

/** A faction's cards, tokens and leaders, as known to the viewer. Leaders are last because they change least often. */
export function Holdings({ view, faction }: { view: View; faction: string }) {
  const player = view.factions[faction];
  if (!player) return null;
  const { shield, revealed_traitors, revealed_face_dancers, hand_size } = player;
  const { hand: knownCards, traitors } = getKnownHoldings(player);
  const isPlayable = (id: string) =>
    faction === view.you && findCardOffers(view, "card", id).some(({ refusal }) => !refusal);
  return (
    <div class="holdings">
      <SpiceBalance view={view} player={player} />
      <PieceRow title={`Hand: ${hand_size} of ${player.hand_limit}`}>
        {renderCards(knownCards, isPlayable)}
        {Array.from({ length: hand_size - knownCards.length }, (_, i) => (
          <Card key={i} />
        ))}
      </PieceRow>
      <PieceRow title="Tokens">{renderTokenChips(view, faction, player)}</PieceRow>
      <PieceRow title="Ambassadors">
        {Object.entries(player.ambassadors ?? {})
          .filter(([, locationId]) => locationId !== "pool")
          .map(([id, locationId]) =>
            renderChip("ambassador", id, `${getDisplayName(id)}: ${describeTokenLocation(locationId)}`),
          )}
      </PieceRow>
      <PieceRow title="Terror">
        {player.terror?.map(
          ({ token, at: locationId }) =>
            token && renderChip("terror", token, `${getDisplayName(token)}: ${describeTokenLocation(locationId)}`),
        )}
      </PieceRow>
      <PieceRow title="Cache">
        {shield ? renderCards(shield.cache) : !!player.cache_size && formatCount(player.cache_size, "card")}
      </PieceRow>
      <PieceRow title={shield ? "Traitors" : "Known traitors"}>{renderTraitors(traitors, revealed_traitors)}</PieceRow>
      <PieceRow title="Face Dancers">
        {renderTraitors(shield?.face_dancers ?? revealed_face_dancers, revealed_face_dancers)}
      </PieceRow>
      <PieceRow title="Leaders">
        {renderLeaders(player.leaders.filter((disc) => !isInactiveKwisatzHaderach(player, disc)))}
      </PieceRow>
      <PieceRow title="Assassinated">{renderTraitors(player.assassinated)}</PieceRow>
    </div>
  );
}
