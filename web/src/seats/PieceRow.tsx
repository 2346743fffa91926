import type { ComponentChildren } from "preact";
import type { LeaderDisc } from "../api/types";
import { Card } from "../art/Card";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { LabeledLeaderDisc } from "../art/Leader";
import { edition, getDisplayName } from "../data/catalog";
import { factionStyles } from "../data/factions";
import { type InspectorSubject, openInspector } from "../inspect/inspectorState";

/** A titled row of pieces. Renders nothing if `children` is empty. */
export function PieceRow({ title, children }: { title: string; children: ComponentChildren }) {
  if (![children].flat(3).some(Boolean)) return null;
  return (
    <div class="shelf">
      <h3 class="eyebrow">{title}</h3>
      <div class="row">{children}</div>
    </div>
  );
}

type OptionalIds = string[] | undefined;

export const renderCards = (ids: OptionalIds, isPlayable?: (id: string) => boolean) =>
  ids?.map((id, i) => (
    <button
      key={`${id} ${i}`}
      type="button"
      class={isPlayable?.(id) ? "held-card playable" : "held-card"}
      onClick={() => openInspector("card", id)}
    >
      <Card id={id} />
    </button>
  ));

function describeLeaderStatus({ dead, deaths = 0, captive_of, fought_in, skill }: LeaderDisc) {
  if (dead) return deaths > 1 && !edition.ignoresDeathCounts ? "face down" : "";
  return [skill && getDisplayName(skill), captive_of && "captive", fought_in && "fought"].filter(Boolean).join(", ");
}

export const renderLeaders = (discs: LeaderDisc[]) =>
  discs?.map((disc) => (
    <button key={disc.leader} type="button" class="held-leader" onClick={() => openInspector("leader", disc.leader)}>
      <LabeledLeaderDisc id={disc.leader} size={44} dead={disc.dead} />
      <small>{describeLeaderStatus(disc)}</small>
    </button>
  ));

export const renderTraitors = (ids: OptionalIds, revealedIds?: OptionalIds) =>
  ids?.map((id) => (
    <button key={id} type="button" class="held-leader traitor-card" onClick={() => openInspector("leader", id)}>
      <LabeledLeaderDisc id={id} size={40} />
      {revealedIds?.includes(id) && <small>revealed</small>}
    </button>
  ));

/** Renders a labeled button that opens the inspector for a token or card. */
export function renderChip(kind: InspectorSubject["kind"], id: string, label = getDisplayName(id)) {
  return (
    <button key={`${kind} ${id} ${label}`} type="button" class="chip tag" onClick={() => openInspector(kind, id)}>
      {kind === "tech" && <Icon name="tech" />}
      {id in factionStyles && <Emblem faction={id} />}
      {label}
    </button>
  );
}
