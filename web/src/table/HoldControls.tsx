import { useMemo } from "preact/hooks";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { isSoloGame, type TableProps, useTableCommands } from "./commands";

function ReactionDelayBar({ until, clockSkewMs }: { until: string; clockSkewMs: number }) {
  const remainingMs = useMemo(() => Date.parse(until) - Date.now() - clockSkewMs, [until]);
  return <i key={until} style={{ animationDuration: `${Math.max(0, remainingMs)}ms` }} />;
}

/** Shows the remaining reaction delay and the Hold, Release and Undo buttons. */
export function HoldControls({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { you, stop, status, seats } = update.table;
  if (!you || status !== "playing" || seats[you.seat]?.level) return null;
  const { undo } = you;
  return (
    <>
      <div class="row pacing">
        {undo?.free && !you.holding && (
          <SmallButton onClick={() => sendCommand("motions", { undo: undo.step })}>Undo</SmallButton>
        )}
        {stop?.held && !you.holding && <span class="muted">On hold</span>}
        {you.holding && (
          <SmallButton onClick={() => sendCommand("hold", { action: "next" })}>
            {you.hold ? "Next chance" : "Let it go"}
          </SmallButton>
        )}
        {!isSoloGame(update) && (
          <button
            type="button"
            class="btn small"
            aria-pressed={!!you.hold}
            title="Stop play at the next chance to react. Nobody learns who pressed it."
            onClick={() => sendCommand("hold", { action: you.hold ? "release" : "hold" })}
          >
            {you.hold ? "Release" : "Hold"}
          </button>
        )}
        {stop?.until && (
          <span class="beat">
            <ReactionDelayBar until={stop.until} clockSkewMs={connection.clockSkewMs} />
          </span>
        )}
      </div>
      <RefusalMessage content={failure} />
    </>
  );
}
