import "./record.css";
import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { Statistics } from "../api/types";
import { formatCount } from "../data/catalog";
import { Page } from "../shell/Page";
import { ChipGroup } from "../ui/controls";
import { SelectField } from "../ui/SelectField";
import { getQueryParameter, useUrlQuery } from "../ui/useUrlQuery";
import { RefusalMessage } from "../words/Sentence";
import { BarChart } from "./BarChart";
import { formatPercentage, formatRuleSet, formatWinReason, playerMixOptions } from "./labels";
import { describeFaction } from "./RecordCharts";
import { useQuery } from "./useQuery";

function StatisticsCharts({ statistics }: { statistics: Statistics }) {
  const factionBars = statistics.by_faction.map(({ key, games, wins }) => ({
    key,
    ...describeFaction(key),
    filledLength: wins / games,
    totalLength: 1,
    description: `${formatPercentage(wins, games)}, won ${wins} of ${games}`,
  }));
  const reasonBars = statistics.by_reason.map(({ key, games }) => ({
    key,
    label: formatWinReason(key),
    filledLength: games / statistics.games,
    totalLength: 1,
    description: `${formatPercentage(games, statistics.games)}, ${formatCount(games, "game")}`,
  }));
  return (
    <div class="bar-charts">
      <BarChart title="Wins by faction" bars={factionBars.sort((a, b) => b.filledLength - a.filledLength)} />
      <BarChart title="How games end" bars={reasonBars} />
    </div>
  );
}

export default function StatisticsPage() {
  const [query, setQuery] = useState({ players: getQueryParameter("players"), rules: getQueryParameter("rules") });
  useUrlQuery(query);
  const { data: statistics, failure } = useQuery(
    () => unwrapResponse(api.GET("/api/statistics", { params: { query } })),
    [query],
  );
  return (
    <Page>
      <h1>Statistics</h1>
      <ChipGroup
        label="Games of"
        options={playerMixOptions}
        value={query.players || "people"}
        onChange={(players) => setQuery({ players, rules: "" })}
      />
      <RefusalMessage content={failure} />
      {statistics && (
        <>
          <div class="record-filters">
            <SelectField
              label="Rule set"
              emptyName="All"
              options={statistics.rule_sets.map(({ rules, games }) => [rules, `${formatRuleSet(rules)} (${games})`])}
              value={query.rules}
              onChange={(rules) => setQuery({ ...query, rules })}
            />
          </div>
          <p role="status">
            {statistics.games
              ? `${formatCount(statistics.games, "finished game")}, ending on turn ${statistics.average_turn.toFixed(1)} on average.`
              : "No such game has finished on this server yet."}
          </p>
          <StatisticsCharts statistics={statistics} />
          <p class="muted">Allies each count a win. A rule set is listed once it has five games.</p>
        </>
      )}
    </Page>
  );
}
