import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** How long a player needs to notice that a control has appeared or moved. */
const reactionTimeMs = 500;
/** Two taps within this distance are a double tap. */
const doubleTapRadius = 24;

/**
 * Drops clicks that were aimed at another control: the rest of a double click, unless both hit one
 * `data-repeatable` button, and any click inside a `data-moved` element.
 */
export function installClickGuard() {
  let previousClick: { event: MouseEvent; repeatable: Element | null } | undefined;
  let isDoubleTap = false;
  // Safari on iOS reports `detail` 1 for every tap.
  function detectDoubleTap({ pointerType, timeStamp, x, y }: PointerEvent) {
    const previousEvent = previousClick?.event;
    isDoubleTap =
      pointerType === "touch" &&
      !!previousEvent &&
      timeStamp - previousEvent.timeStamp < reactionTimeMs &&
      Math.hypot(x - previousEvent.x, y - previousEvent.y) < doubleTapRadius;
  }
  function filterClick(event: MouseEvent) {
    if (event.detail === 0) return; // from the keyboard or a screen reader
    const target = event.target as Element;
    const repeatable = target.closest("[data-repeatable]");
    const isRepeat = event.detail > 1 || isDoubleTap;
    if (
      (isRepeat && (!repeatable || repeatable !== previousClick?.repeatable)) ||
      target.closest("[data-moved=true]")
    ) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      previousClick = { event, repeatable };
    }
  }
  addEventListener("pointerdown", detectDoubleTap, { capture: true });
  addEventListener("click", filterClick, { capture: true });
}

/** Returns the props of a group of controls that takes no clicks for `reactionMs` after it appears or moves. */
export function useLayoutShiftGuard() {
  const ref = useRef<HTMLDivElement>(null);
  const [offset, setOffset] = useState<number>();
  const [stableOffset, setStableOffset] = useState<number>();
  useLayoutEffect(() => setOffset(ref.current?.offsetTop));
  useLayoutEffect(() => {
    const timer = setTimeout(() => setStableOffset(offset), reactionTimeMs);
    return () => clearTimeout(timer);
  }, [offset]);
  const hasMoved = offset === undefined || offset !== stableOffset;
  return { ref, role: "group", "aria-disabled": hasMoved, "data-moved": hasMoved } as const;
}
