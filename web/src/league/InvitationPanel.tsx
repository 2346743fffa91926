import { useState } from "preact/hooks";
import { getServerInfo } from "../api/about";
import { api, unwrapResponse } from "../api/client";
import { CopyableText, SmallButton } from "../ui/controls";
import { QrCode } from "../ui/QrCode";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import type { LeagueProps } from "./leagueApi";
import { RosterDialog } from "./RosterDialog";

/** The organiser's ways to add members. */
export function InvitationPanel(props: LeagueProps) {
  const { league, sendCommand, reload } = props;
  const [secret, setSecret] = useState("");
  const [isRosterOpen, setIsRosterOpen] = useState(false);
  const [runRequest, failure] = useExclusiveRequest();
  const url = `${getServerInfo()?.url ?? location.origin}/leagues/${league.id}#invite=${secret}`;
  async function createInvitation() {
    const created = await unwrapResponse(
      api.POST("/api/leagues/{id}/invitation", { params: { path: { id: league.id } } }),
    );
    await reload();
    setSecret(created.secret);
  }
  return (
    <section class="panel stack" aria-label="Add members">
      {secret && league.has_invitation && (
        <>
          <CopyableText label="Send members this link. It is shown only now" value={url} />
          <div class="league-qr">
            <QrCode text={url} label="QR code of the link" />
          </div>
        </>
      )}
      {!secret && league.has_invitation && <p class="muted">An invitation link is in use. A new one ends it.</p>}
      <div class="row">
        <SmallButton primary={!league.has_invitation} onClick={() => runRequest(createInvitation)}>
          {league.has_invitation ? "Make a new link" : "Make an invitation link"}
        </SmallButton>
        {league.has_invitation && (
          <SmallButton onClick={() => runRequest(() => sendCommand("revoke-invitation", {}))}>
            Withdraw the link
          </SmallButton>
        )}
        <SmallButton onClick={() => setIsRosterOpen(true)}>Add a roster</SmallButton>
      </div>
      <RefusalMessage content={failure} />
      {isRosterOpen && <RosterDialog {...props} onClose={() => setIsRosterOpen(false)} />}
    </section>
  );
}
