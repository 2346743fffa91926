import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { PositionComponents, PositionReport } from "../api/types";
import { presets } from "../rulesets/ruleData";
import { createStoredSignal } from "../ui/storedSignal";
import { useRequest } from "../ui/useRequest";
import { parseScenario, type Scenario } from "./position";

/** The props of each section of the editor. */
export interface SectionProps {
  scenario: Scenario;
  /** Missing until the server has accepted some rules and seats. */
  components?: PositionComponents;
  onChange: (scenario: Scenario) => void;
}

/** Sends `text` unchanged, so that the server detects the encoding of a file. */
export const checkPosition = (text: string | Blob) =>
  unwrapResponse(
    api.POST("/api/positions/check", {
      body: "",
      bodySerializer: () => (new Blob([text]).size > 0 ? text : " "), // an empty body would get a technical error
      headers: { "Content-Type": "text/plain" },
    }),
  );

const storedScenario = createStoredSignal<Scenario | null>("position", null);
const checkDelayMs = 150;
const maxUndoCount = 100;

/** Returns the first preset's factions with their starting pieces. */
async function fetchDefaultScenario() {
  const factions = (presets[0]?.ruleSet.factions ?? []).map((faction, i) => [faction, { seat: 2 + 3 * i }]);
  const seating = { position: { phase: "storm", factions: Object.fromEntries(factions) } };
  const { components, scenario } = await checkPosition(JSON.stringify(seating));
  return parseScenario(components?.opening ?? scenario);
}

/** Returns the scenario being edited, which survives a reload, and the server's latest report on it. */
export function useEditedScenario() {
  const scenario = storedScenario.value;
  const [undoStack, setUndoStack] = useState<Scenario[]>([]);
  const [report, setReport] = useState<PositionReport>();
  const [components, setComponents] = useState<PositionComponents>();
  const [runRequest, failure] = useRequest();

  async function refreshReport() {
    if (!scenario) {
      storedScenario.value = await fetchDefaultScenario();
      return;
    }
    const newReport = await checkPosition(JSON.stringify(scenario));
    if (storedScenario.value !== scenario) return;
    setReport(newReport);
    if (newReport.components) setComponents(newReport.components);
  }

  useEffect(() => {
    const timer = setTimeout(() => runRequest(refreshReport), report ? checkDelayMs : 0);
    return () => clearTimeout(timer);
  }, [scenario]);

  function setScenario(changed: Scenario) {
    if (scenario) setUndoStack([...undoStack.slice(1 - maxUndoCount), scenario]);
    storedScenario.value = changed;
  }

  function undoChange() {
    storedScenario.value = undoStack.at(-1) ?? scenario;
    setUndoStack(undoStack.slice(0, -1));
  }

  return { scenario, report, components, failure, setScenario, undoChange, canUndo: undoStack.length > 0 };
}
