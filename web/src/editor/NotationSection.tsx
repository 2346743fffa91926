import { useState } from "preact/hooks";
import { Field, SmallButton } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { parseScenario } from "./position";
import { checkPosition, type SectionProps } from "./useEditedScenario";

/** Shows the position as a scenario, and reads one that is pasted or uploaded. */
export function NotationSection({ scenario, onChange }: SectionProps) {
  const [editedText, setEditedText] = useState<string>();
  const [status, setStatus] = useState("");
  const [runRequest, failure] = useRequest();
  const currentText = JSON.stringify(scenario, null, 2);
  const readScenario = (input: string | Blob) =>
    runRequest(async () => {
      setStatus("");
      const report = await checkPosition(input);
      onChange(parseScenario(report.scenario));
      setEditedText(undefined);
      setStatus(report.more ? "Read the first scenario, and ignored what follows it." : "Read the position.");
    });
  return (
    <>
      <Field label="Scenario">
        <textarea
          rows={12}
          spellcheck={false}
          value={editedText ?? currentText}
          onInput={({ currentTarget }) => setEditedText(currentTarget.value)}
        />
      </Field>
      <div class="row">
        <SmallButton onClick={() => readScenario(editedText ?? currentText)}>Read this text</SmallButton>
        <a class="btn small" download="position.json" href={`data:application/json,${encodeURIComponent(currentText)}`}>
          Save as a file
        </a>
      </div>
      <Field label="Read a scenario file">
        <input
          type="file"
          onChange={async ({ currentTarget: input }) => {
            if (input.files?.[0]) await readScenario(input.files[0]);
            input.value = ""; // so that choosing the same file again is a change
          }}
        />
      </Field>
      <p role="status">{status}</p>
      <RefusalMessage content={failure} />
      <small class="muted">
        The text can also set what has no control here, such as tokens and the order of a deck.
      </small>
    </>
  );
}
