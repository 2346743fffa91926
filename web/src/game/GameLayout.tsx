import "./game.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PastBattleDialog } from "../inspect/PastBattleDialog";
import { EventLog } from "../log/EventLog";
import { MoveController } from "../move/controller";
import { Holdings } from "../seats/Holdings";
import { KnowledgeNotes } from "../seats/KnowledgeNotes";
import { SeatList } from "../seats/SeatList";
import { isCompactLayout } from "../ui/compactLayout";
import { BoardArea } from "./BoardArea";
import { useLastGameRecord } from "./lastGame";
import { PlayPanel } from "./PlayPanel";
import { PromptAnnouncement } from "./PromptHeader";
import type { Session } from "./session";
import { type Tab, TabPanels } from "./TabPanels";
import { TopBar } from "./TopBar";

export type { Tab };

/** What a table, a lesson or a replay adds to the screen. */
interface GameSlots {
  /** Buttons in the top bar. */
  topBarButtons?: ComponentChildren;
  /** What the table adds to the list of the rules in force. */
  tableCustoms?: ComponentChildren;
  /** Renders the player of `faction`, beside the faction's name. */
  renderPlayer?: (faction: string) => ComponentChildren;
  /** Content above and below the prompt and its controls. */
  abovePrompt?: ComponentChildren;
  belowPrompt?: ComponentChildren;
  /** A small control at a fixed position beside the prompt. */
  promptCorner?: ComponentChildren;
  /** Controls fixed to the bottom edge. */
  footer?: ComponentChildren;
  /** Content at the top of the Notes tab. */
  aboveNotes?: ComponentChildren;
  /** Additional tabs, after the log and the notes. */
  tabs?: Tab[];
  /** Territories to highlight on the board. */
  highlightedTerritories?: string[];
  /** Draws SVG over the map, in map units. `scale` is that of the pieces. */
  renderMapOverlay?: (scale: number) => ComponentChildren;
  /** Whether the battle's panel is closed until the viewer opens it. */
  isBattleCollapsed?: boolean;
}

/** Renders a seat's view and offers. It does not depend on tables or rules. */
export function GameLayout({
  session,
  topBarButtons,
  tableCustoms,
  renderPlayer,
  abovePrompt,
  belowPrompt,
  promptCorner,
  footer,
  aboveNotes,
  tabs = [],
  highlightedTerritories,
  renderMapOverlay,
  isBattleCollapsed,
}: GameSlots & { session: Session }) {
  const view = session.view.value;
  const events = session.events.value;
  const controller = useMemo(() => new MoveController(session), [session]);
  useEffect(() => controller.startSync(), [controller]);
  useLastGameRecord(session);
  const hasTurn = controller.hasTurn.value;
  const playPanel = <PlayPanel controller={controller} above={abovePrompt} below={belowPrompt} corner={promptCorner} />;
  const hand = view.you && <Holdings view={view} faction={view.you} />;
  // Memoized because it is the largest subtree of the page.
  const factionSidebar = useMemo(
    () => (
      <aside class="left" aria-label="Factions">
        <SeatList view={view} renderPlayer={renderPlayer} />
        {!isCompactLayout.value && hand && (
          <section class="shield">
            <h2 class="sr-only">Behind your shield</h2>
            {hand}
          </section>
        )}
      </aside>
    ),
    [view, renderPlayer, isCompactLayout.value],
  );
  const logKey = isCompactLayout.value && view.phase;
  const log = useMemo(() => <EventLog key={logKey} events={events} seat={view.you} />, [logKey, events, view.you]);
  const allTabs: Tab[] = [
    ...(isCompactLayout.value ? [{ name: "Play", badge: hasTurn ? "!" : "", content: [playPanel, log] }] : []),
    ...(isCompactLayout.value && hand ? [{ name: "Hand", content: hand }] : []),
    { name: "Log", content: log },
    { name: "Notes", content: [aboveNotes, <KnowledgeNotes key="knowledge" view={view} />] },
    ...tabs,
  ];

  return (
    <div class="game" data-planning={controller.isPlanningBattle.value}>
      <TopBar view={view} tableCustoms={tableCustoms}>
        {topBarButtons}
      </TopBar>
      {factionSidebar}
      <main class="middle">
        <BoardArea
          controller={controller}
          highlightedTerritories={highlightedTerritories}
          renderMapOverlay={renderMapOverlay}
          isBattleCollapsed={isBattleCollapsed}
        />
        <PromptAnnouncement view={view} hasTurn={hasTurn} />
        <div class="right">
          {!isCompactLayout.value && playPanel}
          <TabPanels tabs={allTabs} resetTrigger={isCompactLayout.value && controller.playerOpenedDraft.value} />
        </div>
      </main>
      {footer && <footer class="game-footer">{footer}</footer>}
      <PastBattleDialog events={events} />
    </div>
  );
}
