import { useEffect, useMemo, useState } from "preact/hooks";
import { buildDigest, type ReadCursor } from "../log/digest";
import { firstUnread } from "../log/history";
import { createStoredSignal } from "../ui/storedSignal";
import type { TableConnection } from "./connection";

/** Shorter absences, such as a tab switch or a reload, produce no digest. */
const minAbsenceMs = 60_000;

/**
 * Returns the digest of events and messages received while the page was hidden, if any, and a function that
 * dismisses it.
 */
export function useAbsenceDigest({ id, events, chat, readMessageCount, update, view }: TableConnection) {
  // Release 1.0 stored no `messages`.
  const lastSeen = useMemo(
    () => createStoredSignal<{ lines: number; messages?: number; at: number }>(`seen.${id}`, { lines: 0, at: 0 }),
    [id],
  );
  const [cursor, setCursor] = useState<ReadCursor>();
  useEffect(() => {
    // The socket reconnects when the page becomes visible, and the log is complete only after its first update.
    let isAwaitingUpdate = true;
    const saveLastSeen = () => {
      if (!isAwaitingUpdate)
        lastSeen.value = { lines: events.peek().length, messages: chat.peek().length, at: Date.now() };
    };
    const unsubscribe = update.subscribe(() => {
      if (!isAwaitingUpdate) return;
      isAwaitingUpdate = false;
      const { lines, messages = readMessageCount.peek(), at } = lastSeen.peek();
      if (at && Date.now() - at > minAbsenceMs) {
        setCursor((undismissed) => undismissed ?? { lines, messages });
        firstUnread.value = events.peek().find(({ kind }, index) => index >= lines && kind !== "phase");
      }
      saveLastSeen();
    });
    const onVisibilityChange = () => {
      if (document.hidden) saveLastSeen();
      else isAwaitingUpdate = true;
    };
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => {
      saveLastSeen();
      unsubscribe();
      document.removeEventListener("visibilitychange", onVisibilityChange);
    };
  }, [lastSeen]);

  const source = { events: events.value, chat: chat.value, view: view.value, seatIndex: update.value?.table.you?.seat };
  const digest = cursor && buildDigest(source, cursor);
  const isEmpty = !!digest && Object.values(digest).every((rows) => !rows.length);
  useEffect(() => {
    if (isEmpty) setCursor(undefined);
  }, [isEmpty]);
  return [isEmpty ? undefined : digest, () => setCursor(undefined)] as const;
}
