import "./social.css";
import { useEffect, useState } from "preact/hooks";
import type { Message } from "../api/types";
import { Emblem } from "../art/Emblem";
import { getFactionColorVariables } from "../data/factions";
import { SeatlessComposer } from "../spectators/SeatlessComposer";
import { SpectatorMessage } from "../spectators/SpectatorMessage";
import type { TableProps } from "../table/commands";
import { isCompactLayout } from "../ui/compactLayout";
import { SmallButton } from "../ui/controls";
import { insertListSeparators } from "../words/format";
import { ChatComposer } from "./ChatComposer";
import { DealDialog } from "./DealDialog";
import { OfferCard } from "./OfferCard";
import { showMark } from "./useChatMarks";

const maxVisibleMessages = 300;

function ChatMessage({ message, index, connection, update }: TableProps & { message: Message; index: number }) {
  if (message.role === "spectator")
    return <SpectatorMessage message={message} connection={connection} update={update} />;
  const { table } = update;
  const { name, faction, from, to, group, mark, text, at: sentAt } = message;
  const ownSeatIndex = table.you?.seat;
  const recipients = group ?? (to === undefined ? [] : [to]);
  const recipientNames = recipients.map((seatIndex) =>
    seatIndex === ownSeatIndex ? "you" : <bdi key={seatIndex}>{table.seats[seatIndex]?.name}</bdi>,
  );
  function selectGroup() {
    const members = [...recipients, from ?? -1].filter((seatIndex) => seatIndex !== ownSeatIndex);
    connection.chatDraft.value = { ...connection.chatDraft.value, to: "group", group: members };
  }
  return (
    <li class={recipients.length ? "private" : name ? "" : "muted"} title={new Date(sentAt).toLocaleString()}>
      {name && (
        <span class="faction-name" style={getFactionColorVariables(faction)}>
          {faction && <Emblem faction={faction} />}
          <bdi>{name}</bdi>
          {message.role && <small class="muted"> ({message.role})</small>}
          {recipients.length > 0 && <small class="muted"> to {insertListSeparators(recipientNames)}</small>}
        </span>
      )}{" "}
      <bdi>{text}</bdi>
      {!name && to !== undefined && <small class="muted"> Only you see this.</small>}
      {mark && table.status !== "lobby" && (
        <button type="button" class="message-action" onClick={() => showMark(message, index)}>
          Show on the map
        </button>
      )}
      {group && (
        <button type="button" class="message-action" onClick={selectGroup}>
          Reply to all
        </button>
      )}
    </li>
  );
}

/** The table's chat: public messages, and private ones to an ally or any other seats. */
export function Chat(tableProps: TableProps) {
  const { connection, update } = tableProps;
  const [isDealDialogOpen, setDealDialogOpen] = useState(false);
  const { you, status } = update.table;
  const messages = connection.chat.value;
  useEffect(() => {
    connection.readMessageCount.value = messages.length;
  }, [messages.length]);

  return (
    <div class="chat">
      <div class="messages" role="log" aria-label="Chat" tabindex={0}>
        {!messages.length && <p class="muted">Nothing has been said yet.</p>}
        <ul>
          {messages.slice(-maxVisibleMessages).map((message, i) => (
            <ChatMessage
              key={Math.max(0, messages.length - maxVisibleMessages) + i}
              message={message}
              index={Math.max(0, messages.length - maxVisibleMessages) + i}
              {...tableProps}
            />
          ))}
        </ul>
      </div>
      {you?.offers?.map(
        (offer) =>
          (offer.by === you.faction || isCompactLayout.value) && (
            <OfferCard key={offer.id} offer={offer} {...tableProps} />
          ),
      )}
      {you && (
        <ChatComposer {...tableProps}>
          {status === "playing" && <SmallButton onClick={() => setDealDialogOpen(true)}>Deal…</SmallButton>}
        </ChatComposer>
      )}
      {!you && <SeatlessComposer {...tableProps} />}
      {isDealDialogOpen && <DealDialog onClose={() => setDealDialogOpen(false)} {...tableProps} />}
    </div>
  );
}
