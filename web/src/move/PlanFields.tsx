import "./plan.css";
import type { Argument } from "../api/types";
import { BattleWheel, formatHalves } from "../art/BattleWheel";
import type { Draft } from "./draft";
import { Field } from "./Fields";

const isNumberArgument = ({ kind }: Argument) => kind === "number";
/** Labeled choices need the form's full width, so they go below the wheel. */
const isWheelArgument = (arg: Argument) => isNumberArgument(arg) && !arg.choices?.[0]?.label;

/** Renders a move dialed on the battle wheel: the wheel, its numeric fields and total, then the other fields. */
export function PlanFields({ draft, args }: { draft: Draft; args: Argument[] }) {
  const renderField = (arg: Argument) => <Field key={arg.name} draft={draft} arg={arg} />;
  const dial = Number(draft.getValue("dial") ?? draft.getValue("amount") ?? 0);
  const resolved = draft.resolved.value;
  return (
    <div class="plan-fields">
      <div class="plan-dial">
        <BattleWheel faction={draft.offer.move.by ?? ""} dial={dial} size={92} />
        <div class="stack">
          {args.filter(isWheelArgument).map(renderField)}
          {resolved?.complete && "dial" in resolved.move && (
            <p class="muted">
              Total <b class="plan-total">{formatHalves(resolved.preview?.total ?? 0)}</b>
              {resolved.move.leader ? " if your leader lives" : ""}
            </p>
          )}
        </div>
      </div>
      {args.filter((arg) => isNumberArgument(arg) && !isWheelArgument(arg)).map(renderField)}
      {args.filter((arg) => !isNumberArgument(arg)).map(renderField)}
    </div>
  );
}
