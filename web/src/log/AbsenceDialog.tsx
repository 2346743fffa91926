import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameEvent, Message, View } from "../api/types";
import { VictoryWarnings } from "../seats/Standings";
import { SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { Digest } from "./digest";
import { EventRow } from "./EventRow";

const initialRowCount = 20;

function DigestSection({ title, rows }: { title: string; rows: VNode[] }) {
  const [expanded, setExpanded] = useState(false);
  if (!rows.length) return null;
  const hiddenCount = expanded ? 0 : Math.max(0, rows.length - initialRowCount);
  return (
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {hiddenCount > 0 && <SmallButton onClick={() => setExpanded(true)}>Show {hiddenCount} earlier</SmallButton>}
      <ul class="lines">{rows.slice(hiddenCount)}</ul>
    </section>
  );
}

const renderNotes = (notes: Message[], className?: string) =>
  notes.map(({ text }, index) => (
    <li key={index} class={className}>
      <bdi>{text}</bdi>
    </li>
  ));

/** Renders the `digest` of a player's absence, with the entries that concern the player first. */
export function AbsenceDialog({ digest, view, onClose }: { digest: Digest; view: View; onClose: () => void }) {
  const renderEvents = (events: GameEvent[], undone = false) =>
    events.map((event, index) => (
      <EventRow key={index} event={event} seat={view.you} undone={undone && event.kind !== "undo"} />
    ));
  return (
    <Dialog title="While you were away" onClose={onClose}>
      <div class="stack">
        <DigestSection title="Your seat" rows={renderNotes(digest.ownNotices, "concern")} />
        <DigestSection title="Your faction" rows={renderEvents(digest.ownEvents)} />
        <DigestSection title="Taken back" rows={renderEvents(digest.undoneEvents, true)} />
        <DigestSection title="The others" rows={renderEvents(digest.otherEvents)} />
        <DigestSection title="At the table" rows={renderNotes(digest.otherNotices)} />
        <VictoryWarnings view={view} />
        <button type="button" class="btn primary" onClick={onClose}>
          Back to the game
        </button>
      </div>
    </Dialog>
  );
}
