import { useState } from "preact/hooks";
import type { LeagueClaim, LeagueMember, UpdateMember } from "../api/types";
import { SmallButton, Switch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { InvitationPanel } from "./InvitationPanel";
import type { LeagueProps } from "./leagueApi";
import { CheckboxField, RequestForm, SelectField, TextField } from "./RequestForm";
import { getMemberName, sortByName } from "./texts";

function ClaimList({ claims, members, sendCommand }: LeagueProps & { claims: LeagueClaim[] }) {
  const [runRequest, failure] = useExclusiveRequest();
  const answerClaims = (answered: LeagueClaim[], approve: boolean) =>
    runRequest(() => sendCommand("claims", { claims: answered.map(({ id }) => id), approve }));
  const undisputed = claims.filter((claim) =>
    claims.every((other) => other === claim || other.member !== claim.member),
  );
  return (
    <section class="panel stack" aria-label="Claims">
      <h2>Waiting for your approval</h2>
      <p class="muted">Anyone can give a profile any name. If in doubt, ask the member for the code that they see.</p>
      <ul class="league-list">
        {claims.map((claim) => (
          <li key={claim.id} class="row">
            <span class="grow">
              <bdi>{claim.name}</bdi> (code {claim.code}) asks to be{" "}
              <b>
                <bdi>{getMemberName(members, claim.member)}</bdi>
              </b>
            </span>
            <SmallButton onClick={() => answerClaims([claim], true)}>Approve</SmallButton>
            <SmallButton onClick={() => answerClaims([claim], false)}>Reject</SmallButton>
          </li>
        ))}
      </ul>
      {undisputed.length > 1 && (
        <div class="row">
          <SmallButton onClick={() => answerClaims(undisputed, true)}>
            Accept the {undisputed.length} that nobody disputes
          </SmallButton>
        </div>
      )}
      <RefusalMessage content={failure} />
    </section>
  );
}

const statusOptions: [LeagueMember["status"], string][] = [
  ["active", "Plays in new rounds"],
  ["sitting-out", "Sits out"],
  ["former", "Has left the league"],
];

function MemberDialog({
  member,
  isOrganiser,
  sendCommand,
  onClose,
}: LeagueProps & { member: LeagueMember; onClose: () => void }) {
  const [changes, setChanges] = useState<Omit<UpdateMember, "member">>({});
  const status = changes.status ?? member.status;
  const saveMember = ({ name, unlink }: Record<string, string>) =>
    sendCommand("members", { ...changes, member: member.id, name, unlink: !!unlink }).then(onClose);
  return (
    <Dialog title={<bdi>{member.name}</bdi>} onClose={onClose}>
      <RequestForm submitLabel="Save" onSubmit={saveMember}>
        <TextField label="Name" name="name" defaultValue={member.name} required />
        <SelectField
          label="Status"
          options={statusOptions}
          value={status}
          onChange={(status) => setChanges({ ...changes, status })}
        />
        {status === "former" && <p class="warning">The results stay. Only an organiser can bring a member back.</p>}
        {isOrganiser && member.joined && (
          <>
            <Switch
              on={changes.organiser ?? member.organiser}
              onChange={async (organiser) => setChanges({ ...changes, organiser })}
            >
              Organiser
            </Switch>
            <CheckboxField name="unlink">
              Take this name from its profile, so that it can be claimed again
            </CheckboxField>
          </>
        )}
      </RequestForm>
    </Dialog>
  );
}

const describeMember = ({ organiser, joined, status }: LeagueMember) =>
  [
    organiser && "organiser",
    status === "sitting-out" && "sits out",
    status === "former" ? "has left" : !joined && "not joined yet",
  ]
    .filter(Boolean)
    .join(", ");

export function MembersTab(props: LeagueProps) {
  const { league, isOrganiser } = props;
  const [editedMember, setEditedMember] = useState<LeagueMember>();
  const listedMembers = sortByName(league.members).filter(({ status }) => isOrganiser || status !== "former");
  return (
    <>
      {isOrganiser && <InvitationPanel {...props} />}
      {!!league.claims?.length && <ClaimList {...props} claims={league.claims} />}
      <ul class="panel league-list league-members" aria-label="Members">
        {listedMembers.map((member) => (
          <li key={member.id}>
            <span class="grow">
              <bdi>{member.name}</bdi> <small class="muted">{describeMember(member)}</small>
            </span>
            {(isOrganiser || member.id === league.you) && (
              <SmallButton onClick={() => setEditedMember(member)}>
                Change<span class="sr-only"> {member.name}</span>
              </SmallButton>
            )}
          </li>
        ))}
      </ul>
      {editedMember && <MemberDialog {...props} member={editedMember} onClose={() => setEditedMember(undefined)} />}
    </>
  );
}
