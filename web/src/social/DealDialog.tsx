import { useState } from "preact/hooks";
import { getDisplayName } from "../data/catalog";
import { ClauseEditor } from "../move/ClaimField";
import { type Claim, createDefaultClaim, getClauseTemplates } from "../move/claims";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { createSubmitHandler, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { RefusalMessage } from "../words/Sentence";
import { secretLabels } from "./OfferCard";

/** What can be promised in each phase (DEAL-2). */
const promiseTopicsByPhase: Record<string, string[]> = {
  movement: ["ship"],
  battle: ["dial", "support", "leader", "weapon", "defense", "kwisatz-haderach"],
};

/** The dialog that offers a deal to one other faction. */
export function DealDialog({ connection, onClose }: TableProps & { onClose: () => void }) {
  const { runRequest, failure } = useTableCommands(connection);
  const view = connection.view.value;
  const you = view.you ?? "";
  const clauses = Object.fromEntries(
    Object.entries(getClauseTemplates(view)).filter(([about]) => promiseTopicsByPhase[view.phase]?.includes(about)),
  );
  const [firstClause] = Object.entries(clauses);
  const [dealKind, setDealKind] = useState("words");
  const [selectedClaim, setSelectedClaim] = useState<Claim>();
  const claim =
    dealKind === "promise" && firstClause ? (selectedClaim ?? createDefaultClaim(...firstClause)) : undefined;

  const submitOffer = createSubmitHandler(({ other = "", side, price = 0, answer, text }) =>
    runRequest(async () => {
      const [seller, buyer] = side === "sell" ? [you, other] : [other, you];
      const gives =
        dealKind === "promise"
          ? { do: "promise", claim, answer }
          : dealKind in secretLabels
            ? { do: "vouch", option: dealKind }
            : undefined;
      await sendTableCommand(connection, "offers", { seller, buyer, price: Number(price), gives, text });
      onClose();
    }),
  );
  return (
    <Dialog title="Offer a deal" onClose={onClose}>
      <form class="stack" onSubmit={submitOffer}>
        <div class="row">
          <select name="side" aria-label="Buy or sell">
            <option value="buy">I buy from</option>
            <option value="sell">I sell to</option>
          </select>
          <select name="other" aria-label="Other faction" class="grow">
            {view.storm_order.map(
              (faction) =>
                faction !== you && (
                  <option key={faction} value={faction}>
                    {getDisplayName(faction)}
                  </option>
                ),
            )}
          </select>
        </div>
        <Field label="What the seller gives">
          <select value={dealKind} onChange={({ currentTarget }) => setDealKind(currentTarget.value)}>
            <option value="words">Their word</option>
            {Object.entries(secretLabels).map(([secret, name]) => (
              <option key={secret} value={secret}>
                A look at {name}
              </option>
            ))}
            <option value="promise" disabled={!firstClause}>
              A binding promise{firstClause ? "" : " (in Movement or Battle)"}
            </option>
          </select>
        </Field>
        {claim && (
          <div class="clause">
            <select name="answer" aria-label="Promised answer">
              <option value="no">It will not be true</option>
              <option value="yes">It will be true</option>
            </select>
            <span>of the seller that “</span>
            <ClauseEditor claim={claim} clauses={clauses} onChange={setSelectedClaim} />
            <span>”</span>
          </div>
        )}
        <Field label={`${dealKind === "words" ? "Terms" : "Further terms, if any"} (the table is told on acceptance)`}>
          <input name="text" autocomplete="off" required={dealKind === "words"} />
        </Field>
        {!view.rules.includes("no-bribes") && (
          <Field label="Price in spice, paid as a bribe">
            <input name="price" type="number" inputMode="numeric" min={0} defaultValue="1" required />
          </Field>
        )}
        <RefusalMessage content={failure} />
        <button type="submit" class="btn primary">
          Send the offer
        </button>
      </form>
    </Dialog>
  );
}
