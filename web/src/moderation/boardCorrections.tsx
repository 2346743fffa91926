import { useState } from "preact/hooks";
import type { Player, Troops, View } from "../api/types";
import { sectors } from "../board/geometry";
import { getDisplayName, getSector, getTerritoryId, locations } from "../data/catalog";
import { listOffBoardLocations } from "../game/pieces";
import { createNumberChoices, Stepper } from "../move/Stepper";
import { CorrectionForm, type CorrectionProps } from "./CorrectionForm";
import { IdSelect, useBoardPicker } from "./controls";

const mapPlaceholder = "Tap the map, or choose";
const maxSpiceAtLocation = 30;

const printedLocationIds = [...locations.keys()].sort((a, b) => getDisplayName(a).localeCompare(getDisplayName(b)));
const listLocationIds = (view: View) => [...new Set([...printedLocationIds, ...listOffBoardLocations(view)])];

/** Returns the forces of `player` by location, reserves and the Tanks included. */
const getForcesByLocation = (player?: Player): Record<string, Troops | undefined> => ({
  reserves: player?.reserves,
  tanks: player?.tanks,
  ...player?.forces,
});

/** Returns the one of `ids` that is `clickedId`, or else the first in the same territory. */
const findClickedId = (ids: string[], clickedId: string) =>
  ids.find((id) => id === clickedId) ?? ids.find((id) => getTerritoryId(id) === getTerritoryId(clickedId));

export function ForcesCorrection({ connection, view }: CorrectionProps) {
  const [{ faction, from, to }, setRoute] = useState({ faction: "", from: "", to: "" });
  const [requested, setRequested] = useState({ forces: 1, elite: 0 });
  const forcesByLocation = getForcesByLocation(view.factions[faction]);
  const available = { forces: 0, elite: 0, ...forcesByLocation[from] };
  const troops = {
    forces: Math.min(requested.forces, available.forces),
    elite: Math.min(requested.elite, available.elite),
  };
  const factions = Object.keys(view.factions);
  const legalIds = from
    ? listLocationIds(view)
    : factions.flatMap((owner) => Object.keys(view.factions[owner]?.forces ?? {}));
  function pickLocation(clickedId: string) {
    const id = findClickedId(legalIds, clickedId);
    if (!id) return;
    if (from) return setRoute(id === from ? { faction, from: "", to: "" } : { faction, from, to: id });
    const owners = factions.filter((owner) => view.factions[owner]?.forces?.[id]);
    setRoute({ faction: owners.includes(faction) ? faction : (owners[0] ?? ""), from: id, to });
  }
  useBoardPicker({ legalIds, selectedIds: [from, to].filter(Boolean), showsRoute: true, onPick: pickLocation });
  return (
    <CorrectionForm
      connection={connection}
      correction={{ kind: "forces", faction, from, to, troops }}
      onCorrected={() => setRoute({ faction, from: "", to: "" })}
    >
      <div class="fields">
        <IdSelect
          label="Faction"
          ids={factions}
          value={faction}
          onChange={(id) => setRoute({ faction: id, from, to })}
        />
        <IdSelect
          label="From"
          placeholder={mapPlaceholder}
          ids={Object.keys(forcesByLocation)}
          value={from}
          onChange={(id) => setRoute({ faction, from: id, to })}
        />
        <IdSelect
          label="To"
          placeholder={mapPlaceholder}
          ids={["reserves", "tanks", ...listLocationIds(view)]}
          value={to}
          onChange={(id) => setRoute({ faction, from, to: id })}
        />
      </div>
      {(["forces", "elite"] as const).map(
        (kind) =>
          available[kind] > 0 && (
            <Stepper
              key={kind}
              label={kind === "forces" ? "Forces" : "Elite"}
              value={troops[kind]}
              choices={createNumberChoices(available[kind])}
              availableCount={available[kind]}
              onChange={(count) => setRequested({ ...troops, [kind]: count })}
            />
          ),
      )}
    </CorrectionForm>
  );
}

export function BoardSpiceCorrection({ connection, view }: CorrectionProps) {
  const [{ to, total }, setChoice] = useState({ to: "", total: 0 });
  const selectLocation = (id = "") => setChoice({ to: id, total: view.spice?.[id] ?? 0 });
  const currentTotal = view.spice?.[to] ?? 0;
  useBoardPicker({
    legalIds: printedLocationIds,
    selectedIds: to ? [to] : [],
    showsRoute: false,
    onPick: (id) => selectLocation(findClickedId(printedLocationIds, id)),
  });
  return (
    <CorrectionForm connection={connection} correction={{ kind: "board-spice", to, amount: total - currentTotal }}>
      <IdSelect
        label="Where"
        placeholder={mapPlaceholder}
        ids={printedLocationIds}
        value={to}
        onChange={selectLocation}
      />
      <Stepper
        label="Spice there"
        value={total}
        choices={createNumberChoices(Math.max(currentTotal, maxSpiceAtLocation))}
        onChange={(count) => setChoice({ to, total: count })}
      />
    </CorrectionForm>
  );
}

export function StormCorrection({ connection, view }: CorrectionProps) {
  const [sector, setSector] = useState(0);
  useBoardPicker({
    legalIds: printedLocationIds.filter(getSector),
    selectedIds: printedLocationIds.filter((id) => sector && getSector(id) === sector),
    showsRoute: false,
    onPick: (id) => setSector(getSector(findClickedId(printedLocationIds, id) ?? "")),
  });
  return (
    <CorrectionForm connection={connection} correction={{ kind: "storm", sector }}>
      <IdSelect
        label={`The storm is in sector ${view.storm}. It destroys nothing on its way to`}
        placeholder={mapPlaceholder}
        ids={sectors.map(String)}
        value={`${sector}`}
        formatId={(id) => `Sector ${id}`}
        onChange={(id) => setSector(Number(id))}
      />
    </CorrectionForm>
  );
}
