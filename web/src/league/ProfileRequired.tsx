import { CreateProfileSection } from "../profile/CreateProfileSection";

/** Shown to a guest in place of a form that needs a profile. */
export function ProfileRequired() {
  return (
    <>
      <p>
        A league needs a profile. If you have one on another device, <a href="/profile">sign in</a> and come back.
      </p>
      <CreateProfileSection />
    </>
  );
}
