import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, unwrapResponse } from "../api/client";
import type { Listing } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { formatCount } from "../data/catalog";
import { LeagueList } from "../league/LeagueList";
import { Page } from "../shell/Page";
import { Hero, Showcase } from "../shell/Showcase";
import { formatLocalTime } from "../table/timeOfDay";
import { Switch } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { formatWord, insertListSeparators } from "../words/format";
import { RefusalMessage } from "../words/Sentence";
import { CodeForm } from "./CodeForm";
import { createTableWithLastRules } from "./createTable";
import { NameForm } from "./NameForm";

function formatTableStatus({ status, free, turn, phase, starts }: Listing) {
  const stage = status === "playing" && turn ? `Turn ${turn}, ${formatWord(phase ?? "")}` : formatWord(status);
  const freeSeatsText = `${formatCount(free, "seat")} free`;
  if (status === "lobby" && starts) return `${formatLocalTime(new Date(starts))} · ${freeSeatsText}`;
  return status === "lobby" ? freeSeatsText : free ? `${stage} · ${freeSeatsText}` : stage;
}

const formatRules = ({ rules }: Listing) =>
  rules.includes("second-edition") ? "Second Edition" : rules.includes("advanced") ? "Advanced" : "Basic";

function TableList({ title, tables }: { title: string; tables?: Listing[] }) {
  if (!tables?.length) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="tables">
        {tables.map((table) => (
          <li key={table.id}>
            <a class="panel" href={`/t/${table.id}`}>
              {table.faction ? <Emblem faction={table.faction} size={36} /> : <Icon name="stronghold" size={36} />}
              <span class="grow">
                <b>
                  <bdi>{table.name}</bdi>
                </b>
                <span class="muted">
                  {formatTableStatus(table)} · {formatRules(table)} · {table.pace === "slow" ? "over days" : "live"}
                </span>
                <span class="muted">
                  {insertListSeparators(table.players.map((name) => <bdi key={name}>{name}</bdi>))}
                </span>
              </span>
              {table.your_turn && <span class="badge">Your turn</span>}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

const refreshIntervalMs = 15_000;

export function Home() {
  const { route } = useLocation();
  const [tableLists, setTableLists] = useState<{ mine: Listing[]; public: Listing[] }>();
  const [isModerating, setIsModerating] = useState(false);
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    const loadTables = () =>
      document.hidden || runRequest(() => unwrapResponse(api.GET("/api/tables")).then(setTableLists));
    const timer = setInterval(loadTables, refreshIntervalMs);
    document.addEventListener("visibilitychange", loadTables);
    loadTables();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", loadTables);
    };
  }, []);
  return (
    <Page>
      <Hero>
        <h1>Play Dune with friends</h1>
        <p class="muted">
          The board game, with all twelve factions. Every rule is enforced and explained. Play live or over days, with
          bots in the empty seats. Nobody needs an account.
        </p>
        <NameForm
          submitLabel="Create a table"
          onSubmit={async (name) => route(`/t/${await createTableWithLastRules(name, isModerating)}`)}
        />
        <Switch on={isModerating} onChange={async (on) => setIsModerating(on)}>
          Moderate it, without playing
        </Switch>
        <CodeForm />
        <p>
          New to Dune? <a href="/learn">Learn to play in ten minutes.</a>
        </p>
        <p>
          Running a club? <a href="/leagues">Found a league.</a>
        </p>
      </Hero>
      <RefusalMessage content={failure} />
      <TableList title="My games" tables={tableLists?.mine} />
      <LeagueList />
      <TableList title="Open tables" tables={tableLists?.public} />
      <p>
        <a href="/editor">Set up a position</a>, or <a href="/open">open an exported game</a>.
      </p>
      <p>
        <a href="/statistics">See how the factions fare on this server.</a>
      </p>
      <Showcase />
    </Page>
  );
}
