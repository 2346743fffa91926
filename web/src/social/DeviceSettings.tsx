import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../api/types";
import { formatCount } from "../data/catalog";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { buildTableUrl } from "../table/links";
import { CopyableText, SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

const linkLabels: Record<Link["kind"], [button: string, label: string]> = {
  recovery: [
    "Recovery link",
    "Open this on another device to continue there. Keep it secret; it replaces your last one.",
  ],
  handover: ["Hand the seat over", "Whoever opens this takes your seat, and you lose it. It works once."],
  token: ["Token for a program", "A program can play your seat with this bearer token. Keep it secret."],
};

/** Renders `children`, a button that creates a link for each of `kinds`, and the most recently created link. */
export function SeatLinks({
  connection,
  kinds,
  children,
}: TableProps & { kinds: Link["kind"][]; children?: ComponentChildren }) {
  const { runRequest, failure } = useTableCommands(connection);
  const [createdLink, setCreatedLink] = useState<{ kind: Link["kind"]; secret: string }>();
  const createLink = async (kind: Link["kind"]) =>
    setCreatedLink({ kind, ...(await sendTableCommand(connection, "links", { kind })) });
  const url = buildTableUrl(connection.id);
  return (
    <>
      <div class="row links">
        {children}
        {kinds.map((kind) => (
          <SmallButton key={kind} onClick={() => runRequest(() => createLink(kind))}>
            {linkLabels[kind][0]}
          </SmallButton>
        ))}
      </div>
      {createdLink && (
        <CopyableText
          label={linkLabels[createdLink.kind][1]}
          // Browsers do not send the URL fragment, so the secret stays out of server logs.
          value={createdLink.kind === "token" ? createdLink.secret : `${url}#${createdLink.kind}=${createdLink.secret}`}
        />
      )}
      <RefusalMessage content={failure} />
    </>
  );
}

/** Shows the seat's device count, and the controls to create access links and sign out other devices. */
export function DeviceSettings(tableProps: TableProps) {
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const { you } = tableProps.update.table;
  const [signOutCount, setSignOutCount] = useState(0);
  return (
    <>
      {you?.in_profile ? (
        <p class="muted">
          This seat is open on every device of <a href="/profile">your profile</a>
          {you.devices > 0 && `, and on ${formatCount(you.devices, "device")} outside it`}.
        </p>
      ) : (
        <p class="muted">
          This browser holds your seat, which is open on {formatCount(you?.devices ?? 1, "device")}. Keep a recovery
          link in case its cookies are cleared, or <a href="/profile">make a profile</a>.
        </p>
      )}
      <SeatLinks key={signOutCount} kinds={["recovery", "handover", "token"]} {...tableProps} />
      <div class="row links">
        <button
          type="button"
          class="btn small danger"
          onClick={() => sendCommand("sign-out-others").then(() => setSignOutCount(signOutCount + 1))}
        >
          {you?.in_profile ? "Sign out guests’ devices and end all links" : "Sign out other devices and end all links"}
        </button>
      </div>
      <RefusalMessage content={failure} />
    </>
  );
}
