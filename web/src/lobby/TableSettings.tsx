import { getServerInfo } from "../api/about";
import type { Settings } from "../api/types";
import { RulePageLink } from "../rulesets/RuleSetSummary";
import { PaceControls } from "../social/PaceControls";
import { ChipGroup, Field, Switch } from "../ui/controls";
import { addFactionsIfNeeded } from "./settingsChange";
import { BotSettings, LastTurnTimeSettings } from "./TableCustoms";

const aidOptions: [Settings["aids"], string][] = [
  ["everyone", "Everyone"],
  ["atreides", "Atreides only"],
  ["nobody", "Nobody"],
];

const factionAssignmentOptions: [Settings["deal"], string][] = [
  ["chosen", "Chosen"],
  ["draft", "Drafted"],
  ["random", "Random"],
  ["intrigue", "Intrigue"],
];

const casterDelayOptions: [number, string][] = [
  [0, "Never"],
  [1, "1 turn late"],
  [2, "2 turns late"],
  [3, "3 turns late"],
];

interface Props {
  settings: Settings;
  /** When a scheduled game starts. */
  startsAt?: string;
  /** Whether the game starts from a position, which rules out a rating and Intrigue. */
  hasCustomStart?: boolean;
  onChange: (change: Partial<Settings>) => Promise<unknown>;
}

/** The form for the table settings other than game rules: title, faction assignment, pace and visibility. */
export function TableSettings({ settings, startsAt, hasCustomStart, onChange }: Props) {
  return (
    <>
      <h2>Table</h2>
      <Field label="Title">
        <input
          key={settings.name}
          defaultValue={settings.name}
          onChange={({ currentTarget }) => onChange({ name: currentTarget.value })}
        />
      </Field>
      <ChipGroup
        label="Factions are"
        options={factionAssignmentOptions.filter(([deal]) => !hasCustomStart || deal !== "intrigue")}
        value={settings.deal}
        onChange={(deal) => onChange(addFactionsIfNeeded(settings, { deal }))}
      />
      {settings.deal === "intrigue" && (
        <small class="muted">
          Each player is secretly dealt two factions and keeps one. <RulePageLink id="HOUSE-43" />
        </small>
      )}
      <Switch on={settings.trading} onChange={(trading) => onChange({ trading })}>
        Wait after the deal, so that players can trade factions
      </Switch>
      <ChipGroup
        label="Aids: spice ledger, card counts, odds"
        options={aidOptions}
        value={settings.aids ?? "nobody"}
        onChange={(aids) => onChange({ aids })}
      />
      <BotSettings settings={settings} onChange={onChange} />
      <PaceControls clock={settings.clock} onChange={(clock) => onChange({ clock })} />
      <LastTurnTimeSettings settings={settings} startsAt={startsAt} onChange={onChange} />
      <ChipGroup
        label="Caster's view, with every secret"
        options={casterDelayOptions}
        value={settings.caster_delay ?? 0}
        onChange={(caster_delay) => onChange({ caster_delay })}
      />
      <Switch
        on={settings.rated}
        disabled={hasCustomStart}
        hint="Every seat needs a profile. Everyone who can see the table sees its players' ratings."
        onChange={(rated) => onChange({ rated })}
      >
        Rated game
      </Switch>
      <Switch
        on={settings.public}
        hint="Otherwise only those with the link or code can find it."
        onChange={(on) => onChange({ public: on })}
      >
        List this table for anyone to join
      </Switch>
      {getServerInfo()?.webhook && (
        <Switch on={settings.announce} onChange={(announce) => onChange({ announce })}>
          Post whose turn it is to this server's chat channel
        </Switch>
      )}
    </>
  );
}
