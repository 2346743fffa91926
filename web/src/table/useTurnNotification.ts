import { useEffect } from "preact/hooks";
import { playSound } from "../game/sound";

/** Marks the document title and plays a sound when `isAwaited` becomes true. */
export function useTurnNotification(tableName: string, isAwaited = false) {
  useEffect(() => {
    document.title = `${isAwaited ? "● Your turn · " : ""}${tableName} · Arrakis`;
    if (isAwaited) playSound("turn");
    return () => {
      document.title = "Arrakis";
    };
  }, [tableName, isAwaited]);
}
