import "./table.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { EditionScope } from "../edition/EditionScope";
import { LeagueLink } from "../league/LeagueLink";
import { Page } from "../shell/Page";
import { createLazyComponent } from "../ui/lazyComponent";
import { useFragmentParams } from "../ui/useFragmentParams";
import { TableConnection } from "./connection";
import { GameScreen } from "./GameScreen";

const Lobby = createLazyComponent(async () => (await import("../lobby/Lobby")).Lobby);
const ClaimSeatPage = createLazyComponent(async () => (await import("../social/ClaimSeatPage")).ClaimSeatPage);

/**
 * Returns the URL fragment's parameters if it is a recovery or hand-over link, and a function that clears the
 * fragment.
 */
function useSeatLinkParams() {
  const [linkParams, clearLink] = useFragmentParams();
  return [linkParams.has("recovery") || linkParams.has("handover") ? linkParams : undefined, clearLink] as const;
}

function UnavailablePage({
  title,
  reason,
  children,
}: {
  title: string;
  reason?: string;
  children?: ComponentChildren;
}) {
  return (
    <Page>
      <h1>{title}</h1>
      <p>
        {reason} <a href="/">Go to the tables.</a>
      </p>
      {children && <div class="row">{children}</div>}
    </Page>
  );
}

function TableScreen({ connection }: { connection: TableConnection }) {
  const update = connection.update.value;
  const [linkParams, clearLink] = useSeatLinkParams();
  if (connection.isDeleted.value)
    return (
      <UnavailablePage title="This table has been deleted" reason="The server's operator removed it, or it expired." />
    );
  if (connection.closeReason.value)
    return <UnavailablePage title="This table cannot be opened" reason={connection.closeReason.value} />;
  if (!update) return null;
  if (linkParams)
    return <ClaimSeatPage connection={connection} update={update} linkParams={linkParams} onDone={clearLink} />;
  if (update.game)
    return (
      <EditionScope rules={update.game.rules}>
        <GameScreen connection={connection} update={update} />
      </EditionScope>
    );
  if (update.table.status === "lobby") return <Lobby connection={connection} update={update} />;
  const reason = update.table.league
    ? "It was withdrawn or closed before its game began."
    : "Everyone left before the game began, or the server's operator closed it.";
  return (
    <UnavailablePage title="This table has closed" reason={reason}>
      <LeagueLink table={update.table} />
    </UnavailablePage>
  );
}

/** Connects to the table `id` and renders its lobby, its game or an error page. */
export function TablePage({ id }: { id: string }) {
  const connection = useMemo(() => new TableConnection(id), [id]);
  useLayoutEffect(() => connection.connect(), [connection]);
  return (
    <>
      <TableScreen key={id} connection={connection} />
      {connection.state.value === "lost" && (
        <p class="offline" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
    </>
  );
}
