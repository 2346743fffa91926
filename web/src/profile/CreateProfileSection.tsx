import { api, unwrapResponse } from "../api/client";
import { NameForm } from "../lobby/NameForm";
import { completeSignIn } from "./completeSignIn";
import { ProfileSection } from "./ProfileSection";
import { newRecoveryCode } from "./RecoverySection";

async function createProfile(name: string) {
  const created = await unwrapResponse(api.POST("/api/profile", { body: { name } }));
  newRecoveryCode.value = created.recovery_code;
  await completeSignIn(created.profile);
}

export function CreateProfileSection() {
  return (
    <ProfileSection title="New here">
      <p>
        A profile brings your games, record and settings to all your devices. It needs no password or email, and it
        keeps every game that this browser has. You can also go on playing without one.
      </p>
      <NameForm submitLabel="Create a profile" onSubmit={createProfile} />
    </ProfileSection>
  );
}
