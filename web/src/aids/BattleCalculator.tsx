import { api, unwrapResponse } from "../api/client";
import type { BattleOutlook } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { FactionName } from "../art/Emblem";
import { DescriptionList } from "../ui/DescriptionList";
import { Dialog } from "../ui/Dialog";
import { RefusalMessage } from "../words/Sentence";
import { formatDial, formatPlanPieces } from "./plans";
import type { AidProps } from "./slots";
import { useAid } from "./useAid";
import { WhatIf } from "./WhatIf";

function SurePlan({ outlook }: { outlook: BattleOutlook }) {
  const plan = outlook.sure_plan ?? outlook.sure_plan_barring_explosion;
  return (
    <section aria-label="Sure to win">
      <h3 class="eyebrow">Sure to win</h3>
      {plan ? (
        <p>
          <b>Dial {formatDial(plan)}</b> with {formatPlanPieces(plan)}, barring a traitor
          {!outlook.sure_plan && " or a Lasgun meeting a Shield"}.
        </p>
      ) : (
        <p>No plan of yours beats everything that they could play.</p>
      )}
    </section>
  );
}

/** The highest totals of the current battle, the viewer's sure plan, and a what-if for any two plans. */
export function BattleCalculator({ connection, onClose }: AidProps & { onClose: () => void }) {
  const { params } = connection;
  const { data: outlook, failure } = useAid(connection, () =>
    unwrapResponse(api.GET("/api/tables/{id}/aids/battle", { params })),
  );
  const isCombatant = outlook?.sides.some(({ faction }) => faction === connection.view.value.you);
  return (
    <Dialog title="Battle calculator" onClose={onClose}>
      <div class="stack aid">
        <RefusalMessage content={failure} />
        {outlook && (
          <>
            <section aria-label="Highest possible total">
              <h3 class="eyebrow">Highest possible total</h3>
              <DescriptionList
                rows={outlook.sides.map(({ faction, max_total, strongest_plan }) => [
                  <FactionName key={faction} faction={faction} />,
                  <>
                    <b>{formatHalves(max_total)}</b>{" "}
                    <span class="muted">
                      dial {formatDial(strongest_plan)} with {formatPlanPieces(strongest_plan)}
                    </span>
                  </>,
                ])}
              />
            </section>
            {isCombatant && <SurePlan outlook={outlook} />}
            <WhatIf connection={connection} outlook={outlook} />
            <p class="muted">From what you know. A Karama, or a card played outside the plans, is not counted.</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
