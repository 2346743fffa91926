import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, sendWithRetry } from "../api/client";
import { NameForm } from "../lobby/NameForm";
import { ChipGroup } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

interface Props {
  tableId: string;
  step: number;
}

function PlayFromHereDialog({ tableId, step, onClose }: Props & { onClose: () => void }) {
  const { route } = useLocation();
  const [keepsSecrets, setKeepsSecrets] = useState(false);
  async function createTable(name: string) {
    const request = { params: { path: { id: tableId } }, body: { name, step, keep_secrets: keepsSecrets } };
    const { id } = await sendWithRetry((init) => api.POST("/api/tables/{id}/play-from", { ...request, ...init }));
    route(`/t/${id}`);
  }
  return (
    <Dialog title="Play from here" onClose={onClose}>
      <div class="stack">
        <p>Opens an unrated table after move {step} of this game, for friends or bots.</p>
        <ChipGroup
          label="Secrets"
          options={[
            [false, "Dealt afresh"],
            [true, "As they were"],
          ]}
          value={keepsSecrets}
          onChange={setKeepsSecrets}
        />
        <p class="muted">
          {keepsSecrets
            ? "The players will be told that you have seen them."
            : "Hidden cards, traitors, the prediction, the decks and sealed plans are dealt again. Spice stays as it was."}
        </p>
        <NameForm submitLabel="Create a table" onSubmit={createTable} />
      </div>
    </Dialog>
  );
}

/** A button that opens a new table at `step` of the finished game `tableId`. */
export function PlayFromHere({ tableId, step }: Props) {
  // Autoplay may advance `step` while the dialog is open.
  const [chosenStep, setChosenStep] = useState<number>();
  return (
    <>
      <button type="button" class="btn small" onClick={() => setChosenStep(step)}>
        Play from here
      </button>
      {chosenStep !== undefined && (
        <PlayFromHereDialog tableId={tableId} step={chosenStep} onClose={() => setChosenStep(undefined)} />
      )}
    </>
  );
}
