import { useEffect, useState } from "preact/hooks";
import type { Line } from "../api/types";
import type { ReplaySession } from "./replaySession";

const speeds = [1, 2, 4];

/** A battle's result is displayed for this long at any speed, because its reveal is animated. */
const battleResultDurationMs = 4500;
const boardChangeKinds = ["arrived", "storm-moved", "spice-blown", "worm", "battle", "plan-revealed", "allied"];

/** Returns how long the step with `lines` is displayed, in milliseconds. */
function getStepDurationMs(lines: Line[], speed: number) {
  if (lines.some(({ kind }) => kind === "battle-result")) return battleResultDurationMs;
  return (lines.some(({ kind }) => boardChangeKinds.includes(kind)) ? 1400 : 350) / speed;
}

/** Advances `session` step by step while playing. It stops at the last step, and when a step cannot be loaded. */
export function useAutoplay(session: ReplaySession, onSeek: (step: number) => void, hasFailed: boolean) {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const step = session.step.value;
  const snapshot = session.snapshot.value;
  const isAtEnd = step >= session.lastStep.value;
  useEffect(() => {
    if (isAtEnd || hasFailed) return setPlaying(false);
    if (!isPlaying || snapshot?.step !== step) return;
    const lines = snapshot.lines.filter((line) => line.step === step);
    const timer = setTimeout(() => onSeek(step + 1), getStepDurationMs(lines, speed));
    return () => clearTimeout(timer);
  }, [isPlaying, speed, step, snapshot, isAtEnd, hasFailed]);
  return {
    isPlaying,
    speed,
    togglePlaying() {
      if (!isPlaying) onSeek(isAtEnd ? 0 : step);
      setPlaying(!isPlaying);
    },
    cycleSpeed: () => setSpeed(speeds[speeds.indexOf(speed) + 1] ?? 1),
  };
}
