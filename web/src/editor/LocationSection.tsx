import { FactionName } from "../art/Emblem";
import { getDisplayName, humanizeId, locations } from "../data/catalog";
import { mobileStrongholdId } from "../game/pieces";
import { replaceEntry } from "../rulesets/editorProps";
import { Fieldset, Switch } from "../ui/controls";
import { CountField, NameSelect, sortByName } from "./fields";
import { changePosition, setTroops, troopKinds } from "./position";
import type { SectionProps } from "./useEditedScenario";

interface Props extends SectionProps {
  locationId: string;
  locationIds: string[];
  onSelect: (locationId: string) => void;
}

/** The forces and spice at one location. */
export function LocationSection({ scenario, components, onChange, locationId, locationIds, onSelect }: Props) {
  const { factions, spice, hms } = scenario.position;
  const isOnMap = locations.has(locationId);
  return (
    <>
      <div class="editor-fields">
        <NameSelect
          label="Location"
          ids={sortByName(locationIds)}
          value={locationId}
          onChange={(id) => id && onSelect(id)}
        />
        {isOnMap && (
          <CountField
            label="Spice here"
            value={spice?.[locationId]}
            onChange={(amount) =>
              onChange(changePosition(scenario, { spice: replaceEntry(spice, locationId, amount || undefined) }))
            }
          />
        )}
      </div>
      {Object.entries(factions).map(([faction, pieces]) => (
        <Fieldset key={faction} class="troop-row" legend={<FactionName faction={faction} />}>
          {troopKinds
            .filter((kind) => kind === "forces" || components?.factions[faction]?.[kind] || pieces[kind]?.[locationId])
            .map((kind) => (
              <CountField
                key={kind}
                label={humanizeId(kind)}
                value={pieces[kind]?.[locationId]}
                onChange={(count) => onChange(setTroops(scenario, faction, kind, locationId, count))}
              />
            ))}
        </Fieldset>
      ))}
      {isOnMap && (hms || locationIds.includes(mobileStrongholdId)) && (
        <Switch
          on={hms === locationId}
          onChange={async (on) => onChange(changePosition(scenario, { hms: on ? locationId : undefined }))}
        >
          The {getDisplayName(mobileStrongholdId)} points here
        </Switch>
      )}
      <small class="muted">Pick a location on the map. Forces that you place nowhere are in reserves.</small>
    </>
  );
}
