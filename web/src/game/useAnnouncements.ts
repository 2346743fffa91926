import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { GameEvent } from "../api/types";
import type { BoardEffect } from "../board/BoardEffects";
import { formatPlainText } from "../words/format";
import type { Session } from "./session";
import { playSound, type SoundCue } from "./sound";

function createEffect(event: GameEvent, id: string): BoardEffect | [] {
  const locationId = event.to ?? event.territory ?? "";
  switch (event.kind) {
    case "arrived":
      return { id, locationId, kind: "travel", faction: event.by ?? "", from: event.from };
    case "forces-lost": {
      const { forces = 0, elite = 0 } = event.troops ?? {};
      return { id, locationId: event.from ?? "", kind: "loss", faction: event.by ?? "", amount: forces + elite };
    }
    case "spice-blown":
      return { id, locationId, kind: "blow" };
    case "worm":
      return { id, locationId, kind: "worm" };
    case "battle-result":
      return { id, locationId, kind: "blast" };
    default:
      return [];
  }
}

const cuesByEventKind: Record<string, SoundCue> = {
  arrived: "place",
  "spice-blown": "spice",
  "storm-moved": "rumble",
  worm: "rumble",
  "battle-result": "clash",
  won: "victory",
};

/** The most events announced per update. Of a larger batch, such as after a reconnection, only the last are used. */
const maxBatchSize = 30;

/** The event kinds that affect all players and are displayed over the board. */
const headlineKinds = ["storm-moved", "spice-blown", "worm", "allied", "corrected"];

interface Announcements {
  effects: BoardEffect[];
  headlines: { id: number; event: GameEvent }[];
  screenReaderMessages: { id: number; text: string }[];
}

const noAnnouncements: Announcements = { effects: [], headlines: [], screenReaderMessages: [] };

/** Converts each new event to an animation, a headline, a sound and a screen reader message. */
export function useAnnouncements({ events }: Session) {
  const seenCount = useRef(events.peek().length);
  const announcements = useSignal(noAnnouncements);
  useSignalEffect(() => {
    // After an undo or a backward step in a replay, event indexes are reused as IDs.
    if (events.value.length < seenCount.current) announcements.value = noAnnouncements;
    const startIndex = Math.max(seenCount.current, events.value.length - maxBatchSize);
    const newEvents = events.value.slice(startIndex);
    seenCount.current = events.value.length;
    if (!newEvents.length) return;
    const { effects, headlines, screenReaderMessages } = announcements.peek();
    const newHeadlines = newEvents.flatMap((event, i) =>
      headlineKinds.includes(event.kind) ? { id: startIndex + i, event } : [],
    );
    announcements.value = {
      effects: [...effects, ...newEvents.flatMap((event, i) => createEffect(event, `${startIndex + i}`))].slice(-12),
      headlines: [...headlines, ...newHeadlines].slice(-3),
      screenReaderMessages: [
        ...screenReaderMessages.slice(-3),
        { id: startIndex, text: newEvents.map((event) => formatPlainText(event.text, event)).join(". ") },
      ],
    };
    for (const cue of new Set(newEvents.flatMap(({ kind }) => cuesByEventKind[kind] ?? []))) playSound(cue);
  });
  return announcements;
}
