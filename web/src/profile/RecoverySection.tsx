import { signal } from "@preact/signals";
import { api, unwrapResponse } from "../api/client";
import { CopyableText, SmallButton } from "../ui/controls";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { ProfileSection } from "./ProfileSection";

/** The recovery code that was just created, or "". The server cannot return it again. */
export const newRecoveryCode = signal("");

/** Shows `code` at the top of the page. */
export function showRecoveryCode(code: string) {
  newRecoveryCode.value = code;
  scrollTo(0, 0);
}

async function replaceRecoveryCode() {
  showRecoveryCode((await unwrapResponse(api.POST("/api/profile/recovery-code"))).secret);
}

/** Shows a new recovery code until the person has saved it. */
export function NewRecoveryCodeSection() {
  if (!newRecoveryCode.value) return null;
  return (
    <ProfileSection title="Save your recovery code">
      <p>
        It is the way back in if you lose all your devices, and it is shown only now. Write it down or put it in a
        password manager. Whoever has it has your profile. No earlier code works.
      </p>
      <div class="recovery-code">
        <CopyableText label="Your recovery code" value={newRecoveryCode.value} />
      </div>
      <div class="row">
        <SmallButton
          primary
          onClick={() => {
            newRecoveryCode.value = "";
          }}
        >
          I have saved it
        </SmallButton>
      </div>
    </ProfileSection>
  );
}

export function RecoveryCodeControls() {
  const [runRequest, failure] = useExclusiveRequest();
  return (
    <>
      <h3>Recovery code</h3>
      <div class="row">
        <span class="muted grow">Lost it, or has someone seen it? A new code ends the old one.</span>
        <SmallButton onClick={() => runRequest(replaceRecoveryCode)}>Make a new code</SmallButton>
      </div>
      <RefusalMessage content={failure} />
    </>
  );
}
