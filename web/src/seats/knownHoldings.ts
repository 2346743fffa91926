import type { Player } from "../api/types";

/**
 * Returns the hand and traitors of a player: complete if its shield is visible, else those that the viewer has seen.
 */
export const getKnownHoldings = ({ shield, notes, revealed_traitors = [] }: Player) => ({
  hand: shield?.hand ?? notes?.cards ?? [],
  traitors: shield?.traitors ?? [...new Set([...revealed_traitors, ...(notes?.traitors ?? [])])],
});
