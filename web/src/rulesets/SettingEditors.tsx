import { getDisplayName } from "../data/catalog";
import { Fieldset } from "../ui/controls";
import { type EditorProps, replaceEntry } from "./editorProps";
import { NumberSelect } from "./NumberSelect";
import { RulePageLink } from "./RuleSetSummary";
import { limits, spiceCopyLimits, treacheryCopyLimits } from "./ruleData";

const strongholdCountLabels = { alone: "Strongholds to win alone", allied: "Strongholds to win allied" };

/** Edits the last turn and the numbers of strongholds that win. */
export function VictoryEditor({ ruleSet, onChange }: EditorProps) {
  return (
    <>
      <div class="setting-grid">
        <NumberSelect
          label="Last turn"
          value={ruleSet.last_turn}
          min={1}
          max={limits.maxLastTurn}
          onChange={(lastTurn) => onChange({ ...ruleSet, last_turn: lastTurn })}
        />
        {(["alone", "allied"] as const).map((side) => (
          <NumberSelect
            key={side}
            label={strongholdCountLabels[side]}
            value={ruleSet.strongholds_to_win?.[side]}
            min={limits.minStrongholds}
            max={limits.maxStrongholds}
            onChange={(count) =>
              onChange({ ...ruleSet, strongholds_to_win: { ...ruleSet.strongholds_to_win, [side]: count } })
            }
          />
        ))}
      </div>
      <p class="muted">
        Last-turn victories and the prediction follow the last turn. <RulePageLink id="HOUSE-39" />{" "}
        <RulePageLink id="HOUSE-42" />
      </p>
    </>
  );
}

const decks = [
  { key: "spice_cards", title: "Spice deck", copyLimits: spiceCopyLimits },
  { key: "treachery_cards", title: "Treachery deck", copyLimits: treacheryCopyLimits },
] as const;

/** Edits the number of copies of each card. */
export function DeckEditor({ ruleSet, onChange }: EditorProps) {
  return (
    <>
      <p class="muted">
        Set the copies of a card to add it, or to leave it out. <RulePageLink id="HOUSE-41" />
      </p>
      {decks.map(({ key, title, copyLimits }) => (
        <Fieldset key={key} class="setting-grid" legend={title} legendClass="eyebrow">
          {Object.entries(copyLimits).map(([card, maxCopies]) => (
            <NumberSelect
              key={card}
              label={getDisplayName(card)}
              value={ruleSet[key]?.[card]}
              max={maxCopies}
              onChange={(copies) => onChange({ ...ruleSet, [key]: replaceEntry(ruleSet[key], card, copies) })}
            />
          ))}
        </Fieldset>
      ))}
    </>
  );
}
