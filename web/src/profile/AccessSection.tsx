import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { DeviceLink, ProfileAccess } from "../api/types";
import { SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { reloadAsGuest } from "./currentProfile";
import { DeviceLinkDialog } from "./DeviceLinkDialog";
import { ProfileSection } from "./ProfileSection";
import { addPasskey, isPasskeySupported } from "./passkeys";
import { RecoveryCodeControls, showRecoveryCode } from "./RecoverySection";

const formatDate = (time: string) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });
/** Includes the time of day, which tells apart two devices of one kind. */
const formatTime = (time: string) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

async function signOut(device?: string) {
  const { secret: replacementCode } = await unwrapResponse(api.POST("/api/profile/sign-out", { body: { device } }));
  if (replacementCode) showRecoveryCode(replacementCode);
}

const removePasskey = (passkey: string) =>
  unwrapResponse(api.POST("/api/profile/remove-passkey", { body: { passkey } }));

function AccessRow(props: { label: string; detail: string; action: string; onClick: () => void }) {
  return (
    <li class="row">
      <span class="grow">
        <bdi>{props.label}</bdi> <small class="muted">{props.detail}</small>
      </span>
      <SmallButton onClick={props.onClick}>{props.action}</SmallButton>
    </li>
  );
}

function LastDeviceDialog({ onConfirm, onClose }: { onConfirm: () => void; onClose: () => void }) {
  return (
    <Dialog title="Sign out your only device?" onClose={onClose}>
      <div class="stack">
        <p>Your games stay in the profile, but you will need your recovery code or a passkey to get back in.</p>
        <div class="row">
          <button type="button" class="btn" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="btn danger" onClick={onConfirm}>
            I have one: sign out
          </button>
        </div>
      </div>
    </Dialog>
  );
}

/** Lists the devices and passkeys of the profile, with the controls to add and remove them. */
export function AccessSection() {
  const [access, setAccess] = useState<ProfileAccess>({ devices: [], passkeys: [] });
  const [link, setLink] = useState<DeviceLink>();
  const [isConfirmingSignOut, setIsConfirmingSignOut] = useState(false);
  const [runRequest, failure] = useExclusiveRequest();
  const runAndReload = (request?: () => Promise<unknown>) =>
    runRequest(async () => {
      await request?.();
      setAccess(await unwrapResponse(api.GET("/api/profile/access")));
    });
  useEffect(() => void runAndReload(), []);
  const signOutThisDevice = () => {
    setIsConfirmingSignOut(false);
    runRequest(() => signOut().then(reloadAsGuest));
  };
  const requestOwnSignOut = () => (access.devices.length > 1 ? signOutThisDevice() : setIsConfirmingSignOut(true));
  const createLink = async () => setLink(await unwrapResponse(api.POST("/api/profile/links")));
  return (
    <ProfileSection title="Devices and sign-in">
      <RefusalMessage content={failure} />
      <ul class="access-list" aria-label="Devices">
        {access.devices.map(({ id, label, created, seen, current }) => (
          <AccessRow
            key={id}
            label={label}
            detail={current ? "this device" : `added ${formatTime(created)} · last used ${formatDate(seen)}`}
            action="Sign out"
            onClick={current ? requestOwnSignOut : () => runAndReload(() => signOut(id))}
          />
        ))}
      </ul>
      {access.devices.length > 1 && (
        <p class="muted">Signing out another device also ends its passkeys, and the recovery code if it made that.</p>
      )}
      <div class="row">
        <SmallButton onClick={() => runRequest(createLink)}>Add a device</SmallButton>
      </div>
      <h3>Passkeys</h3>
      {access.passkeys.length > 0 && (
        <ul class="access-list" aria-label="Passkeys">
          {access.passkeys.map(({ id, label, created }) => (
            <AccessRow
              key={id}
              label={label}
              detail={`added ${formatDate(created)}`}
              action="Remove"
              onClick={() => runAndReload(() => removePasskey(id))}
            />
          ))}
        </ul>
      )}
      {isPasskeySupported() ? (
        <div class="row">
          <span class="muted grow">Sign in with your fingerprint, face or screen lock.</span>
          <SmallButton onClick={() => runAndReload(addPasskey)}>Add a passkey</SmallButton>
        </div>
      ) : (
        <p class="muted">Passkeys need a recent browser, and a server with HTTPS and a host name.</p>
      )}
      <RecoveryCodeControls />
      {link && (
        <DeviceLinkDialog
          link={link}
          onClose={() => {
            setLink(undefined);
            runAndReload();
          }}
        />
      )}
      {isConfirmingSignOut && (
        <LastDeviceDialog onConfirm={signOutThisDevice} onClose={() => setIsConfirmingSignOut(false)} />
      )}
    </ProfileSection>
  );
}
