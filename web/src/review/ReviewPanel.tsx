import "./review.css";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../api/types";
import { FactionName } from "../art/Emblem";
import type { TurnBookmark } from "../replay/bookmarks";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { ChanceChart } from "./ChanceChart";
import { MistakeList, TurningPointList } from "./findings";
import { formatChance } from "./formatChance";
import type { ReviewSession } from "./reviewSession";

interface ReplayProps {
  turns: TurnBookmark[];
  step: number;
  onSeek: (step: number) => void;
}

/** Requests the review when it is first displayed, and renders its progress and then its result. */
export function ReviewPanel({ session, ...replay }: ReplayProps & { session: ReviewSession }) {
  useEffect(() => {
    session.isOpen.value = true;
    session.load();
    return () => {
      session.isOpen.value = false;
    };
  }, [session]);
  const { status = "queued", progress = 0, review } = session.state.value ?? {};
  if (review) return <ReviewResult review={review} {...replay} />;
  const failure = session.failure.value;
  if (failure || status === "failed" || status === "absent") {
    return (
      <div class="review">
        <RefusalMessage content={failure ?? { rule: "", text: "The review could not be finished." }} />
        <SmallButton onClick={() => session.load()}>Try again</SmallButton>
      </div>
    );
  }
  return (
    <div class="review">
      <p role="status">{status === "running" ? "Reviewing the game…" : "Waiting for the review to start…"}</p>
      <progress aria-label="Review" max={100} value={progress} />
      <p class="muted">It takes a few seconds, and is kept for everyone. You can use the replay meanwhile.</p>
    </div>
  );
}

function ReviewResult({ review, turns, step, onSeek }: ReplayProps & { review: Review }) {
  const [selectedFaction, setSelectedFaction] = useState("");
  return (
    <div class="review">
      <h2 class="eyebrow">Chance of winning</h2>
      <ChanceChart review={review} turns={turns} step={step} selectedFaction={selectedFaction} onSeek={onSeek} />
      <div class="chance-legend">
        {review.series.map(({ faction, chances }) => (
          <button
            key={faction}
            type="button"
            class="btn small"
            aria-pressed={faction === selectedFaction}
            onClick={() => setSelectedFaction(faction === selectedFaction ? "" : faction)}
          >
            <FactionName faction={faction} /> {formatChance(chances[step] ?? 0)}
          </button>
        ))}
      </div>
      <h2 class="eyebrow">Turning points</h2>
      <TurningPointList points={review.turning_points} step={step} onSeek={onSeek} />
      <h2 class="eyebrow">Costliest decisions</h2>
      {review.series
        .filter(({ faction }) => !selectedFaction || faction === selectedFaction)
        .map((series) => (
          <MistakeList key={series.faction} series={series} mistakes={review.mistakes} step={step} onSeek={onSeek} />
        ))}
      <p class="muted">
        These are the bots' estimates. Each decision is judged on what the faction knew then, and not on deals or talk.
        Allies win together, so the chances can add up to more than 100%.
      </p>
    </div>
  );
}
