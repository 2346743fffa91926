import { useMemo, useState } from "preact/hooks";
import { AidsContext, BattleAidSlot, hasAids } from "../aids/slots";
import { GameLayout, type Tab } from "../game/GameLayout";
import { isGuidedGame } from "../learn/guided";
import { AbsenceDialog } from "../log/AbsenceDialog";
import { PostGameActions } from "../social/PostGameActions";
import { usePushRenewal } from "../social/push";
import { QuickActions } from "../social/QuickActions";
import { TableNotices } from "../social/TableNotices";
import { useChatMarks } from "../social/useChatMarks";
import { isCompactLayout } from "../ui/compactLayout";
import { createLazyComponent } from "../ui/lazyComponent";
import { SeatOccupant } from "./Clock";
import type { TableProps } from "./commands";
import { DraftSession } from "./draftSession";
import { HoldControls } from "./HoldControls";
import { LastTurnNotice } from "./LastTurnNotice";
import { Toasts } from "./Toasts";
import { useAbsenceDigest } from "./useAbsenceDigest";
import { useTurnNotification } from "./useTurnNotification";

const Ending = createLazyComponent(async () => (await import("../ending/GameResult")).GameResult);
const Chat = createLazyComponent(async () => (await import("../social/Chat")).Chat);
const TableMenu = createLazyComponent(async () => (await import("../social/TableMenu")).TableMenu);
const OrdersPanel = createLazyComponent(async () => (await import("../social/OrdersPanel")).OrdersPanel);
const Notepad = createLazyComponent(async () => (await import("../social/Notepad")).Notepad);
const SlowGameActions = createLazyComponent(async () => (await import("../social/SlowGameActions")).SlowGameActions);
const ModeratorPanel = createLazyComponent(async () => (await import("../moderation/ModeratorPanel")).ModeratorPanel);
const TableTerms = createLazyComponent(async () => (await import("../moderation/TableTerms")).TableTerms);
const SpectatorActions = createLazyComponent(
  async () => (await import("../spectators/SpectatorActions")).SpectatorActions,
);
const PartnerPanel = createLazyComponent(async () => (await import("../social/PartnerPanel")).PartnerPanel);
const Guide = createLazyComponent(async () => (await import("../learn/Guide")).Guide);

function buildTabs(tableProps: TableProps): Tab[] {
  const { chat, readMessageCount } = tableProps.connection;
  const { you, status, moderating } = tableProps.update.table;
  const unreadCount = chat.value.slice(readMessageCount.value).filter(({ from }) => !you || from !== you.seat).length;
  const incomingOfferCount = isCompactLayout.value
    ? (you?.offers?.filter(({ by }) => by !== you.faction).length ?? 0)
    : 0;
  const ordersTab = { name: "Orders", content: <OrdersPanel {...tableProps} /> };
  return [
    { name: "Chat", badge: unreadCount + incomingOfferCount, content: <Chat {...tableProps} /> },
    ...(you && status === "playing" ? [ordersTab] : []),
    ...(moderating && status === "playing" ? [{ name: "Moderate", content: <ModeratorPanel {...tableProps} /> }] : []),
  ];
}

/** The game screen at a table. */
export function GameScreen(tableProps: TableProps) {
  const { connection, update } = tableProps;
  const { you, seats, settings, vote } = update.table;
  const [digest, dismissDigest] = useAbsenceDigest(connection);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const draftSession = useMemo(() => new DraftSession(connection), [connection]);
  useTurnNotification(settings.name, you && (you.waiting || you.holding || vote?.needs.includes(you.seat)));
  const isGameOver = update.game?.phase === "game-over";
  const hasTerms = !!(update.table.moderators || update.table.custom_start || settings.caster_delay);
  const showsGuide = isGuidedGame(update);
  usePushRenewal(tableProps);
  useChatMarks(tableProps);
  return (
    <AidsContext.Provider value={hasAids(update) ? connection : undefined}>
      <GameLayout
        session={draftSession}
        renderPlayer={(faction) => (
          <SeatOccupant seatView={seats.find((seat) => seat.faction === faction)} {...tableProps} />
        )}
        topBarButtons={
          <button type="button" class="btn quiet" aria-label="Table" onClick={() => setMenuOpen(true)}>
            {isCompactLayout.value ? "☰" : "Table"}
          </button>
        }
        tableCustoms={[
          settings.bots_never_ally && <p key="bots">Bots never ally at this table.</p>,
          settings.aids !== "everyone" && (
            <p key="aids">{settings.aids === "atreides" ? "Only the Atreides have aids." : "Nobody has aids."}</p>
          ),
          <LastTurnNotice key="time" {...tableProps} />,
          hasTerms && <TableTerms key="terms" table={update.table} />,
        ]}
        abovePrompt={
          isGameOver
            ? [<Ending key="ending" table={connection} />, <PostGameActions key="afterwards" {...tableProps} />]
            : [
                <TableNotices key="notices" {...tableProps} />,
                showsGuide && <Guide key="guide" connection={connection} />,
              ]
        }
        promptCorner={<HoldControls {...tableProps} />}
        belowPrompt={[
          update.game?.battle && !update.game.battle.revealed && <BattleAidSlot key="battle" />,
          !isGameOver && <QuickActions key="quick" draftSession={draftSession} {...tableProps} />,
          you?.partner && <PartnerPanel key="partner" partner={you.partner} {...tableProps} />,
          hasTerms && update.table.spectator_chat && <SpectatorActions key="spectator" {...tableProps} />,
          settings.clock.pace === "slow" && <SlowGameActions key="slow" {...tableProps} />,
        ]}
        aboveNotes={you && <Notepad key="notepad" {...tableProps} />}
        tabs={buildTabs(tableProps)}
      />
      {isMenuOpen && <TableMenu onClose={() => setMenuOpen(false)} {...tableProps} />}
      {you?.faction && digest && !isGameOver && (
        <AbsenceDialog digest={digest} view={connection.view.value} onClose={dismissDigest} />
      )}
      <Toasts {...tableProps} />
    </AidsContext.Provider>
  );
}
