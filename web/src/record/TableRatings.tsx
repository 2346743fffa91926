import "./record.css";
import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { Table } from "../api/types";
import { RefusalMessage } from "../words/Sentence";
import { formatRating, formatRatingChange } from "./labels";
import { useQuery } from "./useQuery";

const retryDelayMs = 2000;

/** The players' ratings at a rated table and, once its game is over, their changes. */
export function TableRatings({ table }: { table: Table }) {
  const { id, seats, status, unrated_because } = table;
  const [retryCount, setRetryCount] = useState(0);
  const { data: ratings, failure } = useQuery(
    () => unwrapResponse(api.GET("/api/tables/{id}/ratings", { params: { path: { id } } })),
    [id, status, unrated_because, seats.map(({ name }) => name).join("\n"), retryCount],
  );
  const needsRetry = !!failure || ratings?.pending;
  useEffect(() => {
    const timer = needsRetry ? setTimeout(() => setRetryCount(retryCount + 1), retryDelayMs) : undefined;
    return () => clearTimeout(timer);
  }, [needsRetry, retryCount]);
  if (ratings?.pending) return <p class="muted">The new ratings are being worked out.</p>;
  return (
    <>
      <RefusalMessage content={failure} />
      <p class="eyebrow" aria-hidden="true">
        Ratings
      </p>
      <ul class="table-ratings" aria-label="Ratings">
        {ratings?.seats.map(({ seat, rating, change, forfeited }) => (
          <li key={seat}>
            <span class="grow">
              <bdi>{seats[seat]?.name}</bdi>
            </span>{" "}
            <span>{formatRating(rating)}</span>{" "}
            {change !== undefined && <b class={change > 0 ? "record-win" : "muted"}>{formatRatingChange(change)}</b>}
            {forfeited && <span class="muted"> forfeited</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
