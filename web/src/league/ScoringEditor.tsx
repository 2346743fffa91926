import type { LeagueScoring } from "../api/types";
import { Field } from "../ui/controls";
import { SelectField } from "./RequestForm";
import { pointFields, type TieBreak, tieBreakNames } from "./texts";

const allTieBreaks = Object.keys(tieBreakNames) as TieBreak[];

export function ScoringEditor({
  scoring,
  onChange,
}: {
  scoring: LeagueScoring;
  onChange: (scoring: LeagueScoring) => void;
}) {
  const { tie_breaks: tieBreaks } = scoring;
  function setTieBreak(index: number, tieBreak?: TieBreak) {
    const later = tieBreaks.slice(index + 1).filter((other) => other !== tieBreak);
    onChange({ ...scoring, tie_breaks: [...tieBreaks.slice(0, index), ...(tieBreak ? [tieBreak] : []), ...later] });
  }
  return (
    <>
      <div class="league-fields">
        {pointFields.map(([field, name]) => (
          <Field key={field} label={name}>
            <input
              type="number"
              inputMode="numeric"
              min={0}
              max={1000}
              required
              defaultValue={`${scoring[field]}`}
              onInput={({ currentTarget }) => onChange({ ...scoring, [field]: Number(currentTarget.value) })}
            />
          </Field>
        ))}
      </div>
      {allTieBreaks.slice(0, tieBreaks.length + 1).map((_, index) => (
        <SelectField
          key={index}
          label={`Tie-break ${index + 1}`}
          options={[
            [undefined, "none"],
            ...allTieBreaks
              .filter((tieBreak) => !tieBreaks.slice(0, index).includes(tieBreak))
              .map((tieBreak) => [tieBreak, tieBreakNames[tieBreak]] as const),
          ]}
          value={tieBreaks[index]}
          onChange={(tieBreak) => setTieBreak(index, tieBreak)}
        />
      ))}
    </>
  );
}
