import "./partner.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AllyRequest, Partner } from "../api/types";
import { FactionName } from "../art/Emblem";
import { formatCount, getDisplayName, getTerritoryId, territories } from "../data/catalog";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { ChipGroup, createSubmitHandler, Field, SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { RefusalMessage } from "../words/Sentence";

type RequestKind = AllyRequest["kind"];
type PartnerProps = TableProps & { partner: Partner };

interface RequestForm {
  label: string;
  hasTerritory?: boolean;
  /** The label of the amount, if the request has one. */
  amountLabel?: string;
  /** What an empty amount means. Without it the amount is required. */
  amountPlaceholder?: string;
}

const requestForms: Record<RequestKind, RequestForm> = {
  hold: { label: "Hold", hasTerritory: true, amountLabel: "Forces, at least", amountPlaceholder: "All of them" },
  attack: {
    label: "Attack",
    hasTerritory: true,
    amountLabel: "Forces, at least",
    amountPlaceholder: "Match the enemy",
  },
  leave: { label: "Leave", hasTerritory: true },
  "fund-shipment": { label: "Fund my shipment", amountLabel: "Spice" },
  "fund-bid": { label: "Fund my bid", amountLabel: "Spice" },
  "pass-lot": { label: "Pass on this card" },
  report: { label: "Tell me what you know" },
};

function describeAgreement({ kind, territory, amount = 0 }: AllyRequest) {
  const action = requestForms[kind].label;
  if (!territory) return amount ? `${action} with ${amount} spice` : action;
  return `${action} ${getDisplayName(territory)}${amount ? ` with ${formatCount(amount, "force")} or more` : ""}`;
}

/** The options for a territory. Those that `ally` is in come first. */
function TerritoryOptions({ connection, ally }: TableProps & { ally: string }) {
  const locationIds = Object.keys(connection.view.value.factions[ally]?.forces ?? {});
  const occupiedIds = new Set(locationIds.map(getTerritoryId));
  const options = [...territories.values()]
    .map(({ id, terrain }) => ({
      id,
      name: getDisplayName(id),
      groupIndex: occupiedIds.has(id) ? 0 : terrain === "stronghold" ? 1 : 2,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return ["Your ally is there", "Strongholds", "Other territories"].map((label, index) => {
    const members = options.filter(({ groupIndex }) => groupIndex === index);
    return (
      members.length > 0 && (
        <optgroup key={label} label={label}>
          {members.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      )
    );
  });
}

/** The dialog that sends requests to a bot ally, and shows its replies to the last one. */
function RequestDialog({
  ally,
  onClose,
  partner,
  ...tableProps
}: PartnerProps & { ally: string; onClose: () => void }) {
  const { connection, update } = tableProps;
  const { runRequest, failure } = useTableCommands(connection);
  const availableKinds = partner.kinds as RequestKind[];
  const [kind, setKind] = useState(availableKinds[0] ?? "report");
  const [firstReplyIndex, setFirstReplyIndex] = useState(Infinity);
  const { hasTerritory, amountLabel, amountPlaceholder } = requestForms[kind];
  const replies = connection.chat.value
    .slice(firstReplyIndex)
    .filter(({ faction, to }) => faction === ally && to === update.table.you?.seat);
  const repliesRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (replies.length) repliesRef.current?.scrollIntoView({ block: "nearest" });
  }, [replies.length, firstReplyIndex]);
  const submitRequest = createSubmitHandler(({ territory, amount }) => {
    setFirstReplyIndex(connection.chat.value.length);
    runRequest(() => sendTableCommand(connection, "ally-requests", { kind, territory, amount: Number(amount ?? 0) }));
  });
  // The selected kind stays when its moment passes, so that the form does not change during typing.
  const kindOptions = Object.entries(requestForms)
    .filter(([option]) => option === kind || availableKinds.includes(option as RequestKind))
    .map(([option, { label }]): [RequestKind, string] => [option as RequestKind, label]);
  return (
    <Dialog title="Ask your ally" isBesideMap onClose={onClose}>
      <form class="stack" onSubmit={submitRequest}>
        <ChipGroup label="Request" options={kindOptions} value={kind} onChange={setKind} />
        <div class="row partner-fields">
          {hasTerritory && (
            <Field label="Territory">
              <select name="territory" required>
                <option value="">Choose</option>
                <TerritoryOptions ally={ally} {...tableProps} />
              </select>
            </Field>
          )}
          {amountLabel && (
            <Field key={kind} label={amountLabel}>
              <input
                name="amount"
                type="number"
                inputMode="numeric"
                min={1}
                placeholder={amountPlaceholder}
                required={!amountPlaceholder}
              />
            </Field>
          )}
        </div>
        <RefusalMessage content={failure} />
        <button type="submit" class="btn primary">
          Ask
        </button>
        <div class="partner-replies" role="status" ref={repliesRef}>
          {replies.map(({ text }, index) => (
            <p key={index}>
              <FactionName faction={ally} />: {text}
            </p>
          ))}
        </div>
      </form>
    </Dialog>
  );
}

/** A bot ally's plan and agreements, and the button that asks it for more. */
export function PartnerPanel(props: PartnerProps) {
  const { connection, update, partner } = props;
  const [isDialogOpen, setDialogOpen] = useState(false);
  const { sendCommand, failure } = useTableCommands(connection);
  const ally = update.game?.factions[update.table.you?.faction ?? ""]?.ally ?? "";
  return (
    <section class="partner" aria-label="Your ally">
      <div class="row">
        <p>
          <FactionName faction={ally} /> {partner.plan ? `plan to ${partner.plan}.` : "are your ally."}
        </p>
        <SmallButton onClick={() => setDialogOpen(true)}>Ask…</SmallButton>
      </div>
      {partner.agreements?.map((agreement) => (
        <div key={`${agreement.kind} ${agreement.territory}`} class="row">
          <p>Agreed: “{describeAgreement(agreement)}”</p>
          <SmallButton onClick={() => sendCommand("ally-requests", { ...agreement, withdraw: true })}>
            Withdraw
          </SmallButton>
        </div>
      ))}
      <RefusalMessage content={failure} />
      {isDialogOpen && <RequestDialog ally={ally} onClose={() => setDialogOpen(false)} {...props} />}
    </section>
  );
}
