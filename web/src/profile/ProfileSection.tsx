import "./profile.css";
import type { ComponentChildren } from "preact";
import type { Profile } from "../api/types";

export interface ProfileProps {
  profile: Profile;
}

/** A titled panel of the profile page. */
export function ProfileSection({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack profile-section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
