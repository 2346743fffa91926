import type { Settings, Table } from "../api/types";
import { FactionName } from "../art/Emblem";
import { RuleSetEditor } from "../rulesets/RuleSetEditor";
import { SaveAndShareForm } from "../rulesets/RuleSetLibrary";
import { RuleSetSummary } from "../rulesets/RuleSetSummary";
import { findPreset, limits, listEditionFactions } from "../rulesets/ruleData";
import { extractRuleSet } from "../rulesets/ruleSet";
import { listRulesInForce } from "../rulesets/rulesInForce";
import { ChipGroup } from "../ui/controls";
import { addFactionsIfNeeded, replaceRuleSet } from "./settingsChange";

interface Props {
  table: Table;
  isEditable: boolean;
  onChange: (change: Partial<Settings>) => void;
}

function HostRules({ table: { settings, barred }, onChange }: Props) {
  const ruleSet = extractRuleSet(settings);
  const maxSeats = Math.min(limits.maxSeats, listEditionFactions(settings.rules).length);
  const seatCounts = Array.from({ length: maxSeats - 1 }, (_, i) => i + 2);
  const hasHouseRules = listRulesInForce(ruleSet).some(({ isHouseRule }) => isHouseRule);
  return (
    <>
      <RuleSetEditor
        ruleSet={ruleSet}
        blocked={barred}
        onChange={(changed) => onChange(extractRuleSet(changed))}
        onReplace={(replacement) => onChange(replaceRuleSet(settings, replacement))}
      >
        <ChipGroup
          label="Players"
          options={seatCounts.map((count) => [count, `${count}`])}
          value={settings.seats}
          onChange={(seats) => onChange(addFactionsIfNeeded(settings, { seats }))}
        />
      </RuleSetEditor>
      {hasHouseRules && (
        <details open>
          <summary>Rules in force</summary>
          <div class="stack">
            <RuleSetSummary ruleSet={ruleSet} />
          </div>
        </details>
      )}
    </>
  );
}

function GuestRules({ settings }: { settings: Settings }) {
  const preset = findPreset(settings);
  return (
    <>
      <p>
        {preset && <b>{preset.name}, </b>}
        {preset ? "for" : "For"} {settings.seats} players, with these factions:
      </p>
      <p class="row">
        {settings.factions.map((faction) => (
          <FactionName key={faction} faction={faction} />
        ))}
      </p>
      <RuleSetSummary ruleSet={settings} />
    </>
  );
}

/** The table's rules: a form for the host, and a summary for everyone else. Anyone can save or share them. */
export function RulesPanel(props: Props) {
  const { settings } = props.table;
  return (
    <section class="panel stack rules-panel">
      <h2>Rules</h2>
      {props.isEditable && !props.table.custom_start ? <HostRules {...props} /> : <GuestRules settings={settings} />}
      <details>
        <summary>Save or share these rules</summary>
        <SaveAndShareForm ruleSet={settings} />
      </details>
    </section>
  );
}
