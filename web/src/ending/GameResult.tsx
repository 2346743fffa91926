import "./ending.css";
import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { View } from "../api/types";
import { Emblem } from "../art/Emblem";
import { edition, homeworlds } from "../data/catalog";
import { findUndoneEvents } from "../log/history";
import { TableRatings } from "../record/TableRatings";
import { findStanding } from "../seats/Standings";
import type { TableConnection } from "../table/connection";
import { Dialog } from "../ui/Dialog";
import { useRequest } from "../ui/useRequest";
import { insertListSeparators } from "../words/format";
import { CitedSentence, RefusalMessage } from "../words/Sentence";
import { RevealedSecrets } from "./RevealedSecrets";
import { TurnChart } from "./TurnChart";

const metricsByTitle: Record<string, (view: View, faction: string) => number> = {
  Strongholds: (view, faction) => findStanding(view, faction)?.count ?? 0,
  "Forces in the field": (view, faction) =>
    Object.entries(view.factions[faction]?.forces ?? {})
      .filter(([locationId]) => !homeworlds.has(locationId))
      .reduce((sum, [, { forces = 0, elite = 0 }]) => sum + forces + elite, 0),
  Spice: (view, faction) => view.factions[faction]?.shield?.spice ?? 0,
};

/** Fetches the unredacted view at the start of each turn, and appends the final view. */
async function fetchTurnViews(table: TableConnection): Promise<View[]> {
  const undoneEvents = findUndoneEvents(table.events.value);
  const stormEvents = table.events.value.filter(
    (event) => event.kind === "phase" && event.word === "storm" && !undoneEvents.has(event),
  );
  const stepsByTurn = new Map(stormEvents.map(({ amount, step }) => [amount, step]));
  const views = [...stepsByTurn.values()].map((step) =>
    unwrapResponse(
      api.GET("/api/tables/{id}/replay/{step}", { params: { path: { id: table.id, step }, query: { as: "all" } } }),
    ),
  );
  return [...(await Promise.all(views)), table.view.value];
}

function TurnCharts({ table }: { table: TableConnection }) {
  const [turnViews, setTurnViews] = useState<View[]>([]);
  const [attempt, failure] = useRequest();
  const isLive = table.state.value === "live";
  useEffect(() => {
    if (isLive && !turnViews.length) attempt(() => fetchTurnViews(table).then(setTurnViews));
  }, [table, isLive]);
  const factions = Object.keys(turnViews[0]?.factions ?? {});
  return (
    <div class="charts">
      <RefusalMessage content={failure} />
      {turnViews.length > 0 &&
        Object.entries(metricsByTitle).map(([title, getMetric]) => (
          <TurnChart
            key={title}
            title={title}
            series={factions.map((faction) => [faction, turnViews.map((view) => getMetric(view, faction))])}
          />
        ))}
    </div>
  );
}

/** The description of each victory condition, by rule ID. */
const victoryDescriptions: Record<string, string> = {
  "WIN-2": "by holding enough strongholds",
  "HOME-66": "by occupying two homeworlds and sharing a stronghold",
  "WIN-4": "by predicting the winner and the turn",
  "WIN-5": "by keeping outsiders from the sietches to the last turn",
  "WIN-6": "by special victory, as nobody had won by the last turn",
  "WIN-7": "with the most strongholds after the last turn",
};

/** The winners, and a dialog with per-turn charts and the revealed secrets. */
export function GameResult({ table }: { table: TableConnection }) {
  const [isDialogOpen, setDialogOpen] = useState(true);
  const { you, winners } = table.view.value;
  const victoryEvent = table.events.value.findLast(({ kind }) => kind === "won");
  const title = you && winners?.includes(you) ? "You win" : "The game is over";
  const seats = table.update.value?.table.seats ?? [];
  const winnerNames = seats.flatMap(({ faction = "", name }) =>
    winners?.includes(faction) ? <bdi key={faction}>{name}</bdi> : [],
  );
  // Release 1.0 logged a homeworld victory as WIN-2, so the rule of the final standing takes precedence.
  const rule =
    (victoryEvent?.rule === "WIN-2" && findStanding(table.view.value, winners?.[0] ?? "")?.rule) || victoryEvent?.rule;
  const description = { ...victoryDescriptions, ...edition.victoryDescriptions }[rule ?? ""] ?? "";
  const victorySummary = victoryEvent && (
    <p>
      <b>{insertListSeparators(winnerNames)}</b>:{" "}
      <CitedSentence content={{ ...victoryEvent, rule, text: `${victoryEvent.text} ${description}` }} />
    </p>
  );
  const ratings = table.update.value?.table.rated && <TableRatings table={table.update.value.table} />;
  return (
    <div class="stack ending">
      <h2>{title}</h2>
      {victorySummary}
      {!isDialogOpen && ratings}
      <button type="button" class="btn" onClick={() => setDialogOpen(true)}>
        Show how it went
      </button>
      {isDialogOpen && (
        <Dialog title={title} wide onClose={() => setDialogOpen(false)}>
          <div class="victors">
            <div>
              {winners?.map((faction) => (
                <Emblem key={faction} faction={faction} size={84} />
              ))}
            </div>
            {victorySummary}
            {ratings}
          </div>
          <TurnCharts table={table} />
          <RevealedSecrets view={table.view.value} seats={seats} />
        </Dialog>
      )}
    </div>
  );
}
