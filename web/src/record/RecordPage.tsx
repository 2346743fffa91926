import "./record.css";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { api, unwrapResponse } from "../api/client";
import { factionStyles } from "../data/factions";
import { Page } from "../shell/Page";
import { SelectField } from "../ui/SelectField";
import { getQueryParameter, useUrlQuery } from "../ui/useUrlQuery";
import { RefusalMessage } from "../words/Sentence";
import { GameList } from "./GameList";
import { playerMixOptions, winReasonLabels } from "./labels";
import { RecordCharts } from "./RecordCharts";
import { RecordSummary } from "./RecordSummary";
import { useQuery } from "./useQuery";

/** Each filter, by its parameter in the page's URL and in the API. */
const filterFields: Record<string, { label: string; options: [value: string, name: string][] }> = {
  faction: { label: "Faction", options: Object.entries(factionStyles).map(([id, { name }]) => [id, name]) },
  outcome: { label: "Result", options: Object.entries({ won: "Won", lost: "Lost" }) },
  reason: { label: "Kind of win", options: Object.entries(winReasonLabels) },
  players: { label: "Players", options: playerMixOptions },
  rated: { label: "Games", options: [["true", "Rated"]] },
};

const readUrlQuery = () =>
  Object.fromEntries([...Object.keys(filterFields), "page"].map((name) => [name, getQueryParameter(name)]));

function Pager({ page, pageCount, onChange }: { page: number; pageCount: number; onChange: (page: number) => void }) {
  if (page === 1 && pageCount <= 1) return null;
  // A disabled button would lose the keyboard's focus.
  const renderButton = (label: string, target: number, isAvailable: boolean) => (
    <button
      type="button"
      class="btn small"
      aria-disabled={!isAvailable}
      onClick={() => isAvailable && onChange(target)}
    >
      {label}
    </button>
  );
  return (
    <nav class="row" aria-label="Pages">
      {renderButton("Newer", Math.max(1, Math.min(page - 1, pageCount)), page > 1)}
      <span aria-live="polite">
        Page {page} of {pageCount}
      </span>
      {renderButton("Older", page + 1, page < pageCount)}
    </nav>
  );
}

export default function RecordPage() {
  const profile = useRoute().params.id ?? "";
  const [parameters, setParameters] = useState(readUrlQuery);
  useUrlQuery(parameters);
  const { data: record, failure } = useQuery(() => {
    const query = Object.fromEntries(Object.entries(parameters).filter(([, value]) => value));
    return unwrapResponse(api.GET("/api/records/{profile}", { params: { path: { profile }, query } }));
  }, [profile, parameters]);
  return (
    <Page>
      <h1 class="record-title">
        {record ? (
          <>
            <bdi>{record.name}</bdi>'s record
          </>
        ) : (
          "Record"
        )}
      </h1>
      <RefusalMessage content={failure} />
      {record && (
        <>
          <div class="record-filters">
            {Object.entries(filterFields).map(([name, field]) => (
              <SelectField
                key={name}
                {...field}
                emptyName="All"
                value={parameters[name] ?? ""}
                onChange={(value) => setParameters({ ...parameters, [name]: value, page: "" })}
              />
            ))}
          </div>
          <RecordSummary record={record} isFiltered={Object.keys(filterFields).some((name) => parameters[name])} />
          <RecordCharts record={record} />
          {record.games > 0 && <h2>Finished games</h2>}
          <Pager
            page={Number(parameters.page) || 1}
            pageCount={record.pages}
            onChange={(page) => setParameters({ ...parameters, page: `${page}` })}
          />
          <GameList games={record.list} />
        </>
      )}
    </Page>
  );
}
