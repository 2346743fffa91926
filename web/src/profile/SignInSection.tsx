import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { SignInProof } from "../api/types";
import { createSubmitHandler, Field } from "../ui/controls";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { ProfileSection } from "./ProfileSection";
import { exchangePasskeyForLink, isPasskeySupported } from "./passkeys";
import { type PendingSignIn, SignInDialog } from "./SignInDialog";

/** The ways into an existing profile. Each ends in a dialog that asks for confirmation. */
export function SignInSection({ linkSecret, onLinkUsed }: { linkSecret?: string; onLinkUsed: () => void }) {
  const [pending, setPending] = useState<PendingSignIn>();
  const [runRequest, failure] = useExclusiveRequest();
  const previewSignIn = async (proof: SignInProof) =>
    setPending({ proof, preview: await unwrapResponse(api.POST("/api/profile/sign-in-preview", { body: proof })) });
  useEffect(() => {
    if (linkSecret) runRequest(() => previewSignIn({ link: linkSecret }).finally(onLinkUsed));
  }, [linkSecret]);
  return (
    <ProfileSection title="Sign in">
      <RefusalMessage content={failure} />
      <p>
        On a device that is signed in, open Profile and choose “Add a device”. Then scan its QR code, or open its link,
        with this one.
      </p>
      {isPasskeySupported() && (
        <div class="row">
          <button
            type="button"
            class="btn"
            onClick={() => runRequest(async () => previewSignIn({ link: await exchangePasskeyForLink() }))}
          >
            Sign in with a passkey
          </button>
        </div>
      )}
      <form
        class="row profile-form"
        onSubmit={createSubmitHandler(({ code }) => runRequest(() => previewSignIn({ recovery_code: code })))}
      >
        <Field label="Lost your devices? Recovery code">
          <input name="code" required autocomplete="off" autocapitalize="characters" spellcheck={false} />
        </Field>
        <button type="submit" class="btn">
          Use the code
        </button>
      </form>
      {pending && <SignInDialog {...pending} onClose={() => setPending(undefined)} />}
    </ProfileSection>
  );
}
