import type { PlayerRecord } from "../api/types";
import { formatCount } from "../data/catalog";
import { formatPercentage, formatRating } from "./labels";

export function RecordSummary({ record, isFiltered }: { record: PlayerRecord; isFiltered?: boolean }) {
  const { games, wins, rating } = record;
  const emptyText = isFiltered ? "No game matches these filters." : "No finished games.";
  return (
    <>
      <p role="status">
        {games
          ? `${formatCount(wins, "win")} in ${formatCount(games, "game")} (${formatPercentage(wins, games)}).`
          : emptyText}
      </p>
      <p>
        {rating.games ? (
          <>
            Rating <b>{formatRating(rating)}</b> after {formatCount(rating.games, "rated game")}.
          </>
        ) : (
          <span class="muted">No rating yet: it takes a rated game.</span>
        )}
      </p>
    </>
  );
}
