import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../api/types";
import { Icon } from "../art/Icon";
import { getDisplayName } from "../data/catalog";
import { CopyableText } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { formatPlainText } from "../words/format";
import type { TurnBookmark } from "./bookmarks";
import type { ReplaySession } from "./replaySession";
import { useAutoplay } from "./useAutoplay";

interface Props {
  session: ReplaySession;
  table: Table;
  isViewpointFixed?: boolean;
  /** Whether the last seek failed. */
  hasFailed: boolean;
  /** The query of the link to the displayed move. */
  linkQuery: string;
  onSeek: (step: number, viewpoint?: string) => void;
}

function ControlButton(props: { label: string; onClick: () => void; children: ComponentChildren }) {
  const { label, onClick, children } = props;
  return (
    <button type="button" class="btn" data-repeatable aria-label={label} title={label} onClick={onClick}>
      {children}
    </button>
  );
}

/** A list of the turns and battles. Its value is the last of them that is not after `step`. */
function JumpSelect({ turns, step, onSeek }: { turns: TurnBookmark[]; step: number; onSeek: Props["onSeek"] }) {
  const targets = useMemo(
    () => [
      { step: 0, label: "Start" },
      ...turns.flatMap(({ turn, step, battles }) => [
        { step, label: `Turn ${turn}` },
        ...battles.map(({ step, startEvent }) => ({
          step,
          label: formatPlainText(`Turn ${turn} · {territory}: {by} against {target}`, startEvent),
        })),
      ]),
    ],
    [turns],
  );
  // An undisplayed option stands for the steps between targets, so that the previous target can be chosen again.
  const currentIndex = targets.findLastIndex((target) => target.step === step);
  return (
    <select
      aria-label="Jump to a turn or battle"
      class="grow"
      value={currentIndex}
      onChange={({ currentTarget }) => onSeek(targets[Number(currentTarget.value)]?.step ?? step)}
    >
      <option value={-1} hidden>
        Jump to…
      </option>
      {targets.map(({ label }, i) => (
        <option key={i} value={i}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Renders the controls that choose a replay's step and viewpoint. */
export function ReplayControls({ session, table, isViewpointFixed, hasFailed, linkQuery, onSeek }: Props) {
  const step = session.step.value;
  const { isPlaying, speed, togglePlaying, cycleSpeed } = useAutoplay(session, onSeek, hasFailed);
  const [link, setLink] = useState<{ step: number; url: string }>();
  return (
    <section class="replay" aria-label="Replay">
      <div class="row">
        <select
          aria-label="Viewpoint"
          class="grow"
          disabled={isViewpointFixed}
          onChange={({ currentTarget }) => onSeek(step, currentTarget.value)}
        >
          <option value="all">Everything shown</option>
          {table.seats.map(({ faction = "" }) => (
            <option key={faction} value={faction} selected={faction === session.viewpoint.value}>
              As {getDisplayName(faction)} saw it
            </option>
          ))}
        </select>
        <JumpSelect turns={session.turns.value} step={step} onSeek={onSeek} />
        <output aria-live={isPlaying ? "off" : "polite"}>
          Move {step} of {session.lastStep.value}
        </output>
        <ControlButton
          label="Link to this move"
          onClick={() => setLink({ step, url: `${location.origin}${location.pathname}?${linkQuery}` })}
        >
          <Icon name="link" />
        </ControlButton>
      </div>
      <input
        type="range"
        aria-label="Move"
        max={session.lastStep.value}
        value={step}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
      <div class="row transport">
        <ControlButton label="Previous phase" onClick={() => onSeek(session.findPhaseStart(-1))}>
          «
        </ControlButton>
        <ControlButton label="Previous move" onClick={() => onSeek(step - 1)}>
          ‹
        </ControlButton>
        <ControlButton label={isPlaying ? "Pause" : "Autoplay"} onClick={togglePlaying}>
          <Icon name={isPlaying ? "pause" : "autoplay"} />
        </ControlButton>
        <ControlButton label="Next move" onClick={() => onSeek(step + 1)}>
          ›
        </ControlButton>
        <ControlButton label="Next phase" onClick={() => onSeek(session.findPhaseStart(1))}>
          »
        </ControlButton>
        <ControlButton label={`Speed: ${speed}×`} onClick={cycleSpeed}>
          {speed}×
        </ControlButton>
      </div>
      {link && (
        <Dialog title={`Move ${link.step}`} onClose={() => setLink(undefined)}>
          <CopyableText label="Link" value={link.url} />
        </Dialog>
      )}
    </section>
  );
}
