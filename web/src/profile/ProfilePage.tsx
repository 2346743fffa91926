import { useEffect } from "preact/hooks";
import { Page } from "../shell/Page";
import { useFragmentParams } from "../ui/useFragmentParams";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { CreateProfileSection } from "./CreateProfileSection";
import { reloadProfile, useProfile } from "./currentProfile";
import { NewRecoveryCodeSection } from "./RecoverySection";
import { SignInSection } from "./SignInSection";
import { profileSections } from "./sections";

export default function ProfilePage() {
  const profile = useProfile();
  const [fragmentParams, clearFragment] = useFragmentParams();
  const linkSecret = fragmentParams.get("link") ?? undefined;
  const [runRequest, failure] = useRequest();
  // Another device may have changed the profile, or signed this one out.
  useEffect(() => void runRequest(reloadProfile), []);
  return (
    <Page>
      <h1>{profile ? <bdi>{profile.name}</bdi> : "Your profile"}</h1>
      <RefusalMessage content={failure} />
      {profile === null && (
        <div class="profile-entry">
          <CreateProfileSection />
          <SignInSection linkSecret={linkSecret} onLinkUsed={clearFragment} />
        </div>
      )}
      {profile && (
        <>
          {linkSecret && (
            <p role="status">
              This browser is signed in already, so the link did nothing. To change profiles, sign out and open it
              again.
            </p>
          )}
          <NewRecoveryCodeSection />
          {profileSections.map((Section) => (
            <Section key={Section} profile={profile} />
          ))}
        </>
      )}
    </Page>
  );
}
