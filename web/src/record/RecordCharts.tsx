import type { ComponentChildren } from "preact";
import type { PlayerRecord, Tally } from "../api/types";
import { FactionName } from "../art/Emblem";
import { getFactionStyle } from "../data/factions";
import { type Bar, BarChart } from "./BarChart";
import { formatWinReason } from "./labels";

/** Returns bars whose length is the number of games, and whose filled part is the number of wins. */
function buildBars(
  tallies: Tally[],
  describeKey: (key: string) => { label: ComponentChildren; color?: string },
): Bar[] {
  const maxGameCount = Math.max(...tallies.map(({ games }) => games));
  return tallies.map(({ key, games, wins }) => ({
    key,
    ...describeKey(key),
    filledLength: wins / maxGameCount,
    totalLength: games / maxGameCount,
    description: `won ${wins} of ${games}`,
  }));
}

export const describeFaction = (faction: string) =>
  faction
    ? { label: <FactionName faction={faction} />, color: getFactionStyle(faction).textColor }
    : { label: "No ally" };

export function RecordCharts({ record }: { record: PlayerRecord }) {
  return (
    <div class="bar-charts">
      <BarChart title="By faction" bars={buildBars(record.by_faction, describeFaction)} />
      <BarChart title="By ally" bars={buildBars(record.by_ally, describeFaction)} />
      <BarChart
        title="By kind of win"
        bars={buildBars(record.by_reason, (reason) => ({ label: formatWinReason(reason) }))}
      />
    </div>
  );
}
