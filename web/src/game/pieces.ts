import type { Player, View } from "../api/types";
import type { Piece } from "../board/Pieces";
import { getTerritoryId, homeworlds, listCardBlows, spiceCards } from "../data/catalog";

export const mobileStrongholdId = "hidden-mobile-stronghold";

function listPlayerPieces(faction: string, player: Player): Piece[] {
  const pieces: Piece[] = [];
  for (const [locationId, { forces = 0, elite = 0 }] of Object.entries(player.forces ?? {})) {
    const advisors = player.advisors?.includes(getTerritoryId(locationId));
    if (advisors) pieces.push({ locationId, token: { kind: "advisors", faction, forces } });
    else if (forces + elite) pieces.push({ locationId, token: { kind: "forces", faction, forces, elite } });
  }
  if (player.no_field_at) {
    const noFieldId = player.shield?.no_field;
    const value = noFieldId ? Number(noFieldId.at(-1)) : undefined;
    pieces.push({ locationId: player.no_field_at, token: { kind: "no-field", faction, value } });
  }
  for (const [ambassadorFaction, locationId] of Object.entries(player.ambassadors ?? {})) {
    pieces.push({ locationId, token: { kind: "ambassador", faction: ambassadorFaction } });
  }
  for (const { at: locationId, token } of player.terror ?? [])
    pieces.push({ locationId, token: { kind: "terror", id: token } });
  return pieces;
}

/** Returns every piece that has a location. The board draws those whose location it knows. */
export function listPieces(view: View): Piece[] {
  const pieces = Object.entries(view.factions).flatMap(([faction, player]) => listPlayerPieces(faction, player));
  for (const [locationId, amount] of Object.entries(view.spice ?? {}))
    pieces.push({ locationId, token: { kind: "spice", amount } });
  for (const { at: locationId, token: id, revealed } of view.discoveries ?? []) {
    if (locationId)
      pieces.push({ locationId, token: revealed && id ? { kind: "site", id } : { kind: "discovery", id } });
  }
  const nextSpiceCard = spiceCards.get(view.decks.next_spice_card ?? "");
  for (const { location, amount } of nextSpiceCard ? listCardBlows(nextSpiceCard) : [])
    pieces.push({ locationId: location, token: { kind: "foreseen", amount } });
  if (view.hms) pieces.push({ locationId: view.hms, token: { kind: "site", id: mobileStrongholdId } });
  if (view.atomics_aftermath) pieces.push({ locationId: view.atomics_aftermath, token: { kind: "aftermath" } });
  return pieces;
}

/** Returns the locations in this game that are not on the printed board. */
export function listOffBoardLocations(view: View): string[] {
  const worlds = view.rules?.includes("homeworlds") ? [...homeworlds.values()] : [];
  return [
    ...("ixians" in view.factions || view.hms ? [mobileStrongholdId] : []),
    ...(view.discoveries ?? []).flatMap(({ token, revealed }) => (revealed && token) || []),
    ...worlds.filter(({ faction }) => faction in view.factions).map(({ id }) => id),
  ];
}

export const filterPiecesByTerritory = (pieces: Piece[], location: string) =>
  pieces.filter(({ locationId }) => getTerritoryId(locationId) === getTerritoryId(location));
