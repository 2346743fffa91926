import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { LeagueLink } from "../league/LeagueLink";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { createLazyComponent } from "../ui/lazyComponent";
import { RefusalMessage } from "../words/Sentence";

const SpectatorChatDialog = createLazyComponent(
  async () => (await import("../spectators/SpectatorChatDialog")).SpectatorChatDialog,
);

/** The rematch, replay, review, export and spectators' chat buttons of a finished game. */
export function PostGameActions({ connection, update }: TableProps) {
  const { route } = useLocation();
  const { runRequest, failure } = useTableCommands(connection);
  const [isChatOpen, setChatOpen] = useState(false);
  const { you, rematch } = update.table;
  return (
    <div class="row">
      <LeagueLink table={update.table} />
      {you && (
        <button
          type="button"
          class="btn primary"
          onClick={() => runRequest(async () => route(`/t/${(await sendTableCommand(connection, "rematch")).id}`))}
        >
          {rematch ? "Join the rematch" : "Rematch"}
        </button>
      )}
      <a class="btn" href={`/t/${connection.id}/replay`}>
        Replay
      </a>
      <a class="btn" href={`/t/${connection.id}/replay?tab=review`}>
        Review
      </a>
      <a class="btn" href={`/api/tables/${connection.id}/export`} download>
        Export
      </a>
      {you && (
        <button type="button" class="btn" onClick={() => setChatOpen(true)}>
          Spectators' chat
        </button>
      )}
      {isChatOpen && <SpectatorChatDialog connection={connection} onClose={() => setChatOpen(false)} />}
      <RefusalMessage content={failure} />
    </div>
  );
}
