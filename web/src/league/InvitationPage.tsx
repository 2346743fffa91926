import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { JoinLeague, LeagueInvitation } from "../api/types";
import { formatCount } from "../data/catalog";
import { useProfile } from "../profile/currentProfile";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { createCommandSender } from "./leagueApi";
import { ProfileRequired } from "./ProfileRequired";
import { RequestForm, SelectField, TextField } from "./RequestForm";
import { sortByName } from "./texts";

const approvalPollIntervalMs = 5000;

interface JoinFormProps {
  invitation: LeagueInvitation;
  profileName: string;
  onJoin: (body: Omit<JoinLeague, "secret">) => Promise<unknown>;
}

function JoinForm({ invitation: { unclaimed }, profileName, onJoin }: JoinFormProps) {
  const namesake = unclaimed.find(({ name }) => name.localeCompare(profileName, "en", { sensitivity: "base" }) === 0);
  const [memberId, setMemberId] = useState(namesake?.id);
  return (
    <RequestForm
      submitLabel={memberId ? "Ask to join as this member" : "Join the league"}
      onSubmit={({ name }) => onJoin({ name, member: memberId })}
    >
      {unclaimed.length > 0 && (
        <SelectField
          label="Are you on the roster?"
          options={[[undefined, "No, I am new"], ...sortByName(unclaimed).map(({ id, name }) => [id, name] as const)]}
          value={memberId}
          onChange={setMemberId}
        />
      )}
      {!memberId && <TextField label="Your name in the league" name="name" defaultValue={profileName} required />}
    </RequestForm>
  );
}

/** What the holder of an invitation sees until they are a member. */
export function InvitationPage({ id, secret, onJoined }: { id: string; secret: string; onJoined: () => void }) {
  const profile = useProfile();
  const [invitation, setInvitation] = useState<LeagueInvitation>();
  const [runRequest, failure] = useRequest();
  const reload = () =>
    runRequest(async () => {
      const request = api.POST("/api/leagues/{id}/read-invitation", { params: { path: { id } }, body: { secret } });
      const loaded = await unwrapResponse(request);
      if (loaded.is_member) onJoined();
      else setInvitation(loaded);
    });
  useEffect(() => void reload(), [id, secret, profile?.id]);
  useEffect(() => {
    if (!invitation?.claimed) return;
    const timer = setInterval(reload, approvalPollIntervalMs);
    return () => clearInterval(timer);
  }, [invitation?.claimed]);
  if (!invitation) return <RefusalMessage content={failure} />;
  return (
    <>
      <h1>
        Join <bdi>{invitation.name}</bdi>
      </h1>
      <p class="muted">A league of {formatCount(invitation.members, "member")}.</p>
      <RefusalMessage content={failure} />
      {invitation.claimed && (
        <p role="status" class="warning">
          You have asked to join as <bdi>{invitation.unclaimed.find(({ id }) => id === invitation.claimed)?.name}</bdi>.
          An organiser must approve it. Tell them your code: <b>{invitation.code}</b>
        </p>
      )}
      {profile === null && <ProfileRequired />}
      {profile && (
        <div class="panel">
          <JoinForm
            invitation={invitation}
            profileName={profile.name}
            onJoin={(body) => createCommandSender(id)("join", { ...body, secret }).then(reload)}
          />
        </div>
      )}
    </>
  );
}
