import "./headlines.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { BattlePanel } from "../battle/BattlePanel";
import { useDisplayedBattle } from "../battle/useDisplayedBattle";
import { Board } from "../board/Board";
import { markPicker } from "../board/mapMarks";
import { getTerritoryId } from "../data/catalog";
import { Inspector } from "../inspect/Inspector";
import { inspectedSubject, openInspector, pastBattleResult } from "../inspect/inspectorState";
import type { MoveController } from "../move/controller";
import { isAwaited } from "../seats/SeatList";
import { isCompactLayout } from "../ui/compactLayout";
import { Sentence } from "../words/Sentence";
import { listOffBoardLocations, listPieces } from "./pieces";
import { useAnnouncements } from "./useAnnouncements";

/** Renders the board and its headlines, the battle below it and the inspector. */
export function BoardArea({
  controller,
  highlightedTerritories,
  renderMapOverlay,
  isBattleCollapsed,
}: {
  controller: MoveController;
  highlightedTerritories?: string[];
  renderMapOverlay?: (scale: number) => ComponentChildren;
  isBattleCollapsed?: boolean;
}) {
  const { session } = controller;
  const view = session.view.value;
  const { effects, headlines, screenReaderMessages } = useAnnouncements(session).value;
  const pieces = useMemo(() => listPieces(view), [view]);
  const boardSelection = markPicker.value ?? controller.boardSelection.value;
  const isSelectingLocation = (boardSelection?.legalIds.length ?? 0) > 1;
  const battle = useDisplayedBattle(session, controller.hasTurn.value, isBattleCollapsed || isSelectingLocation);
  const openBattleTerritory = battle?.isOpen ? battle.summary.startEvent.territory : undefined;
  const subject = inspectedSubject.value;
  const seats = Object.entries(view.factions).map(([faction, { seat }]) => ({
    faction,
    sector: seat,
    active: isAwaited(view, faction),
  }));
  return (
    <div class="map">
      <Board
        stormSector={view.storm}
        seats={seats}
        pieces={pieces}
        offMapLocationIds={listOffBoardLocations(view)}
        isShieldWallDestroyed={view.shield_wall_destroyed}
        victoryTerritories={view.victory_strongholds}
        battleTerritory={pastBattleResult.value?.territory ?? openBattleTerritory ?? view.battle?.territory}
        focusedTerritory={isCompactLayout.value ? openBattleTerritory : undefined}
        renderOverlay={renderMapOverlay}
        highlightedTerritories={subject?.kind === "place" ? [getTerritoryId(subject.id)] : highlightedTerritories}
        effects={effects}
        picker={boardSelection}
        forecastSectors={view.storm_forecast}
        highPopulationHomeworlds={view.high_worlds}
        onInspect={(location) => openInspector("place", location)}
      >
        <div class="headlines" inert>
          {headlines.map(({ id, event }) => (
            <p key={id}>
              <Sentence content={event} />
            </p>
          ))}
        </div>
      </Board>
      {battle && <BattlePanel battle={battle} view={view} pieces={pieces} />}
      <Inspector view={view} pieces={pieces} controller={controller} />
      <div class="sr-only" role="log" aria-label="Announcements">
        {screenReaderMessages.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
