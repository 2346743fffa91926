import "./log.css";
import type { GameEvent } from "../api/types";
import { Emblem } from "../art/Emblem";
import { setPastBattle } from "../inspect/inspectorState";
import { formatPlainText } from "../words/format";
import { RuleLink, Sentence } from "../words/Sentence";
import { affectsSeat, isLossForSeat } from "./grouping";
import { formatBattleTotals } from "./sums";

interface RowProps {
  undone?: boolean;
  /** The number of the first move that begins in the row. */
  moveLabel?: string;
}

function getEventClass(event: GameEvent, seat?: string) {
  if (isLossForSeat(event, seat)) return "harm";
  if (affectsSeat(event, seat)) return "concern";
  return event.kind.endsWith("-passed") ? "muted" : "";
}

const MoveNumber = ({ moveLabel }: RowProps) =>
  moveLabel ? (
    <span class="move-number">
      <span class="sr-only">Move </span>
      {moveLabel}
    </span>
  ) : null;

const UndoneTag = ({ undone }: RowProps) => (undone ? <span class="undone-tag">taken back</span> : null);

/** One event, as a list item. */
export function EventRow({ event, seat, ...rowProps }: RowProps & { event: GameEvent; seat?: string }) {
  return (
    <li class={rowProps.undone ? "undone" : getEventClass(event, seat)} data-kind={event.kind}>
      <MoveNumber {...rowProps} />
      <span>
        <Sentence content={event} />
        {!!event.only?.length && <span class="secret">secret</span>}
        <UndoneTag {...rowProps} />
        {event.kind === "battle-result" && (
          <>
            <button type="button" class="btn small" onClick={() => setPastBattle(event)}>
              Show the battle
            </button>
            {formatBattleTotals(event).map((sum) => (
              <small key={sum} class="battle-sum muted">
                {sum}
              </small>
            ))}
          </>
        )}
      </span>
      <RuleLink id={event.rule} />
    </li>
  );
}

/** The raises of an auction, or its passes if there was no raise. */
export function BidsRow({ bids, ...rowProps }: RowProps & { bids: GameEvent[] }) {
  const raises = bids.filter(({ kind }) => kind === "bid");
  return (
    <li class={rowProps.undone ? "bids undone" : "bids"}>
      <MoveNumber {...rowProps} />
      {raises.length ? "Bids" : "No bid"}
      {(raises.length ? raises : bids).map((bid, i) => (
        <span key={i} role="img" aria-label={formatPlainText(bid.text, bid)} title={formatPlainText(bid.text, bid)}>
          <Emblem faction={bid.by ?? ""} /> {bid.kind === "bid" && <b>{bid.amount ?? 0}</b>}
        </span>
      ))}
      <UndoneTag {...rowProps} />
    </li>
  );
}
