import "../lobby/invitation.css";
import { getServerInfo } from "../api/about";
import type { DeviceLink } from "../api/types";
import { isLoopbackUrl } from "../table/links";
import { CopyableText } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { QrCode } from "../ui/QrCode";

const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function DeviceLinkDialog({ link, onClose }: { link: DeviceLink; onClose: () => void }) {
  // Browsers do not send the URL fragment, so the secret stays out of server logs.
  const url = `${getServerInfo()?.url ?? location.origin}/profile#link=${link.secret}`;
  return (
    <Dialog title="Add a device" onClose={onClose}>
      <div class="invitation">
        <div class="stack">
          <CopyableText label="Open this link on your other device" value={url} />
          <p class="muted">
            It works once, until {timeFormat.format(new Date(link.expires))}. Whoever opens it has your profile.
          </p>
          {isLoopbackUrl(url) && (
            <p class="muted">
              This link opens only on this computer. For other devices, start Arrakis with <code>--listen :8080</code>.
            </p>
          )}
        </div>
        {!isLoopbackUrl(url) && <QrCode text={url} label="QR code of the link" />}
      </div>
    </Dialog>
  );
}
