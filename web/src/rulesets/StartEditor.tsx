import type { StartingPieces } from "../api/types";
import { FactionName } from "../art/Emblem";
import { getDisplayName, locations } from "../data/catalog";
import { Field, Fieldset } from "../ui/controls";
import { SelectOptions, toNamedOptions } from "../ui/SelectField";
import { type EditorProps, replaceEntry } from "./editorProps";
import { NumberSelect } from "./NumberSelect";
import { RulePageLink } from "./RuleSetSummary";
import { factionSheets, limits } from "./ruleData";

interface PiecesProps {
  sheet: (typeof factionSheets)[number];
  pieces: StartingPieces;
  onChange: (pieces: StartingPieces) => void;
}

const compareDisplayNames = (a: string, b: string) =>
  getDisplayName(a).localeCompare(getDisplayName(b), "en", { numeric: true });

/** Edits the forces in each location. A new location starts with none, which is always legal. */
function PlacementEditor({ sheet, pieces, onChange }: PiecesProps) {
  const { forces, elite } = pieces;
  const usedLocations = Object.keys({ ...forces, ...elite }).toSorted(compareDisplayNames);
  const allowedLocations = new Set([...locations.keys(), ...sheet.offBoardLocations]);
  const unusedLocations = [...allowedLocations].filter((location) => !usedLocations.includes(location));
  const setCount = (kind: "forces" | "elite", location: string, count: number) =>
    onChange({ ...pieces, [kind]: { ...pieces[kind], [location]: count } });
  const removeLocation = (location: string) =>
    onChange({
      ...pieces,
      forces: replaceEntry(forces, location, undefined),
      elite: replaceEntry(elite, location, undefined),
    });
  return (
    <>
      {usedLocations.map((location) => (
        <Fieldset key={location} class="row placement" legend={getDisplayName(location)} legendClass="grow">
          <NumberSelect
            label="Forces"
            unsetLabel="0"
            value={forces?.[location] || undefined}
            min={1}
            max={limits.forcesPerFaction}
            onChange={(count) => setCount("forces", location, count ?? 0)}
          />
          {sheet.eliteCount > 0 && (
            <NumberSelect
              label={sheet.eliteName}
              unsetLabel="0"
              value={elite?.[location] || undefined}
              min={1}
              max={sheet.eliteCount}
              onChange={(count) => setCount("elite", location, count ?? 0)}
            />
          )}
          <button
            type="button"
            class="btn quiet"
            aria-label={`Remove ${getDisplayName(location)}`}
            onClick={() => removeLocation(location)}
          >
            ✕
          </button>
        </Fieldset>
      ))}
      <select
        aria-label="Add a territory"
        value=""
        onChange={({ currentTarget }) => setCount("forces", currentTarget.value, 0)}
      >
        <SelectOptions
          options={toNamedOptions(unusedLocations.toSorted(compareDisplayNames))}
          emptyName="Add a territory…"
        />
      </select>
    </>
  );
}

function FactionStartEditor(props: PiecesProps) {
  const { sheet, pieces, onChange } = props;
  const hasPlacement = !!(pieces.forces ?? pieces.elite);
  return (
    <Fieldset class="stack faction-start" legend={<FactionName faction={sheet.id} />}>
      <div class="setting-grid">
        <NumberSelect
          label="Spice"
          value={pieces.spice ?? undefined}
          max={limits.maxStartingSpice}
          onChange={(spice) => onChange({ ...pieces, spice })}
        />
        <Field label="Placement">
          <select
            value={hasPlacement ? "custom" : ""}
            data-set={hasPlacement}
            onChange={({ currentTarget }) =>
              onChange({ spice: pieces.spice, ...(currentTarget.value && { forces: {} }) })
            }
          >
            <option value="">As printed</option>
            <option value="custom">Your own</option>
          </select>
        </Field>
      </div>
      {hasPlacement && <PlacementEditor {...props} />}
    </Fieldset>
  );
}

/** Edits the starting spice and forces of each faction that may play, or that has a setting already. */
export function StartEditor({ ruleSet, onChange }: EditorProps) {
  const setPieces = (faction: string, pieces: StartingPieces) => {
    const isPrinted = Object.values(pieces).every((value) => value === undefined);
    onChange({ ...ruleSet, start: replaceEntry(ruleSet.start, faction, isPrinted ? undefined : pieces) });
  };
  return (
    <>
      <p class="muted">
        With your own placement, the forces that you do not place start in reserve. <RulePageLink id="HOUSE-40" />
      </p>
      {factionSheets
        .filter(({ id }) => ruleSet.factions.includes(id) || ruleSet.start?.[id])
        .map((sheet) => (
          <FactionStartEditor
            key={sheet.id}
            sheet={sheet}
            pieces={ruleSet.start?.[sheet.id] ?? {}}
            onChange={(pieces) => setPieces(sheet.id, pieces)}
          />
        ))}
    </>
  );
}
