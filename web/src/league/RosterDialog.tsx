import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { RosterReport } from "../api/types";
import { formatCount } from "../data/catalog";
import { Field, SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useRequest } from "../ui/useRequest";
import { insertListSeparators } from "../words/format";
import { RefusalMessage } from "../words/Sentence";
import type { LeagueProps } from "./leagueApi";
import { RequestForm } from "./RequestForm";

/** Sends `file` as it is, since the server decodes it. */
const postRoster = (id: string, file: Blob, preview: boolean) =>
  unwrapResponse(
    api.POST("/api/leagues/{id}/roster", {
      params: { path: { id }, query: { preview } },
      headers: { "Content-Type": "text/csv" },
      body: "",
      bodySerializer: () => file,
    }),
  );

const renderNames = (names: string[]) =>
  insertListSeparators(names.map((name, index) => <bdi key={index}>{name}</bdi>));

export function RosterDialog({ league, reload, onClose }: LeagueProps & { onClose: () => void }) {
  const [text, setText] = useState("");
  const [preview, setPreview] = useState<{ file: Blob; report: RosterReport }>();
  const [runRequest, failure] = useRequest();
  const loadPreview = async (file: Blob) => setPreview({ file, report: await postRoster(league.id, file, true) });
  if (preview) {
    const { added, duplicates, notes } = preview.report;
    const addMembers = () => postRoster(league.id, preview.file, false).then(reload).then(onClose);
    return (
      <Dialog title="Add a roster" onClose={onClose}>
        <RequestForm submitLabel={`Add ${formatCount(added.length, "member")}`} onSubmit={addMembers}>
          {notes.map((note) => (
            <p key={note} class="warning">
              {note}
            </p>
          ))}
          <p>{renderNames(added)}</p>
          {duplicates.length > 0 && <p class="muted">Skipped, since the league has them: {renderNames(duplicates)}</p>}
          <div class="row">
            <SmallButton onClick={() => setPreview(undefined)}>Change the roster</SmallButton>
          </div>
        </RequestForm>
      </Dialog>
    );
  }
  return (
    <Dialog title="Add a roster" onClose={onClose}>
      <RequestForm submitLabel="Check the names" onSubmit={() => loadPreview(new Blob([text]))}>
        <p class="muted">Each person can later claim their name through the invitation link.</p>
        <Field label="Upload a CSV file">
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) runRequest(() => loadPreview(file));
            }}
          />
        </Field>
        <RefusalMessage content={failure} />
        <Field label="Or paste names, one on each line">
          <textarea rows={8} required value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
        </Field>
      </RequestForm>
    </Dialog>
  );
}
