import "./inspect.css";
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../api/types";
import { Card } from "../art/Card";
import { Emblem, FactionName } from "../art/Emblem";
import { LeaderDisc } from "../art/Leader";
import type { Piece } from "../board/Pieces";
import { getDisplayName, getTerritoryId } from "../data/catalog";
import { factionStyles } from "../data/factions";
import type { MoveController } from "../move/controller";
import { findCardOffers, getOfferKey } from "../move/offers";
import { LeaderSummary } from "../reference/LeaderSummary";
import { Holdings } from "../seats/Holdings";
import { findStanding } from "../seats/Standings";
import { DescriptionList } from "../ui/DescriptionList";
import { Dialog } from "../ui/Dialog";
import { formatTroops } from "../words/format";
import { RefusalMessage } from "../words/Sentence";
import { GameOverrides } from "./GameOverrides";
import { getSubjectTitle, type InspectorSubject, inspectedSubject } from "./inspectorState";
import { LocationDetails } from "./LocationDetails";
import { PieceText, RuleText } from "./lazyTexts";
import { createPassageFilter } from "./passageFilter";

const closeInspector = () => {
  inspectedSubject.value = undefined;
};

/** One button per offer that plays the card. A refused offer is disabled and shows its refusal. */
function CardOffers({ subject: { kind, id }, controller }: { subject: InspectorSubject; controller: MoveController }) {
  return (
    <>
      {findCardOffers(controller.session.view.value, kind, id).map((offer) => (
        <div key={getOfferKey(offer)} class="field">
          <button
            type="button"
            class="btn primary"
            disabled={!!offer.refusal}
            onClick={() => {
              closeInspector();
              controller.chooseOffer(offer);
            }}
          >
            {offer.label}
          </button>
          <RefusalMessage content={offer.refusal} />
        </div>
      ))}
    </>
  );
}

function LeaderDetails({ id, view }: { id: string; view: View }) {
  const disc = Object.values(view.factions)
    .flatMap((player) => player.leaders ?? [])
    .find(({ leader }) => leader === id);
  return (
    <div class="portrait">
      <LeaderDisc id={id} size={110} />
      <div class="stack">
        <LeaderSummary id={id}>
          {disc?.dead && " In the tanks."}
          {disc?.fought_in && ` Has fought in ${getDisplayName(disc.fought_in)} this turn.`}
        </LeaderSummary>
        <PieceText kind="leader" id={id} />
        {disc?.skill && <h3>{getDisplayName(disc.skill)}</h3>}
        {disc?.skill && <PieceText kind="skill" id={disc.skill} />}
      </div>
    </div>
  );
}

function FactionDetails({ id, view }: { id: string; view: View }) {
  const player = view.factions[id];
  const standing = findStanding(view, id);
  return (
    <div class="dossier">
      {player && standing && (
        <div class="stack">
          <DescriptionList
            rows={[
              ["Strongholds", `${standing.count} of ${standing.needed} needed`],
              ["Ally", player.ally && <FactionName faction={player.ally} />],
              ["In reserve", formatTroops(player.reserves, id)],
              ["In the tanks", formatTroops(player.tanks, id)],
            ]}
          />
          <Holdings view={view} faction={id} />
        </div>
      )}
      <PieceText kind="faction" id={id} labelFilter={createPassageFilter(view)} />
    </div>
  );
}

/** A Nexus card's text, and which of its three effects applies to the viewer. */
function NexusCardDetails({ id, view }: { id: string; view: View }) {
  const [effectName, reason] =
    id === view.you
      ? ["Cunning", "It is your own faction's card"]
      : id in view.factions
        ? ["Betrayal", "That faction is in this game"]
        : ["Secret Ally", "That faction is not in this game"];
  return (
    <>
      <PieceText kind="nexus" id={id} />
      {view.you && (
        <p class="muted">
          {reason}, so in your hand it would be used as <b>{effectName}</b>.
        </p>
      )}
    </>
  );
}

function SubjectDetails({ subject, view, pieces }: { subject: InspectorSubject; view: View; pieces: Piece[] }) {
  const { kind, id } = subject;
  switch (kind) {
    case "rule":
      return <RuleText id={id} />;
    case "place":
      return <LocationDetails id={getTerritoryId(id)} view={view} pieces={pieces} />;
    case "leader":
      return <LeaderDetails id={id} view={view} />;
    case "faction":
      return <FactionDetails id={id} view={view} />;
    case "card":
      return (
        <div class="portrait">
          <Card id={id} />
          <PieceText kind="card" id={id} labelFilter={createPassageFilter(view)} />
        </div>
      );
    case "nexus":
      return <NexusCardDetails id={id} view={view} />;
    default:
      return <PieceText kind={kind} id={id} />;
  }
}

/** A dialog with the reference text and the current state of `inspectedSubject`. */
export function Inspector({ view, pieces, controller }: { view: View; pieces: Piece[]; controller: MoveController }) {
  useLayoutEffect(() => closeInspector, []);
  const subject = inspectedSubject.value;
  if (!subject) return null;
  return (
    <Dialog
      title={
        <>
          {subject.id in factionStyles && <Emblem faction={subject.id} />} {getSubjectTitle(subject)}
        </>
      }
      wide={subject.kind === "faction"}
      isBesideMap={subject.kind === "place"}
      onClose={closeInspector}
    >
      <div class="stack">
        <GameOverrides view={view}>
          <SubjectDetails subject={subject} view={view} pieces={pieces} />
        </GameOverrides>
        {(subject.kind === "card" || subject.kind === "nexus") && (
          <CardOffers subject={subject} controller={controller} />
        )}
      </div>
    </Dialog>
  );
}
