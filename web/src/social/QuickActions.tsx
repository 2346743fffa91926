import "./social.css";
import { getDisplayName } from "../data/catalog";
import { Countdown } from "../table/Clock";
import { type CommandSender, type TableProps, useTableCommands } from "../table/commands";
import type { DraftSession } from "../table/draftSession";
import { isCompactLayout } from "../ui/compactLayout";
import { NumberForm, SmallButton } from "../ui/controls";
import { formatOptionLabel } from "../words/format";
import { RefusalMessage } from "../words/Sentence";
import { describeOrder } from "./describeOrder";

function MaxBidControl({ update, sendCommand }: TableProps & { sendCommand: CommandSender }) {
  const order = update.table.you?.orders?.find(({ kind, stopped }) => kind === "bid" && !stopped);
  if (!order)
    return (
      <NumberForm label="Bid for me up to" onSubmit={(amount) => sendCommand("orders", { kind: "bid", amount })} />
    );
  return (
    <SmallButton onClick={() => sendCommand("cancel-order", { id: order.id })}>
      Stop: {describeOrder(order).toLowerCase()}
    </SmallButton>
  );
}

/** The controls for automatic bidding and turn drafting, each shown only when it applies. */
export function QuickActions({ draftSession, ...tableProps }: TableProps & { draftSession: DraftSession }) {
  const { sendCommand, runRequest, failure } = useTableCommands(tableProps.connection);
  const { you, seats, stop } = tableProps.update.table;
  const { game } = tableProps.update;
  const seatView = you && seats[you.seat];
  if (!you || !seatView || seatView.level) return null;
  const ownFaction = game?.factions[you.faction ?? ""];
  const canBid =
    game?.phase === "bidding" &&
    game.prompt?.name === "bids" &&
    ownFaction &&
    ownFaction.hand_size < ownFaction.hand_limit;
  const draftOrders = you.orders?.filter(({ kind, stopped }) => kind === "draft" && !stopped) ?? [];
  const renderButton = (label: string, onClick: () => void) => <SmallButton onClick={onClick}>{label}</SmallButton>;
  return (
    <>
      <div class="row shortcuts">
        {isCompactLayout.value && seatView.deadline && <Countdown seatView={seatView} {...tableProps} />}
        {canBid && <MaxBidControl sendCommand={sendCommand} {...tableProps} />}
        {draftSession.isDrafting.value
          ? renderButton("Stop drafting", () => draftSession.stopDraft())
          : you.draft &&
            !draftOrders.length &&
            renderButton("Draft my turn", () => runRequest(() => draftSession.startDraft()))}
        {draftOrders.length > 0 &&
          renderButton("Discard the draft", async () => {
            draftSession.stopDraft();
            for (const { id } of draftOrders.toReversed()) await sendCommand("cancel-order", { id });
          })}
        {stop?.then && (
          <span class="muted">
            Next, unless someone holds:{" "}
            {stop.then.map(({ name, owner }) => `${formatOptionLabel(name)} (${getDisplayName(owner)})`).join(", ")}.
          </span>
        )}
        {draftOrders.map((order) => (
          <span key={order.id} class="muted">
            {describeOrder(order)}.
          </span>
        ))}
      </div>
      <RefusalMessage content={failure} />
    </>
  );
}
