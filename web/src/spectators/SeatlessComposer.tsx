import { useState } from "preact/hooks";
import { playerName } from "../lobby/createTable";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { createSubmitHandler, Switch } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

/** The chat form of a viewer without a seat. A spectator writes to the spectators, and a moderator also to the table. */
export function SeatlessComposer({ connection, update }: TableProps) {
  const { sendCommand, runRequest, failure } = useTableCommands(connection);
  const { moderating, spectator_chat: spectatorChat } = update.table;
  const [hasChosenSpectators, setHasChosenSpectators] = useState(false);
  const { chatDraft } = connection;
  const { text } = chatDraft.value;
  const isForSpectators = !!spectatorChat && (!moderating || hasChosenSpectators);
  const setText = (newText: string) => {
    chatDraft.value = { ...chatDraft.value, text: newText };
  };
  async function sendMessage({ name }: Record<string, string>) {
    if (isForSpectators) await sendTableCommand(connection, "spectator-messages", { name, text });
    else await sendTableCommand(connection, "chat", { text });
    if (chatDraft.value.text === text) setText("");
  }
  if (!moderating && !spectatorChat) return null;
  if (!moderating && spectatorChat?.muted) return <p class="muted">The spectators' chat is muted.</p>;
  return (
    <>
      <RefusalMessage content={failure} />
      <form class="row" onSubmit={createSubmitHandler((fields) => runRequest(() => sendMessage(fields)))}>
        {moderating && spectatorChat && (
          <select aria-label="Send to" onChange={({ currentTarget }) => setHasChosenSpectators(!!currentTarget.value)}>
            <option value="">Everyone</option>
            <option value="spectators">Spectators</option>
          </select>
        )}
        {isForSpectators && !spectatorChat.name && (
          <input
            name="name"
            size={8}
            aria-label="Your name"
            placeholder="Your name"
            autocomplete="nickname"
            required
            defaultValue={playerName.peek()}
          />
        )}
        <input
          class="grow"
          aria-label="Message"
          placeholder={isForSpectators ? "Say to spectators" : "Say something"}
          autocomplete="off"
          required
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="btn small">
          Send
        </button>
      </form>
      {isForSpectators && (
        <small class="muted">Public: anyone with the link can read this, even a player in another browser.</small>
      )}
      {isForSpectators && moderating && (
        <Switch on={spectatorChat.muted} onChange={(on) => sendCommand("mute-spectators", { on })}>
          Mute all spectators
        </Switch>
      )}
    </>
  );
}
