import { useMemo } from "preact/hooks";

/** The durations of the two parts of a reveal, in milliseconds. reveal.css has their steps. */
const planRevealMs = 1900;
const resultRevealMs = 1300;

/** Returns the duration of a whole reveal, in milliseconds. */
export const getRevealDurationMs = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : planRevealMs + resultRevealMs;

/**
 * Returns the delay from the arrival of a battle's result to its animation, in milliseconds. The result can arrive
 * with the plans or some time later, and it waits until they have been turned over.
 */
export function useResultDelayMs(arePlansRevealed: boolean, hasResult: boolean) {
  const planRevealTime = useMemo(() => performance.now(), [arePlansRevealed]);
  return useMemo(() => Math.max(0, planRevealTime + planRevealMs - performance.now()), [planRevealTime, hasResult]);
}
