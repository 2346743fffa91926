import { signal } from "@preact/signals";
import type { Message } from "../api/types";
import { toggleMember } from "../move/boardSelection";
import { type TableProps, useTableCommands } from "../table/commands";
import { RefusalMessage } from "../words/Sentence";

/** The spectators whose messages this viewer has hidden. */
const hiddenNames = signal<string[]>([]);

/** A line of the spectators' chat. A moderator can mute its author for everyone, and others for themselves. */
export function SpectatorMessage({ message, connection, update: { table } }: TableProps & { message: Message }) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { name = "", text, at: sentAt } = message;
  const isMuted = hiddenNames.value.includes(name) || !!table.spectator_chat?.muted_names?.includes(name);
  function toggleMuted() {
    if (table.moderating) sendCommand("mute-spectators", { name, on: !isMuted });
    else hiddenNames.value = toggleMember(hiddenNames.value, name);
  }
  const canToggle =
    table.spectator_chat &&
    name !== table.spectator_chat.name &&
    (table.moderating || !table.spectator_chat.muted_names?.includes(name));
  const actionLabel = isMuted ? "Unmute" : "Mute";
  return (
    <li title={new Date(sentAt).toLocaleString()}>
      <bdi>{name}</bdi> <small class="muted">to spectators</small>{" "}
      {isMuted ? <i class="muted">muted</i> : <bdi>{text}</bdi>}
      {canToggle && (
        <button type="button" class="message-action" aria-label={`${actionLabel} ${name}`} onClick={toggleMuted}>
          {actionLabel}
        </button>
      )}
      <RefusalMessage content={failure} />
    </li>
  );
}
