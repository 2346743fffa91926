import { FactionName } from "../art/Emblem";
import { NameForm } from "../lobby/NameForm";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { LastTurnNotice } from "../table/LastTurnNotice";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { describeOrder } from "./describeOrder";
import { Notice } from "./Notice";
import { OfferCard } from "./OfferCard";
import { VoteNotice } from "./VoteNotice";

/** The table's high-priority notices: pause, autopilot, vote, offers, stopped orders and open seats. */
export function TableNotices(tableProps: TableProps) {
  const { connection, update } = tableProps;
  const { sendCommand, failure } = useTableCommands(connection);
  const { you, seats, paused, frozen, vote, status, moderating } = update.table;
  const stoppedOrder = you?.orders?.find((order) => order.stopped);
  const openSeat = seats.find((seat) => seat.open);
  if (status !== "playing") return <Notice>The server's operator has closed this table.</Notice>;
  return (
    <>
      {paused && (
        <Notice
          actions={
            (you || moderating) &&
            !frozen && <SmallButton onClick={() => sendCommand("pause", { on: false })}>Resume</SmallButton>
          }
        >
          {frozen ?? "The game is paused."}
        </Notice>
      )}
      {you && seats[you.seat]?.level && (
        <Notice actions={<SmallButton onClick={() => sendCommand("autopilot", {})}>Take it back</SmallButton>}>
          A bot is playing your seat{seats[you.seat]?.open && ", which is open to a new player"}.
          {update.table.rated && " This game is rated: you forfeit if it ends like this."}
        </Notice>
      )}
      <LastTurnNotice {...tableProps} />
      {vote && <VoteNotice vote={vote} {...tableProps} />}
      {you?.offers?.map(
        (offer) => offer.by !== you.faction && <OfferCard key={offer.id} offer={offer} {...tableProps} />,
      )}
      {stoppedOrder && (
        <Notice
          actions={
            <SmallButton onClick={() => sendCommand("cancel-order", { id: stoppedOrder.id })}>Dismiss</SmallButton>
          }
        >
          Your order “{describeOrder(stoppedOrder, you?.faction)}” has stopped. {stoppedOrder.stopped}
        </Notice>
      )}
      {!you && !moderating && openSeat && (
        <Notice
          actions={
            <NameForm submitLabel="Take the seat" onSubmit={(name) => sendTableCommand(connection, "join", { name })} />
          }
        >
          A seat is open to a new player: <FactionName faction={openSeat.faction ?? ""} />.
        </Notice>
      )}
      <RefusalMessage content={failure} />
    </>
  );
}
