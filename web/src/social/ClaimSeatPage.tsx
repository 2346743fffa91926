import "./social.css";
import { useState } from "preact/hooks";
import { ApiError } from "../api/apiError";
import { NameForm } from "../lobby/NameForm";
import { Page } from "../shell/Page";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { RefusalMessage } from "../words/Sentence";

/** The HTTP status returned when a seat has reached its device limit. */
const seatFullStatus = 429;

/** Redeems a recovery or hand-over link. It requires a click, so that a link preview cannot consume the secret. */
export function ClaimSeatPage({
  connection,
  update,
  linkParams,
  onDone,
}: TableProps & { linkParams: URLSearchParams; onDone: () => void }) {
  const { runRequest, failure } = useTableCommands(connection);
  const secret = (linkParams.get("handover") ?? linkParams.get("recovery") ?? "").trim();
  const [replaceOldestDevice, setReplaceOldestDevice] = useState(false);
  const claimLabel = update.table.moderators ? "Continue here" : "Play here";
  const claimSeat = (name?: string) =>
    sendTableCommand(connection, "claim", { secret, name, replace: replaceOldestDevice }).then(onDone, (error) => {
      if (error instanceof ApiError && error.status === seatFullStatus) setReplaceOldestDevice(true);
      throw error;
    });
  return (
    <Page>
      <h1>
        <bdi>{update.table.settings.name}</bdi>
      </h1>
      <section class="panel stack claim">
        {linkParams.has("handover") ? (
          <>
            <p>A player is handing their seat over to you.</p>
            <NameForm submitLabel="Take the seat" onSubmit={claimSeat} />
          </>
        ) : (
          <>
            <p>
              This link restores your seat{update.table.moderators && ", or your role as moderator,"} on this device.
            </p>
            <button type="button" class="btn primary" onClick={() => runRequest(claimSeat)}>
              {replaceOldestDevice ? "Sign out the oldest device and play here" : claimLabel}
            </button>
          </>
        )}
        <RefusalMessage content={failure} />
        <button type="button" class="btn quiet" onClick={onDone}>
          Only watch
        </button>
      </section>
    </Page>
  );
}
