import "./facts.css";
import type { ComponentChildren } from "preact";

/** A two-column list of names and values. Rows with an empty value are omitted. */
export function DescriptionList({ rows }: { rows: [name: ComponentChildren, value: ComponentChildren][] }) {
  return (
    <dl class="facts">
      {rows
        .filter(([, value]) => value)
        .map(([name, value], i) => (
          <div key={i}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
