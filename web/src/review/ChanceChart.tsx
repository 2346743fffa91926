import { useMemo } from "preact/hooks";
import type { Review } from "../api/types";
import { FactionSymbol } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import { spreadLabels } from "../ending/layout";
import type { TurnBookmark } from "../replay/bookmarks";
import { formatChance } from "./formatChance";

const viewBox = { width: 380, height: 190 };
const plot = { left: 36, right: 370, top: 26, bottom: 168 };
const minTurnLabelSpacing = 18;
const markerSpacing = 20;

interface Props {
  review: Review;
  turns: TurnBookmark[];
  step: number;
  /** The faction whose line is emphasized, or "". */
  selectedFaction: string;
  onSeek: (step: number) => void;
}

/** A line chart of each faction's chance of winning. It is also a slider for the replay's step. */
export function ChanceChart({ review, turns, step, selectedFaction, onSeek }: Props) {
  const { series, turning_points: turningPoints } = review;
  const lastStep = Math.max(1, (series[0]?.chances.length ?? 0) - 1);
  const toX = (atStep: number) => plot.left + ((plot.right - plot.left) * Math.min(atStep, lastStep)) / lastStep;
  const toY = (percent: number) => plot.bottom - ((plot.bottom - plot.top) * percent) / 100;
  // Allies have equal chances, so each line is offset a little.
  const getOffset = (index: number) => (index - (series.length - 1) / 2) * Math.min(1.2, 6 / series.length);
  const polylines = useMemo(
    () =>
      series.map(({ chances }, index) =>
        chances.map((percent, i) => `${toX(i).toFixed(1)},${(toY(percent) + getOffset(index)).toFixed(1)}`).join(" "),
      ),
    [series],
  );
  const markerXs = spreadLabels(
    turningPoints.map((point) => toX(point.step)),
    markerSpacing,
    plot.right,
  );
  const currentChances = series.map(({ chances }) => chances[step] ?? 0);
  const turn = turns.findLast((bookmark) => bookmark.step <= step)?.turn;
  const chancesText = series.map(
    ({ faction }, i) => `${getDisplayName(faction)} ${formatChance(currentChances[i] ?? 0)}`,
  );

  function seekToPointer({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const x = ((clientX - left) / width) * viewBox.width;
    onSeek(Math.round(((x - plot.left) / (plot.right - plot.left)) * lastStep));
  }

  function handleKeyDown(event: KeyboardEvent) {
    const stepsByKey: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowDown: step - 1,
      ArrowRight: step + 1,
      ArrowUp: step + 1,
      PageDown: turns.findLast((bookmark) => bookmark.step < step)?.step ?? 0,
      PageUp: turns.find((bookmark) => bookmark.step > step)?.step ?? lastStep,
      Home: 0,
      End: lastStep,
    };
    const targetStep = stepsByKey[event.key];
    if (targetStep === undefined) return;
    event.preventDefault();
    onSeek(targetStep);
  }

  return (
    <div
      class="chance-chart"
      role="slider"
      tabIndex={0}
      aria-label="Chance of winning, by move"
      aria-valuemin={0}
      aria-valuemax={lastStep}
      aria-valuenow={step}
      aria-valuetext={`Move ${step}, ${turn ? `turn ${turn}` : "setup"}: ${chancesText.join(", ")}`}
      onKeyDown={handleKeyDown}
      onPointerUp={seekToPointer}
      onPointerMove={(event) => event.buttons === 1 && seekToPointer(event)}
    >
      <svg viewBox={`0 0 ${viewBox.width} ${viewBox.height}`} aria-hidden="true">
        {[0, 50, 100].map((percent) => (
          <g key={percent}>
            <path class="grid-line" d={`M${plot.left} ${toY(percent)}H${plot.right}`} />
            <text x={plot.left - 4} y={toY(percent) + 4} text-anchor="end">
              {percent}%
            </text>
          </g>
        ))}
        <text x={plot.left - 4} y={plot.bottom + 18} text-anchor="end">
          Turn
        </text>
        {turns.map(({ turn, step: firstStep }, i) => {
          const [left, right] = [toX(firstStep), toX(turns[i + 1]?.step ?? lastStep)];
          return (
            <g key={turn}>
              <path class="grid-line" d={`M${left} ${plot.top}V${plot.bottom + 4}`} />
              <text x={(left + right) / 2} y={plot.bottom + 18} text-anchor="middle">
                {(right - left >= minTurnLabelSpacing || turn % 2 === 1) && turn}
              </text>
            </g>
          );
        })}
        {turningPoints.map(({ step: pointStep, luck }, i) => (
          <g key={i}>
            <path class="point-line" d={`M${markerXs[i]} 16L${toX(pointStep)} ${plot.top + 4}V${plot.bottom}`} />
            <g transform={`translate(${markerXs[i]} 11)`}>
              <TurningPointMarker isLuck={luck} label={i + 1} />
            </g>
          </g>
        ))}
        {series.map(({ faction }, i) => (
          <polyline
            key={faction}
            points={polylines[i]}
            stroke={getFactionStyle(faction).textColor}
            opacity={!selectedFaction || faction === selectedFaction ? 1 : 0.2}
          />
        ))}
        <path class="cursor-line" d={`M${toX(step)} ${plot.top}V${plot.bottom}`} />
        {series.map(({ faction }, i) => {
          const percent = currentChances[i] ?? 0;
          const equalCount = currentChances.slice(0, i).filter((other) => other === percent).length;
          const x = toX(step) + equalCount * (step > lastStep / 2 ? -15 : 15);
          return (
            <g key={faction} transform={`translate(${x} ${toY(percent)})`}>
              <circle r="8" fill={getFactionStyle(faction).fill} stroke="var(--night)" />
              <FactionSymbol faction={faction} size={11} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** A numbered diamond for luck, or circle for a decision, centered on the origin of an SVG. */
export function TurningPointMarker({ isLuck, label }: { isLuck: boolean; label: number }) {
  return (
    <g class="point-marker">
      {isLuck ? <path d="M0-11 11 0 0 11-11 0z" fill="var(--blue)" /> : <circle r="9" fill="var(--gold)" />}
      <text y="4.5">{label}</text>
    </g>
  );
}
