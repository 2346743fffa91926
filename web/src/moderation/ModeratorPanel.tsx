import "../social/social.css";
import "./moderation.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { VoteNotice } from "../social/VoteNotice";
import { type TableProps, useTableCommands } from "../table/commands";
import { isCompactLayout } from "../ui/compactLayout";
import { RefusalMessage } from "../words/Sentence";
import { BoardSpiceCorrection, ForcesCorrection, StormCorrection } from "./boardCorrections";
import type { CorrectionProps } from "./CorrectionForm";
import { CardCorrection, LeaderCorrection, SpiceCorrection } from "./holdingCorrections";
import { AddTimeForm, JudgementForm, SubstitutionForm, TakeBackForm } from "./rulings";

const formsByLabel: Record<string, ComponentType<TableProps & CorrectionProps>> = {
  "Correct forces": ForcesCorrection,
  "Correct a faction's spice": SpiceCorrection,
  "Correct spice on the board": BoardSpiceCorrection,
  "Correct the storm": StormCorrection,
  "Correct a leader": LeaderCorrection,
  "Correct a discard": CardCorrection,
  "Take back moves": TakeBackForm,
  "Add time": AddTimeForm,
  "Substitute a player": SubstitutionForm,
  "Judge the result": JudgementForm,
};

/** The moderator's tab during a game. */
export function ModeratorPanel(tableProps: TableProps) {
  const { connection, update } = tableProps;
  const { paused, vote } = update.table;
  const { sendCommand, failure } = useTableCommands(connection);
  const [selectedLabel, setSelectedLabel] = useState("");
  const Form = formsByLabel[selectedLabel];
  return (
    <div class="stack moderate">
      <div class="row tools">
        <select
          aria-label="Moderator's action"
          value={selectedLabel}
          onChange={({ currentTarget }) => setSelectedLabel(currentTarget.value)}
        >
          <option value="">Choose an action</option>
          {Object.keys(formsByLabel).map((label) => (
            <option key={label}>{label}</option>
          ))}
        </select>
        <button type="button" class="btn" onClick={() => sendCommand("pause", { on: !paused })}>
          {paused ? "Resume" : "Pause"}
        </button>
      </div>
      <RefusalMessage content={failure} />
      {vote && isCompactLayout.value && <VoteNotice vote={vote} {...tableProps} />}
      {Form ? (
        <Form view={connection.view.value} {...tableProps} />
      ) : (
        <p class="muted">
          You see what a spectator sees, and everyone sees what you do. Pause before a correction, so that you can still
          take it back alone.
        </p>
      )}
    </div>
  );
}
