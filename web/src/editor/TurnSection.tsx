import { turnPhases } from "../game/PhaseTrack";
import { NumberSelect } from "../rulesets/NumberSelect";
import { SmallButton, Switch } from "../ui/controls";
import { NameSelect, PieceList } from "./fields";
import { changePosition, type Position, removeOneCopy, sectorCount, takeFromDeck } from "./position";
import type { SectionProps } from "./useEditedScenario";

const discardPiles = [
  ["Treachery discards", "treachery_discard", "treachery_deck", "cards"],
  ["Spice discards, top first", "spice_discard", "spice_deck", "spice_cards"],
  ["Spice discards of pile B", "spice_discard_b", "spice_deck", "spice_cards"],
] as const;

/** The turn, the phase, the storm and the decks. */
export function TurnSection({ scenario, components, onChange }: SectionProps) {
  const { position } = scenario;
  const change = (fields: Partial<Position>, base = scenario) => onChange(changePosition(base, fields));
  return (
    <>
      <div class="editor-fields">
        <NumberSelect
          label="Turn"
          min={1}
          max={Math.max(components?.last_turn ?? 1, position.turn ?? 1)}
          unsetLabel="Choose"
          value={position.turn ?? 1}
          onChange={(turn) => change({ turn })}
        />
        <NameSelect
          label="Phase about to begin"
          ids={turnPhases.map(([id]) => id)}
          value={position.phase}
          onChange={(phase) => change({ phase })}
        />
        <NumberSelect
          label="Storm sector"
          min={1}
          max={sectorCount}
          unsetLabel="Choose"
          value={position.storm ?? 1}
          onChange={(storm) => change({ storm })}
        />
      </div>
      <Switch on={position.shield_wall_destroyed} onChange={async (on) => change({ shield_wall_destroyed: on })}>
        The Shield Wall is destroyed
      </Switch>
      {discardPiles.map(([label, pile, deck, kind]) => (
        <PieceList
          key={pile}
          label={label}
          ids={position[pile]}
          candidateIds={components?.[kind]}
          onAdd={(card) => change({ [pile]: [card, ...(position[pile] ?? [])] }, takeFromDeck(scenario, deck, card))}
          onRemove={(card) => change({ [pile]: removeOneCopy(position[pile], card) })}
        />
      ))}
      {position.treachery_deck || position.spice_deck || position.traitor_deck ? (
        <p class="row">
          This position lists cards in its decks.
          <SmallButton
            onClick={() => change({ treachery_deck: undefined, spice_deck: undefined, traitor_deck: undefined })}
          >
            Shuffle them instead
          </SmallButton>
        </p>
      ) : (
        <small class="muted">The decks are shuffled when the game starts.</small>
      )}
    </>
  );
}
