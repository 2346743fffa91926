import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import { createSubmitHandler, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { reloadAsGuest } from "./currentProfile";
import { type ProfileProps, ProfileSection } from "./ProfileSection";

const deleteProfile = (name: string) =>
  unwrapResponse(api.POST("/api/profile/delete", { body: { name } })).then(reloadAsGuest);

function DeleteDialog({ profile, onClose }: ProfileProps & { onClose: () => void }) {
  const [runRequest, failure] = useExclusiveRequest();
  return (
    <Dialog title="Delete your profile?" onClose={onClose}>
      <form class="stack" onSubmit={createSubmitHandler(({ name = "" }) => runRequest(() => deleteProfile(name)))}>
        <p>
          This cannot be undone. Your record and settings are erased, and your games show an anonymous name. In
          unfinished games a bot takes your seat.
        </p>
        <Field label={`To confirm, type your name: ${profile.name}`}>
          <input name="name" required autocomplete="off" />
        </Field>
        <RefusalMessage content={failure} />
        <div class="row">
          <button type="button" class="btn" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="btn danger">
            Delete for good
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The export and the deletion of the profile. */
export function DataSection({ profile }: ProfileProps) {
  const [isDeleting, setIsDeleting] = useState(false);
  return (
    <ProfileSection title="Your data">
      <div class="row">
        <a class="btn" href="/api/profile/export" download>
          Download all my data
        </a>
        <button type="button" class="btn danger" onClick={() => setIsDeleting(true)}>
          Delete my profile
        </button>
      </div>
      {isDeleting && <DeleteDialog profile={profile} onClose={() => setIsDeleting(false)} />}
    </ProfileSection>
  );
}
