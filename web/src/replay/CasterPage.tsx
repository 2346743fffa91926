import { useEffect, useMemo } from "preact/hooks";
import { Page } from "../shell/Page";
import { useRequest } from "../ui/useRequest";
import { getQueryParameter } from "../ui/useUrlQuery";
import { RefusalMessage } from "../words/Sentence";
import { ReplayScreen } from "./Replay";
import { casterSource, ReplaySession } from "./replaySession";

const refreshIntervalMs = 20_000;

/** The caster's view: a replay, with every secret, of the turns that are far enough behind a game in progress. */
export default function CasterPage({ id }: { id: string }) {
  const session = useMemo(() => new ReplaySession(id, casterSource), [id]);
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    const requestedStep = Number(getQueryParameter("move"));
    const refresh = () => runRequest(() => session.open(session.step.peek() || requestedStep, "all"));
    const timer = setInterval(() => document.hidden || refresh(), refreshIntervalMs);
    refresh();
    return () => clearInterval(timer);
  }, [session]);
  const table = session.table.value;
  if (table && session.snapshot.value) return <ReplayScreen id={id} session={session} table={table} isCaster />;
  if (!failure && !table) return null;
  const delay = table?.settings.caster_delay;
  return (
    <Page>
      <h1>Caster's view</h1>
      {delay && table.status !== "lobby" ? (
        <p>It opens here when turn {delay + 1} begins, with the setup.</p>
      ) : (
        <RefusalMessage content={failure} />
      )}
      <a href={`/t/${id}`}>Go to the table.</a>
    </Page>
  );
}
