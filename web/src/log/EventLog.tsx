import "./log.css";
import { Fragment } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../api/types";
import { formatWord } from "../words/format";
import { BidsRow, EventRow } from "./EventRow";
import { groupByPhase, groupIntoLines, isBid, mergeEvents, type PhaseGroup } from "./grouping";
import { findUndoneEvents, firstUnread, type LogEvent } from "./history";

const lineHeight = 26;

interface LogContext {
  seat?: string;
  /** Events from this index on are rendered immediately; earlier ones when they scroll into view. */
  firstRenderedIndex: number;
  undone: Set<GameEvent>;
  firstUnreadEvent?: GameEvent;
}

function LogRows({ events, seat, undone, firstUnreadEvent }: LogContext & { events: LogEvent[] }) {
  const lines = groupIntoLines(
    events,
    (event, previous) => event === firstUnreadEvent || undone.has(event) !== undone.has(previous),
  );
  return lines.map(([event, ...otherEvents], index) => {
    if (!event) return null;
    // A line that begins with the rest of the previous line's move is numbered by its own first move.
    const previousStep = lines[index - 1]?.at(-1)?.step;
    const moveLabel = [event, ...otherEvents].find(({ step }) => step && step !== previousStep)?.step?.toString();
    const rowProps = { undone: undone.has(event), moveLabel };
    return (
      <Fragment key={index}>
        {event === firstUnreadEvent && <li class="unread-mark">New since you left</li>}
        {isBid(event) ? (
          <BidsRow bids={[event, ...otherEvents]} {...rowProps} />
        ) : (
          <EventRow event={mergeEvents(event, ...otherEvents)} seat={seat} {...rowProps} />
        )}
      </Fragment>
    );
  });
}

function PhaseSection({ group: { phase, events, startIndex }, ...context }: LogContext & { group: PhaseGroup }) {
  const { seat, firstRenderedIndex, undone, firstUnreadEvent } = context;
  const listRef = useRef<HTMLUListElement>(null);
  const [renderOffset, setRenderOffset] = useState(Math.max(0, firstRenderedIndex - startIndex));
  useEffect(() => {
    const spacer = renderOffset > 0 && listRef.current?.firstElementChild;
    if (!spacer) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setRenderOffset(0),
    );
    observer.observe(spacer);
    return () => observer.disconnect();
  }, [renderOffset]);
  return useMemo(() => {
    const deferredLineCount = renderOffset > 0 ? groupIntoLines(events.slice(0, renderOffset)).length : 0;
    return (
      <>
        <h3 class="eyebrow">{formatWord(phase)}</h3>
        <ul class="lines" ref={listRef}>
          {deferredLineCount > 0 && <li style={{ height: `${deferredLineCount * lineHeight}px` }} />}
          <LogRows events={events.slice(renderOffset)} {...context} />
        </ul>
      </>
    );
  }, [
    events.length,
    events.at(-1),
    seat,
    renderOffset,
    firstUnreadEvent,
    events.filter((event) => undone.has(event)).length,
  ]);
}

function TurnSection({
  turn,
  isRecent,
  phaseGroups,
  ...context
}: LogContext & { turn: number; isRecent: boolean; phaseGroups: PhaseGroup[] }) {
  const [expandedOverride, setExpandedOverride] = useState<boolean>();
  const isExpanded = expandedOverride ?? isRecent;
  return (
    <section>
      <button
        type="button"
        class="log-turn"
        aria-expanded={isExpanded}
        onClick={() => setExpandedOverride(!isExpanded)}
      >
        {turn ? `Turn ${turn}` : "Before the first turn"}
      </button>
      {isExpanded && phaseGroups.map((group) => <PhaseSection key={group.startIndex} group={group} {...context} />)}
    </section>
  );
}

// These limits keep a long log fast: only the turns of the last phases start expanded, and only the last events render.
const expandedPhaseCount = 5;
const initialEventCount = 20;

/** Renders the event log, newest last. */
export function EventLog({ events, seat }: { events: GameEvent[]; seat?: string }) {
  const undone = useMemo(() => findUndoneEvents(events), [events]);
  const phaseGroups = useMemo(() => groupByPhase(events, undone), [events]);
  const firstUnreadEvent = firstUnread.value;
  const turns = [...new Set(phaseGroups.map(({ turn }) => turn))];
  const firstRecentTurn = phaseGroups.at(-expandedPhaseCount)?.turn ?? 0;
  const unreadTurn =
    phaseGroups.find((group) => firstUnreadEvent && group.events.includes(firstUnreadEvent))?.turn ?? firstRecentTurn;
  return (
    <div class="log">
      <div>
        {turns.map((turn) => (
          <TurnSection
            key={turn}
            turn={turn}
            isRecent={turn >= Math.min(firstRecentTurn, unreadTurn)}
            phaseGroups={phaseGroups.filter((group) => group.turn === turn)}
            seat={seat}
            undone={undone}
            firstUnreadEvent={firstUnreadEvent}
            firstRenderedIndex={events.length - initialEventCount}
          />
        ))}
      </div>
    </div>
  );
}
