import { useEffect, useRef } from "preact/hooks";
import type { Message } from "../api/types";
import { shownMarks } from "../board/mapMarks";
import type { TableProps } from "../table/commands";

const markDurationMs = 20_000;
const maxShownMarks = 6;

/** Draws the mark of `message`, if it has one, on the map for a while. */
export function showMark({ mark, name = "", faction }: Message, messageIndex: number) {
  if (!mark) return;
  const shown = { ...mark, messageIndex, senderName: name, faction };
  const others = shownMarks.peek().filter((other) => other.messageIndex !== messageIndex);
  shownMarks.value = [...others, shown].slice(-maxShownMarks);
  setTimeout(() => {
    shownMarks.value = shownMarks.peek().filter((other) => other !== shown);
  }, markDurationMs);
}

/** Shows the marks of the messages that are unread when the table opens, and of those that arrive later. */
export function useChatMarks({ connection, update }: TableProps) {
  const messages = connection.chat.value;
  const nextIndex = useRef(connection.readMessageCount.peek());
  // Another seat has another chat.
  useEffect(
    () => () => {
      shownMarks.value = [];
      nextIndex.current = connection.chat.peek().length;
    },
    [update.table.you?.seat],
  );
  useEffect(() => {
    for (const [offset, message] of messages.slice(nextIndex.current).entries()) {
      showMark(message, nextIndex.current + offset);
    }
    nextIndex.current = messages.length;
  }, [messages]);
}
