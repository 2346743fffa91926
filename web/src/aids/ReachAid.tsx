import { api, unwrapResponse } from "../api/client";
import { FactionName } from "../art/Emblem";
import { formatCount } from "../data/catalog";
import { DescriptionList } from "../ui/DescriptionList";
import { RefusalMessage } from "../words/Sentence";
import type { AidProps } from "./slots";
import { useAid } from "./useAid";

/** Lists who can still bring forces to `territory` in this turn. */
export function ReachAid({ connection, territory }: AidProps & { territory: string }) {
  const params = { ...connection.params, query: { territory } };
  const { data: reaches, failure } = useAid(
    connection,
    () => unwrapResponse(api.GET("/api/tables/{id}/aids/reach", { params })),
    [territory],
  );
  return (
    <section class="aid" aria-label="Who can still get here">
      <h3 class="eyebrow">Who can still get here this turn</h3>
      <RefusalMessage content={failure} />
      {reaches?.length === 0 && <p>Nobody.</p>}
      {!!reaches?.length && (
        <>
          <DescriptionList
            rows={reaches.map(({ faction, present, max }) => [
              <FactionName key={faction} faction={faction} />,
              `up to ${formatCount(max - present, "force")}${present ? `, making ${max}` : ""}`,
            ])}
          />
          <p class="muted">
            By shipping and moving, with the spice that they and their ally could have now, and no cards.
          </p>
        </>
      )}
    </section>
  );
}
