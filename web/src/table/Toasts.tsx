import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameEvent } from "../api/types";
import { FactionName } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { isCompactLayout } from "../ui/compactLayout";
import { createStoredSignal } from "../ui/storedSignal";
import { Sentence } from "../words/Sentence";
import type { TableProps } from "./commands";

const toastDurationMs = 15_000;
/** On a phone a second toast would cover the map. The chat and the log keep every message. */
const getMaxToastsPerSource = () => (isCompactLayout.value ? 1 : 2);

function Toast({ children, onDismiss }: { children: ComponentChildren; onDismiss: () => void }) {
  return (
    <div class="toast">
      <p>{children}</p>
      <button type="button" class="btn quiet" aria-label="Close the message" onClick={onDismiss}>
        <Icon name="close" size={16} />
      </button>
    </div>
  );
}

function TimedToast({ children }: { children: ComponentChildren }) {
  const [visible, setVisible] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setVisible(false), toastDurationMs);
    return () => clearTimeout(timer);
  }, []);
  return visible ? <Toast onDismiss={() => setVisible(false)}>{children}</Toast> : null;
}

/** Returns the last items that match and were appended after the first render, each with its index. */
function useAppendedItems<T>(items: T[], predicate: (item: T) => boolean) {
  const [initialCount] = useState(items.length);
  return items
    .slice(initialCount)
    .flatMap((item, index) => (predicate(item) ? { item, index } : []))
    .slice(-getMaxToastsPerSource());
}

/** Shows toasts for new messages and events that concern the viewer's seat and have no other visible effect. */
function SeatToasts({ connection, update }: TableProps) {
  const { you } = update.table;
  const seatMessages = useAppendedItems(connection.chat.value, ({ about }) => !!you && about === you.seat);
  const needsToast = ({ kind, target }: GameEvent) =>
    kind === "no-effect" || (kind === "shown" && target === you?.faction);
  const events = useAppendedItems(connection.events.value, needsToast);
  return (
    <>
      {seatMessages.map(({ item, index }) => (
        <TimedToast key={`note-${index}`}>
          {item.faction && (
            <>
              <FactionName faction={item.faction} />:{" "}
            </>
          )}
          <bdi>{item.text}</bdi>
        </TimedToast>
      ))}
      {events.map(({ item, index }) => (
        <TimedToast key={`event-${index}`}>
          <Sentence content={item} />
        </TimedToast>
      ))}
    </>
  );
}

/** Shows toasts in an overlay above all tabs, so that they cause no layout shift. */
export function Toasts(tableProps: TableProps) {
  const { id, you, status } = tableProps.update.table;
  const wasSeated = useMemo(() => createStoredSignal(`seated.${id}`, false), [id]);
  const setWasSeated = (value: boolean) => {
    wasSeated.value = value;
  };
  useEffect(() => {
    if (you) setWasSeated(true);
  }, [!you]);
  const [initialStatus] = useState(status);
  return (
    <div class="toasts" aria-live="polite">
      {!you && wasSeated.value && (
        <Toast onDismiss={() => setWasSeated(false)}>
          This device was signed out of its seat, or the seat has changed hands. You are now watching.
        </Toast>
      )}
      {initialStatus === "playing" && (status === "closed" || status === "archived") && (
        <TimedToast>This table has just been closed.</TimedToast>
      )}
      {/* The key resets the toasts on a seat change, because each seat has its own log and chat. */}
      <SeatToasts key={you?.seat} {...tableProps} />
    </div>
  );
}
