import "./invitation.css";
import { getServerInfo } from "../api/about";
import type { TableProps } from "../table/commands";
import { buildTableUrl, isLoopbackUrl } from "../table/links";
import { CopyableText } from "../ui/controls";
import { createLazyComponent } from "../ui/lazyComponent";

const QrCode = createLazyComponent(async () => (await import("../ui/QrCode")).QrCode);

/** Shows the table's invitation link, join code and QR code. */
export function Invitation({ connection, update }: TableProps) {
  const url = buildTableUrl(connection.id);
  const isLocalOnly = isLoopbackUrl(url);
  return (
    <div class="invitation">
      <div class="stack">
        <CopyableText label="Send friends this link" value={url} />
        <p class="muted">
          Or tell them the code <b class="code">{update.table.code}</b>
        </p>
        {isLocalOnly && getServerInfo() && (
          <p class="muted">
            This link opens only on this computer. For friends on your network, start Arrakis with{" "}
            <code>--listen :8080</code>.
          </p>
        )}
      </div>
      {!isLocalOnly && <QrCode text={url} label="QR code of the link" />}
    </div>
  );
}
