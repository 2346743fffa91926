import type { RuleSet } from "../api/types";
import { Emblem } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { isSecondEdition } from "../edition/EditionScope";
import type { EditorProps } from "./editorProps";
import { findPreset, type Preset, presets } from "./ruleData";
import { extractRuleSet } from "./ruleSet";
import { listRulesInForce } from "./rulesInForce";
import { presetDescriptions } from "./texts";

/** The presets that a first visit shows. */
const featuredPresetIds = ["basic", "advanced", "all-factions", "everything", "short-evening", "second-edition"];

const getPresetGroup = ({ id, isThemed }: Preset) =>
  featuredPresetIds.includes(id) ? "featured" : isThemed ? "themed" : "tournament";

function ThemeSummary({ ruleSet }: { ruleSet: RuleSet }) {
  return (
    <>
      <span role="img" aria-label={ruleSet.factions.map(getDisplayName).join(", ")}>
        {ruleSet.factions.map((faction) => (
          <Emblem key={faction} faction={faction} size={20} />
        ))}
      </span>
      <small>
        {listRulesInForce(ruleSet)
          .map(({ name }) => name)
          .join(", ")}
      </small>
    </>
  );
}

/** One button for each preset of `group`, which replaces the whole rule set. */
export function PresetPicker({ group, ruleSet, onChange }: EditorProps & { group: ReturnType<typeof getPresetGroup> }) {
  const currentPreset = isSecondEdition(ruleSet.rules)
    ? presets.find(({ id }) => id === "second-edition")
    : findPreset(ruleSet);
  return (
    <div class="presets">
      {presets
        .filter((preset) => getPresetGroup(preset) === group)
        .map((preset) => (
          <button
            key={preset.id}
            type="button"
            class="btn"
            aria-pressed={preset === currentPreset}
            onClick={() => onChange(extractRuleSet(preset.ruleSet))}
          >
            <b>{preset.name}</b>
            {preset.isThemed ? (
              <ThemeSummary ruleSet={preset.ruleSet} />
            ) : (
              <small>{presetDescriptions[preset.id]}</small>
            )}
          </button>
        ))}
    </div>
  );
}
