import "./editor.css";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, sendWithRetry } from "../api/client";
import type { PositionReport } from "../api/types";
import { Board } from "../board/Board";
import { cards, getDisplayName, getTerritoryLocations, leaders, locations, territories } from "../data/catalog";
import { factionStyles } from "../data/factions";
import { EditionScope } from "../edition/EditionScope";
import { NameForm } from "../lobby/NameForm";
import { Page } from "../shell/Page";
import { ChipGroup, SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { FactionSection } from "./FactionSection";
import { LocationSection } from "./LocationSection";
import { NotationSection } from "./NotationSection";
import { listPositionPieces, type Position, parseScenario } from "./position";
import { RulesSection } from "./RulesSection";
import { TurnSection } from "./TurnSection";
import { useEditedScenario } from "./useEditedScenario";

const sectionNames = ["Board", "Factions", "Turn", "Rules", "Notation"] as const;
const unmappedLocationIds = ["reserves", "tanks"];

/** Replaces the IDs of pieces and locations in `text` by their printed names. */
const replaceIdsWithNames = (text: string) =>
  text.replaceAll(/[A-Za-z][\w-]*(:\d+)?/g, (word) => {
    const id = word.toLowerCase();
    const isKnown = id in factionStyles || [cards, leaders, territories, locations].some((index) => index.has(id));
    return isKnown ? getDisplayName(id) : word;
  });

function ValidationMessage({ report }: { report: PositionReport }) {
  if (report.problem) return <p class="error">{replaceIdsWithNames(report.problem)}</p>;
  return (
    <p class="muted">
      This position can be played. {report.secrets && "The players will be told that you have set secrets."}
    </p>
  );
}

interface EditorBoardProps {
  position: Position;
  locationIds: string[];
  selectedId: string;
  onSelect: (locationId: string) => void;
}

function EditorBoard({ position, locationIds, selectedId, onSelect }: EditorBoardProps) {
  // A stronghold's nameplate has the ID of its territory.
  const selectLocation = (id: string) =>
    onSelect(locationIds.includes(id) ? id : (getTerritoryLocations(id)[0]?.id ?? selectedId));
  return (
    <Board
      stormSector={position.storm || 1}
      seats={Object.entries(position.factions).map(([faction, { seat }]) => ({ faction, sector: seat, active: false }))}
      pieces={listPositionPieces(position)}
      offMapLocationIds={locationIds.filter((id) => !locations.has(id) && !unmappedLocationIds.includes(id))}
      isShieldWallDestroyed={position.shield_wall_destroyed}
      effects={[]}
      picker={{ legalIds: locationIds, selectedIds: [selectedId], showsRoute: false, onPick: selectLocation }}
      onInspect={selectLocation}
    />
  );
}

/** The position editor. The server checks every change, and lists the pieces that the rules provide. */
export default function EditorPage() {
  const { route } = useLocation();
  const { scenario, report, components, failure, setScenario, undoChange, canUndo } = useEditedScenario();
  const [section, setSection] = useState<(typeof sectionNames)[number]>("Board");
  const [selectedId, setSelectedId] = useState("polar-sink");
  if (!scenario)
    return (
      <Page>
        <RefusalMessage content={failure} />
      </Page>
    );
  const sectionProps = { scenario, components, onChange: setScenario };
  const locationIds = (components?.locations ?? [...locations.keys()]).filter((id) => id !== "reserves");
  const opening = report?.components?.opening;

  async function createTable(name: string) {
    const body = { name, scenario: JSON.stringify(scenario) };
    const { id } = await sendWithRetry((init) => api.POST("/api/positions/tables", { body, ...init }));
    route(`/t/${id}`);
  }

  return (
    <Page>
      <h1>Set up a position</h1>
      <EditionScope rules={scenario.position.rules}>
        <div class="editor">
          <EditorBoard
            position={scenario.position}
            locationIds={locationIds}
            selectedId={selectedId}
            onSelect={(locationId) => {
              setSelectedId(locationId);
              setSection("Board");
            }}
          />
          <div class="stack">
            <div class="position-check" role="status" aria-label="Check of the position">
              {failure ? <RefusalMessage content={failure} /> : report && <ValidationMessage report={report} />}
            </div>
            <section class="panel stack">
              <ChipGroup
                label="Edit"
                options={sectionNames.map((name) => [name, name])}
                value={section}
                onChange={setSection}
              />
              {section === "Board" && (
                <LocationSection
                  {...sectionProps}
                  locationId={selectedId}
                  locationIds={locationIds}
                  onSelect={setSelectedId}
                />
              )}
              {section === "Factions" && <FactionSection {...sectionProps} />}
              {section === "Turn" && <TurnSection {...sectionProps} />}
              {section === "Rules" && <RulesSection {...sectionProps} />}
              {section === "Notation" && <NotationSection {...sectionProps} />}
            </section>
            <div class="row">
              <button type="button" class="btn small" data-repeatable aria-disabled={!canUndo} onClick={undoChange}>
                Undo
              </button>
              {opening && (
                <SmallButton onClick={() => setScenario(parseScenario(opening))}>
                  Reset to the starting pieces
                </SmallButton>
              )}
            </div>
            <NameForm submitLabel="Create a table" onSubmit={createTable} />
          </div>
        </div>
      </EditionScope>
    </Page>
  );
}
