import { useState } from "preact/hooks";
import { NameForm } from "../lobby/NameForm";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

/** What a viewer without a seat can do during a game: open the caster's view, or offer to be a substitute. */
export function SpectatorActions({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  const [isFormOpen, setFormOpen] = useState(false);
  const { moderators, moderating, settings, your_sign_up: signUpId } = update.table;
  const canSignUp = moderators && !moderating && !signUpId;
  return (
    <>
      <div class="row">
        {!!settings.caster_delay && (
          <a class="btn small" href={`/t/${connection.id}/caster`}>
            Caster's view
          </a>
        )}
        {canSignUp && !isFormOpen && (
          <SmallButton onClick={() => setFormOpen(true)}>Stand in for a player…</SmallButton>
        )}
        {!!signUpId && (
          <>
            <span role="status">You are available as a substitute.</span>
            <SmallButton onClick={() => sendCommand("sign-ups", { answer: "no" })}>No longer</SmallButton>
          </>
        )}
      </div>
      {canSignUp && isFormOpen && (
        <NameForm
          submitLabel="Offer to stand in"
          onSubmit={(name) => sendTableCommand(connection, "sign-ups", { name, answer: "yes" })}
        />
      )}
      <RefusalMessage content={failure} />
    </>
  );
}
