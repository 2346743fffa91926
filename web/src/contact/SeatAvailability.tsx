import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { AvailabilitySettings } from "../api/types";
import { useProfile } from "../profile/currentProfile";
import { useQuery } from "../record/useQuery";
import { sendTableCommand, type TableProps } from "../table/commands";
import { RefusalMessage } from "../words/Sentence";
import { AvailabilityForms } from "./AvailabilityForms";
import { ProfileAvailability } from "./ProfileContact";

/** The sleeping hours and holiday of the viewer's seat or, if it has one, of its profile. */
export function SeatAvailability({ connection }: TableProps) {
  const profile = useProfile();
  const [saveCount, setSaveCount] = useState(0);
  const { data: availability, failure } = useQuery(
    () => unwrapResponse(api.GET("/api/tables/{id}/availability", { params: connection.params })),
    [saveCount],
  );
  async function saveSettings(settings: AvailabilitySettings) {
    await sendTableCommand(connection, "availability", settings);
    setSaveCount((count) => count + 1);
  }
  if (profile === undefined || !availability) return <RefusalMessage content={failure} />;
  return profile ? (
    <>
      <p>These apply to all of your games.</p>
      <ProfileAvailability />
    </>
  ) : (
    <AvailabilityForms availability={availability} onSave={saveSettings} />
  );
}
