import "./form.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import type { Offered } from "../api/types";
import { Card } from "../art/Card";
import { SpiceAmount } from "../art/Icon";
import { PieceText } from "../inspect/lazyTexts";
import { createPassageFilter } from "../inspect/passageFilter";
import { createSubmitHandler } from "../ui/controls";
import { CitedSentence, RefusalMessage } from "../words/Sentence";
import { getClauseTemplates } from "./claims";
import { useMoveController } from "./controller";
import { describeMove, getArgumentLabel } from "./describe";
import type { Draft } from "./draft";
import { Field } from "./Fields";
import { getSubmitLabel } from "./offers";
import { PlanFields } from "./PlanFields";
import { useFieldInView } from "./useFieldInView";

/** The card that an offer plays, with its text. */
function PlayedCard({ offer: { move, label } }: { offer: Offered }) {
  const isRelevant = createPassageFilter(useMoveController().session.view.value, [`${move.by}`]);
  const id = `${move.card}`;
  if (move.do === "play-nexus")
    return <PieceText kind="nexus" id={id} labelFilter={(use) => label.includes(use)} omitLinks />;
  if (move.do !== "play") return null;
  return (
    <div class="played">
      <Card id={id} />
      <PieceText
        kind="card"
        id={id}
        labelFilter={(passage) => passage !== "Worthless" && isRelevant(passage)}
        omitLinks
      />
    </div>
  );
}

function PreviewRemarks({ draft, kind }: { draft: Draft; kind: "result" | "warning" }) {
  const remarks = draft.resolved.value?.preview?.remarks?.filter((remark) => remark.kind === kind);
  return (
    <ul class="remarks" aria-live="polite">
      {remarks?.map((remark, i) => (
        <li key={i} class={kind}>
          <CitedSentence content={remark} viewer={draft.offer.move.by} />
        </li>
      ))}
    </ul>
  );
}

/** Submits `draft`. The label states the whole move and its cost, or names the missing argument. */
function SubmitButton({ draft }: { draft: Draft }) {
  const { isSubmitting, session } = useMoveController();
  const { args, complete, preview } = draft.resolved.value ?? {};
  const view = session.view.value;
  const clauses = useMemo(() => getClauseTemplates(view), [view]);
  const move = draft.displayedMove.value;
  const missingArgument = draft.missingArgument.value;
  const summaryId = useId();
  return (
    <button
      type="submit"
      class="btn primary grow"
      disabled={!complete || isSubmitting.value}
      aria-describedby={summaryId}
    >
      <span>
        {getSubmitLabel(draft.offer, move)}
        <small id={summaryId} class={missingArgument ? "move-summary missing" : "move-summary"} aria-hidden="true">
          {missingArgument
            ? `Still to choose: ${getArgumentLabel(missingArgument, move)}`
            : describeMove(draft.offer, move, args ?? [], clauses)}
        </small>
      </span>
      {!!preview?.cost && (
        <span class="price">
          <SpiceAmount amount={preview.cost} />
        </span>
      )}
    </button>
  );
}

interface Props {
  draft: Draft;
  /** Additional buttons, beside the submit button. */
  children?: ComponentChildren;
}

/** Renders the fields of `draft`, its preview and the submit button. */
export function MoveForm({ draft, children }: Props) {
  const controller = useMoveController();
  const { offer } = draft;
  const { args, refusal } = draft.resolved.value ?? {};
  const formRef = useFieldInView(draft);

  const submitAreaRef = useRef<HTMLDivElement>(null);
  const inputRefusal = draft.inputRefusal.value;
  useEffect(() => {
    if (inputRefusal) submitAreaRef.current?.scrollIntoView({ block: "nearest" });
  }, [inputRefusal]);

  return (
    <form
      ref={formRef}
      class="move"
      data-verb={offer.move.do}
      aria-label={offer.label}
      aria-busy={draft.isPending}
      onSubmit={createSubmitHandler(() => controller.submitDraft(draft))}
    >
      <PlayedCard offer={offer} />
      {["plan", "dial-storm"].includes(offer.move.do) ? (
        <PlanFields draft={draft} args={args ?? []} />
      ) : (
        args?.map((arg) => <Field key={arg.name} draft={draft} arg={arg} />)
      )}
      <PreviewRemarks draft={draft} kind="result" />
      <div class="commit" ref={submitAreaRef}>
        <PreviewRemarks draft={draft} kind="warning" />
        <RefusalMessage content={inputRefusal ?? refusal} />
        <div class="row">
          <SubmitButton draft={draft} />
          {children}
        </div>
      </div>
    </form>
  );
}
