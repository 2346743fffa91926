import type { ChanceSeries, Mistake, ScoredMove, TurningPoint } from "../api/types";
import { FactionName } from "../art/Emblem";
import { formatCount } from "../data/catalog";
import { Sentence } from "../words/Sentence";
import { TurningPointMarker } from "./ChanceChart";
import { formatChance } from "./formatChance";

const causeLabels: Record<TurningPoint["cause"], string> = {
  storm: "Luck: the storm",
  blow: "Luck: the spice blow",
  traitor: "Luck: a traitor",
  card: "Decision: a card on the storm",
  alliance: "Decision: an alliance",
  bidding: "Decisions: the bidding",
  revival: "Decisions: revivals",
  movement: "Decision: ship and move",
  battle: "Decisions: a battle",
  ruling: "The moderator's ruling",
};

interface SeekProps {
  step: number;
  onSeek: (step: number) => void;
}

export function TurningPointList({ points, step, onSeek }: SeekProps & { points: TurningPoint[] }) {
  if (!points.length) return <p class="muted">No single moment changed the chances much.</p>;
  return (
    <ol class="findings" aria-label="Turning points">
      {points.map((point, i) => (
        <li key={i} aria-current={point.step === step}>
          <button type="button" class="finding-title" onClick={() => onSeek(point.step)}>
            <svg viewBox="-11 -11 22 22" width="22" height="22" aria-hidden="true">
              <TurningPointMarker isLuck={point.luck} label={i + 1} />
            </svg>
            <b class="grow">{causeLabels[point.cause]}</b> <span class="muted">Turn {point.turn}</span>
          </button>
          {point.events.map((event, eventIndex) => (
            <p key={eventIndex}>
              <Sentence content={event} />
            </p>
          ))}
          <p class="swings">
            {point.swings.map(({ faction, before, after }) => (
              <span key={faction} class={after > before ? "gain" : "loss"}>
                <FactionName faction={faction} /> {formatChance(before)} to {formatChance(after)}
              </span>
            ))}
          </p>
        </li>
      ))}
    </ol>
  );
}

function ScoredMoveLine({ kind, label, move }: { kind: "played" | "better"; label: string; move: ScoredMove }) {
  return (
    <p class={`scored-move ${kind}-move`}>
      <b>{label}</b> <Sentence content={move.description} /> <span>{formatChance(move.chance)}</span>
    </p>
  );
}

/** Renders the costliest decisions of the faction of `series`. */
export function MistakeList({
  series: { faction, decisions },
  mistakes,
  step,
  onSeek,
}: SeekProps & { series: ChanceSeries; mistakes: Mistake[] }) {
  const ownMistakes = mistakes.filter((mistake) => mistake.faction === faction);
  return (
    <div class="faction-mistakes">
      <p>
        <FactionName faction={faction} />{" "}
        <span class="muted">
          {formatCount(decisions, "decision")} checked{!ownMistakes.length && ", no clear mistake"}
        </span>
      </p>
      <ol class="findings">
        {ownMistakes.map((mistake) => (
          <li key={mistake.step} aria-current={mistake.step === step}>
            <button type="button" class="finding-title" onClick={() => onSeek(mistake.step)}>
              <b class="grow">
                Cost {Math.round(mistake.loss)} ± {Math.max(1, Math.round(mistake.margin))} points
              </b>{" "}
              <span class="muted">Turn {mistake.turn}</span>
            </button>
            <ScoredMoveLine kind="played" label="Played" move={mistake.played} />
            <ScoredMoveLine kind="better" label="Better" move={mistake.better} />
          </li>
        ))}
      </ol>
    </div>
  );
}
