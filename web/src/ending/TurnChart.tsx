import { FactionSymbol } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import { layOutChart, plotBox } from "./layout";

/**
 * A line chart with one series per faction and one value per turn. Each line is labeled with its symbol and final
 * value.
 */
export function TurnChart({ title, series }: { title: string; series: [faction: string, values: number[]][] }) {
  const { labelledTurns, labelHeight, maxValue, toX, toY, lines } = layOutChart(series.map(([, values]) => values));
  const summary = series.map(([faction, values]) => `${getDisplayName(faction)}: ${values.join(", ")}`).join("; ");
  return (
    <figure class="chart">
      <figcaption class="eyebrow">{title}</figcaption>
      <svg viewBox="0 0 280 182" role="img" aria-label={`${title} by turn. ${summary}`}>
        {[0, maxValue / 2, maxValue].map((value) => (
          <g key={value}>
            <path d={`M${plotBox.left} ${toY(value)}H${plotBox.right}`} stroke="var(--line)" />
            <text x={plotBox.left - 14} y={toY(value) + 4}>
              {value}
            </text>
          </g>
        ))}
        {labelledTurns.map((turn) => (
          <text key={turn} x={toX(turn)} y="177">
            {turn || "Start"}
          </text>
        ))}
        {series.map(([faction, values], index) => {
          const { points = [], labelY = 0 } = lines[index] ?? {};
          return (
            <g key={faction}>
              <title>{`${getDisplayName(faction)}: ${values.join(", ")}`}</title>
              <polyline points={points.join(" ")} stroke={getFactionStyle(faction).textColor} />
              <FactionSymbol
                faction={faction}
                size={labelHeight - 1}
                x={252}
                y={labelY}
                fill={getFactionStyle(faction).textColor}
              />
              <text x="270" y={labelY + 4}>
                {values.at(-1)}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
