import type { ComponentChildren } from "preact";
import type { CorrectPosition, View } from "../api/types";
import { sendTableCommand } from "../table/commands";
import type { TableConnection } from "../table/connection";
import { RulingForm } from "./controls";

export interface CorrectionProps {
  connection: TableConnection;
  view: View;
}

interface Props {
  connection: TableConnection;
  correction: Omit<CorrectPosition, "reason">;
  onCorrected?: () => void;
  children: ComponentChildren;
}

/** Asks for a reason below the fields in `children`, and sends `correction` with it. */
export function CorrectionForm({ connection, correction, onCorrected, children }: Props) {
  return (
    <RulingForm
      submitLabel="Correct"
      successText="Corrected, and logged for everyone."
      suggestedReasons={["A slip", "A local ruling"]}
      onSubmit={(reason) => sendTableCommand(connection, "corrections", { ...correction, reason }).then(onCorrected)}
    >
      {children}
    </RulingForm>
  );
}
