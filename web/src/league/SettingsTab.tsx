import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { LeagueSettings, Settings } from "../api/types";
import { addFactionsIfNeeded, replaceRuleSet } from "../lobby/settingsChange";
import { CheckedRuleSetEditor } from "../rulesets/CheckedRuleSetEditor";
import { RuleSetSummary } from "../rulesets/RuleSetSummary";
import { extractRuleSet } from "../rulesets/ruleSet";
import { PaceControls } from "../social/PaceControls";
import { ChipGroup, Switch } from "../ui/controls";
import type { LeagueProps } from "./leagueApi";
import { RequestForm, SelectField, TextField } from "./RequestForm";
import { ScoringEditor } from "./ScoringEditor";
import { describeScoring } from "./texts";

const substitutionRule =
  "A seat scores for the member who finishes it. If a bot or a guest finishes it, it scores for nobody.";

/** What members and visitors see of the settings. */
export function RulesTab({ league: { settings, scoring } }: LeagueProps) {
  return (
    <section class="panel stack">
      <h2>Rules</h2>
      <p>
        Tables of up to {settings.table.seats}, played {settings.table.clock.pace === "slow" ? "over days" : "live"}.
      </p>
      <RuleSetSummary ruleSet={settings.table} />
      <h2>Scoring</h2>
      <p>{describeScoring(scoring)}</p>
      <p>{substitutionRule}</p>
    </section>
  );
}

const remainderOptions: [LeagueSettings["remainder"], string][] = [
  ["smaller-tables", "Smaller tables"],
  ["bots", "Bots"],
  ["byes", "Byes"],
];

const dealOptions: [Settings["deal"] | "rotated", string][] = [
  ["rotated", "Rotated"],
  ["chosen", "Chosen"],
  ["draft", "Drafted"],
  ["random", "Random"],
];

const seatOptions = Array.from({ length: 11 }, (_, index) => [index + 2, `${index + 2}`] as const);

function SettingsForm({ league, sendCommand }: LeagueProps) {
  const [settings, setSettings] = useState(league.settings);
  const [savedSettings, setSavedSettings] = useState<LeagueSettings>();
  const { table } = settings;
  const changeSettings = async (change: Partial<LeagueSettings>) => setSettings((latest) => ({ ...latest, ...change }));
  const changeTable = (change: Partial<Settings>) =>
    setSettings((latest) => ({ ...latest, table: { ...latest.table, ...change } }));
  function changeDeal(deal: Settings["deal"] | "rotated") {
    changeSettings({ rotate_factions: deal === "rotated" });
    changeTable({ deal: deal === "rotated" ? "chosen" : deal });
  }
  async function saveSettings({ name = "" }) {
    await sendCommand("settings", { settings: { ...settings, name } });
    setSavedSettings(settings);
  }
  return (
    <RequestForm submitLabel="Save the settings" onSubmit={saveSettings}>
      <div class="league-tables">
        <section class="panel stack">
          <h2>League</h2>
          <TextField label="Name of the league" name="name" defaultValue={settings.name} required />
          <Switch on={settings.public} onChange={(on) => changeSettings({ public: on })}>
            Show the standings and finished games to anyone with the address
          </Switch>
          <SelectField
            label="Seats at a table"
            options={seatOptions}
            value={table.seats}
            onChange={(seats) => changeTable(addFactionsIfNeeded(table, { seats }))}
          />
          <ChipGroup
            label="When the members do not fill the tables"
            options={remainderOptions}
            value={settings.remainder}
            onChange={(remainder) => changeSettings({ remainder })}
          />
          <ChipGroup
            label="Factions are"
            options={dealOptions}
            value={settings.rotate_factions ? "rotated" : table.deal}
            onChange={changeDeal}
          />
          <PaceControls clock={table.clock} onChange={(clock) => changeTable({ clock })} />
        </section>
        <section class="panel stack">
          <h2>Scoring</h2>
          <ScoringEditor scoring={settings.scoring} onChange={(scoring) => changeSettings({ scoring })} />
          <small class="muted">A change applies to the whole current season. {substitutionRule}</small>
        </section>
      </div>
      <details class="panel">
        <summary>Rules of new rounds</summary>
        <CheckedRuleSetEditor
          ruleSet={extractRuleSet(table)}
          onChange={(ruleSet) => changeTable(replaceRuleSet(table, ruleSet))}
        />
      </details>
      <p role="status">{savedSettings === settings && "Saved."}</p>
    </RequestForm>
  );
}

export function SettingsTab(props: LeagueProps) {
  const { league, sendCommand } = props;
  const { route } = useLocation();
  const number = league.seasons.length + 1;
  return (
    <>
      <SettingsForm {...props} />
      <details key={number} class="panel">
        <summary>Start the next season</summary>
        <RequestForm submitLabel="Start the season" onSubmit={({ name }) => sendCommand("seasons", { number, name })}>
          <p>Members and settings stay, and everyone begins at no points. The current season gets no more rounds.</p>
          <TextField label="Name of the season" name="name" defaultValue={`Season ${number}`} />
        </RequestForm>
      </details>
      <details class="panel">
        <summary>Delete the league</summary>
        <RequestForm
          submitLabel="Delete it for good"
          primary={false}
          onSubmit={({ name = "" }) => sendCommand("delete", { name }).then(() => route("/leagues"))}
        >
          <p>All its seasons and standings are deleted. The games stay.</p>
          <TextField label="Type the league’s name to confirm" name="name" required />
        </RequestForm>
      </details>
    </>
  );
}
