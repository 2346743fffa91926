import "./record.css";
import type { ComponentChildren } from "preact";

export interface Bar {
  key: string;
  label: ComponentChildren;
  /** The length of the filled part, and of the whole bar, from 0 to 1. */
  filledLength: number;
  totalLength: number;
  color?: string;
  /** The values in words. Screen readers get it as the name of the bar. */
  description: string;
}

const toPercentage = (length: number) => `${100 * length}%`;

/** A chart of horizontal bars. It renders nothing without bars. */
export function BarChart({ title, bars }: { title: string; bars: Bar[] }) {
  if (!bars.length) return null;
  return (
    <figure class="bar-chart panel" aria-label={title}>
      <figcaption class="eyebrow">{title}</figcaption>
      <ul>
        {bars.map(({ key, label, filledLength, totalLength, color = "var(--gold)", description }) => (
          <li key={key}>
            <span>{label}</span>
            <span class="muted" aria-hidden="true">
              {description}
            </span>
            <svg role="img" aria-label={description} width="100%" height="10">
              <rect width={toPercentage(totalLength)} height="10" rx="3" fill="var(--line)" />
              <rect width={toPercentage(filledLength)} height="10" rx="3" fill={color} />
            </svg>
          </li>
        ))}
      </ul>
    </figure>
  );
}
