import { signal } from "@preact/signals";
import type { GameEvent } from "../api/types";
import { getDisplayName, getTerritoryId } from "../data/catalog";
import type { PieceKind } from "../reference/texts";

/** A piece, rule or location that the inspector can show. */
export interface InspectorSubject {
  kind: PieceKind | "rule" | "place";
  id: string;
}

const titleSuffixes: Partial<Record<InspectorSubject["kind"], string>> = {
  nexus: " Nexus card",
  ambassador: " Ambassador",
  stronghold: " Stronghold Card",
  skill: " skill",
  tech: " Tech Token",
  terror: " Terror token",
};

export const getSubjectTitle = ({ kind, id }: InspectorSubject) =>
  kind === "rule" ? `Rule ${id}` : getDisplayName(getTerritoryId(id)) + (titleSuffixes[kind] ?? "");

/** The subject of the inspector dialog, or undefined if it is closed. */
export const inspectedSubject = signal<InspectorSubject | undefined>(undefined);

export function openInspector(kind: InspectorSubject["kind"], id: string) {
  inspectedSubject.value = { kind, id };
}

/** The result event shown in the past-battle dialog, or undefined if it is closed. */
export const pastBattleResult = signal<GameEvent | undefined>(undefined);

export function setPastBattle(resultEvent?: GameEvent) {
  pastBattleResult.value = resultEvent;
}
