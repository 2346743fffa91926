import type { Offer } from "../api/types";
import { FactionName } from "../art/Emblem";
import { SpiceAmount } from "../art/Icon";
import { type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { Notice } from "./Notice";

/** The display text of each secret that the server can reveal as part of a deal. */
export const secretLabels: Record<string, string> = {
  hand: "the cards in hand",
  lot: "the card up for bid",
  blow: "the next Spice card",
  storm: "the next storm card",
};

export function OfferCard({ offer, connection, update }: TableProps & { offer: Offer }) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { seller, buyer, price, gives, claim, text } = offer;
  const you = update.table.you?.faction;
  const renderParty = (faction: string, selfLabel = "You") =>
    faction === you ? selfLabel : <FactionName faction={faction} />;
  const sendReply = (accept: boolean) => sendCommand("replies", { offer: offer.id, accept });
  const actions = (
    <>
      {offer.by !== you && (
        <SmallButton primary onClick={() => sendReply(true)}>
          Accept
        </SmallButton>
      )}
      <SmallButton onClick={() => sendReply(false)}>{offer.by === you ? "Withdraw" : "Decline"}</SmallButton>
    </>
  );
  return (
    <Notice label="Offer" actions={actions} failure={failure}>
      {offer.counter && <strong>Counter-offer: </strong>}
      {renderParty(buyer)} pay {renderParty(seller, "you")} <SpiceAmount amount={price} />
      {gives?.do === "vouch" &&
        ` for a look at ${secretLabels[`${gives.option}`] ?? "a secret"}. The server shows the truth. `}
      {gives?.do === "promise" &&
        ` for a promise that “${claim}” will be ${gives.answer === "yes" ? "true" : "false"}. This is enforced. `}
      {text && (
        <>
          {!gives && ` for ${seller === you ? "your" : "their"} word: `}“<bdi>{text}</bdi>”{" "}
          <span class="muted">Words are not enforced.</span>
        </>
      )}
    </Notice>
  );
}
