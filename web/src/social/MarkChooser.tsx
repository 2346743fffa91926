import { useEffect, useRef, useState } from "preact/hooks";
import type { MapMark } from "../api/types";
import { markPicker } from "../board/mapMarks";
import { getDisplayName, getTerritoryId, territories } from "../data/catalog";
import { createSubmitHandler, SmallButton } from "../ui/controls";
import { SelectOptions, toNamedOptions } from "../ui/SelectField";

export type MarkKind = "ping" | "arrow";

interface Props {
  kind: MarkKind;
  onChoose: (mark: MapMark) => void;
  onCancel: () => void;
}

/** Asks for the territories of a mark, on the map or from a list. */
export function MarkChooser({ kind, onChoose, onCancel }: Props) {
  const [origin, setOrigin] = useState<string>();
  const selectRef = useRef<HTMLSelectElement>(null);
  const legalIds = [...territories.keys()].filter((id) => id !== origin);
  function pickLocation(locationId: string) {
    const territoryId = getTerritoryId(locationId);
    if (!legalIds.includes(territoryId)) return;
    if (kind === "arrow" && !origin) setOrigin(territoryId);
    else onChoose({ at: territoryId, from: origin });
  }
  useEffect(() => {
    markPicker.value = { legalIds, selectedIds: origin ? [origin] : [], showsRoute: false, onPick: pickLocation };
    return () => {
      markPicker.value = undefined;
    };
  }, [kind, origin, onChoose]);
  useEffect(() => selectRef.current?.focus({ preventScroll: true }), [origin]);
  const label = kind === "ping" ? "Ping" : origin ? `Arrow from ${getDisplayName(origin)} to` : "Arrow from";
  return (
    <form
      class="row mark-chooser"
      onSubmit={createSubmitHandler(({ territory = "" }) => pickLocation(territory))}
      onKeyDown={({ key }) => key === "Escape" && onCancel()}
    >
      <label>
        {label}{" "}
        <select key={origin} ref={selectRef} name="territory" required>
          <SelectOptions options={toNamedOptions(legalIds)} emptyName="Tap the map, or choose" />
        </select>
      </label>
      <button type="submit" class="btn small">
        OK
      </button>
      <SmallButton onClick={onCancel}>Cancel</SmallButton>
    </form>
  );
}
