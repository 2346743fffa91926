import { getServerInfo } from "../api/about";
import { api, unwrapResponse } from "../api/client";
import { updatePreferences } from "../profile/currentProfile";
import { type ProfileProps, ProfileSection } from "../profile/ProfileSection";
import { CopyableText, Switch } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { RecordSummary } from "./RecordSummary";
import { useQuery } from "./useQuery";

/** The profile page's summary of the record, with the switch that opens it to others. */
export function RecordSection({ profile: { id, preferences } }: ProfileProps) {
  const [runRequest, updateFailure] = useRequest();
  const { data: record, failure } = useQuery(
    () => unwrapResponse(api.GET("/api/records/{profile}", { params: { path: { profile: id } } })),
    [id],
  );
  const recordPath = `/record/${id}`;
  return (
    <ProfileSection title="Record">
      {record && <RecordSummary record={record} />}
      <div class="row">
        <a class="btn" href={recordPath}>
          Your games and charts
        </a>
        <a class="btn" href="/statistics">
          This server's statistics
        </a>
      </div>
      <Switch
        on={preferences.open_record}
        hint="They see your name, your rating and your games at public tables. A private table counts only in the rating."
        onChange={(isOpen) => runRequest(() => updatePreferences({ open_record: isOpen }))}
      >
        Let anyone with the link see my record
      </Switch>
      {preferences.open_record && (
        <CopyableText label="Link to your record" value={(getServerInfo()?.url ?? location.origin) + recordPath} />
      )}
      <RefusalMessage content={failure ?? updateFailure} />
    </ProfileSection>
  );
}
