import "./lobby.css";
import { useLocation } from "preact-iso";
import type { Place } from "../api/types";
import { LobbyContact } from "../contact/LobbyContact";
import { LeagueLink } from "../league/LeagueLink";
import { SeatOrderControls } from "../moderation/SeatOrderControls";
import { TableTerms } from "../moderation/TableTerms";
import { SignUpForm, SignUpLists } from "../schedule/SignUps";
import { StartTime, StartTimeForm } from "../schedule/StartTime";
import { Page } from "../shell/Page";
import { Chat } from "../social/Chat";
import { isSoloGame, runsLobby, sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { useTurnNotification } from "../table/useTurnNotification";
import { createLazyComponent } from "../ui/lazyComponent";
import { insertListSeparators } from "../words/format";
import { RefusalMessage } from "../words/Sentence";
import { DraftPick } from "./DraftPick";
import { FactionTrades } from "./FactionTrades";
import { IntriguePick } from "./IntriguePick";
import { Invitation } from "./Invitation";
import { RulesPanel } from "./RulesPanel";
import { isPicking, SeatList } from "./SeatList";
import { SeatRecovery } from "./SeatRecovery";
import { TableSettings } from "./TableSettings";
import { useSettings } from "./useSettings";

const RatedLobbyNotice = createLazyComponent(async () => (await import("../record/RatedLobbyNotice")).RatedLobbyNotice);

function StartControls({ ownSeat, connection, update }: TableProps & { ownSeat?: Place }) {
  const { route } = useLocation();
  const { sendCommand, runRequest, failure } = useTableCommands(connection);
  const { settings, dealt, moderators, starts } = update.table;
  const canStart = runsLobby(update.table);
  const startLabel = settings.trading && !dealt && !isSoloGame(update) ? "Deal the factions" : "Start the game";
  const unreadySeats = update.table.seats.filter(({ person, host, ready }) => person && !host && !ready);
  return (
    <>
      <RefusalMessage content={failure} />
      <div class="row">
        <button
          type="button"
          class={ownSeat?.ready && !canStart ? "btn grow" : "btn primary grow"}
          onClick={() => (canStart ? sendCommand("start") : sendCommand("ready", { ready: !ownSeat?.ready }))}
        >
          {canStart ? startLabel : ownSeat?.ready ? "Not ready after all" : "I am ready"}
        </button>
        {starts && !canStart && (
          <button type="button" class="btn" onClick={() => sendCommand("sign-ups", { answer: "maybe" })}>
            Maybe
          </button>
        )}
        <button
          type="button"
          class="btn"
          onClick={() => runRequest(() => sendTableCommand(connection, "leave", {}).then(() => route("/")))}
        >
          {ownSeat ? "Leave" : "Stop moderating"}
        </button>
      </div>
      {canStart && unreadySeats.length > 0 && (
        <p role="status">
          Not ready yet: {insertListSeparators(unreadySeats.map(({ name }) => <bdi key={name}>{name}</bdi>))}.
        </p>
      )}
      <p class="muted">
        {canStart
          ? "Bots take the seats that are still open."
          : `The ${moderators ? "moderator" : "host"} sets the rules, and starts once everyone is ready.`}
      </p>
    </>
  );
}

/** Shows the viewer's next action: pick a faction, invite others, or take a seat. */
function LobbyPrompt(tableProps: TableProps) {
  const { you, moderating, draft } = tableProps.update.table;
  const { settings, dealt } = tableProps.update.table;
  if (draft && settings.deal === "intrigue") return <IntriguePick {...tableProps} />;
  if (dealt && you)
    return <p role="status">The factions are dealt. Two players may trade theirs before the game starts.</p>;
  if (draft) return <DraftPick {...tableProps} />;
  return you || moderating ? <Invitation {...tableProps} /> : <SignUpForm {...tableProps} />;
}

/** The page of a table whose game has not started: seats, chat and settings. */
export function Lobby(tableProps: TableProps) {
  const { settings, configure: updateSettings, failure } = useSettings(tableProps);
  const { table } = tableProps.update;
  const { you, seats, draft } = table;
  const ownSeat = you && seats[you.seat];
  const isEditable = !draft && (table.league ? !!table.moderating : runsLobby(table));
  const hasControls = (ownSeat || table.moderating) && !draft;
  useTurnNotification(settings.name, !!you && isPicking(table, you.seat));
  return (
    <Page>
      <h1 class="sitter">
        <bdi>{settings.name}</bdi>
      </h1>
      <div class="lobby">
        <div class="stack">
          <section class="panel stack">
            <h2>Seats</h2>
            <StartTime {...tableProps} />
            <TableTerms table={table} />
            <LobbyPrompt {...tableProps} />
            <SeatList {...tableProps} />
            {table.moderating && !draft && <SeatOrderControls {...tableProps} />}
            <SignUpLists {...tableProps} />
            {table.settings.rated && <RatedLobbyNotice table={table} />}
            {!draft && <FactionTrades {...tableProps} />}
            {hasControls && (
              <StartControls key={seats.filter(({ ready }) => ready).length} ownSeat={ownSeat} {...tableProps} />
            )}
            {hasControls && <SeatRecovery {...tableProps} />}
            <LobbyContact {...tableProps} />
            <LeagueLink table={table} />
          </section>
          {isEditable && <StartTimeForm {...tableProps} />}
          <section class="panel talk">
            <h2>Chat</h2>
            <Chat {...tableProps} />
          </section>
        </div>
        <div class="stack long-form">
          <RulesPanel table={{ ...table, settings }} isEditable={isEditable} onChange={updateSettings} />
          <fieldset class="panel stack" disabled={!isEditable}>
            <TableSettings
              settings={settings}
              startsAt={table.starts}
              hasCustomStart={!!table.custom_start}
              onChange={updateSettings}
            />
          </fieldset>
          <RefusalMessage content={failure} />
        </div>
      </div>
    </Page>
  );
}
