import { useState } from "preact/hooks";
import { getDisplayName } from "../data/catalog";
import { replaceEntry } from "../rulesets/editorProps";
import { NumberSelect } from "../rulesets/NumberSelect";
import { listEditionFactions } from "../rulesets/ruleData";
import { ChipGroup } from "../ui/controls";
import { CountField, NameSelect, PieceList } from "./fields";
import {
  addFaction,
  changeFaction,
  type FactionPieces,
  removeFaction,
  removeOneCopy,
  sectorCount,
  setAlly,
  takeFromDeck,
} from "./position";
import type { SectionProps } from "./useEditedScenario";

interface FactionProps extends SectionProps {
  faction: string;
  pieces: FactionPieces;
}

function FactionHoldings({ scenario, components, onChange, faction, pieces }: FactionProps) {
  const kinds = components?.factions[faction];
  const { prediction, dead_leaders: deadLeaders = [] } = pieces;
  const otherFactions = Object.keys(scenario.position.factions).filter((other) => other !== faction);
  const change = (fields: Partial<FactionPieces>, base = scenario) => onChange(changeFaction(base, faction, fields));
  const traitorField = kinds?.face_dancers ? "face_dancers" : "traitors";
  const traitors = pieces[traitorField] ?? [];
  return (
    <>
      <div class="editor-fields">
        <NumberSelect
          label="Seat, by sector"
          min={1}
          max={sectorCount}
          unsetLabel="Choose"
          value={pieces.seat}
          onChange={(seat) => seat && change({ seat })}
        />
        <NameSelect
          label="Ally"
          ids={otherFactions}
          unsetLabel="None"
          value={pieces.ally}
          onChange={(ally) => onChange(setAlly(scenario, faction, ally))}
        />
        <CountField label="Spice" max={999} value={pieces.spice} onChange={(spice) => change({ spice })} />
        <CountField
          label="Unknown cards"
          value={scenario.unknown_cards?.[faction]}
          onChange={(count) =>
            onChange({ ...scenario, unknown_cards: replaceEntry(scenario.unknown_cards, faction, count || undefined) })
          }
        />
      </div>
      <PieceList
        label="Known cards"
        ids={pieces.hand}
        candidateIds={components?.cards}
        onAdd={(card) =>
          change({ hand: [...(pieces.hand ?? []), card] }, takeFromDeck(scenario, "treachery_deck", card))
        }
        onRemove={(card) => change({ hand: removeOneCopy(pieces.hand, card) })}
      />
      <PieceList
        label={kinds?.face_dancers ? "Face Dancers" : "Traitors"}
        ids={traitors}
        candidateIds={components?.traitors.filter((leader) => !traitors.includes(leader))}
        onAdd={(leader) =>
          change({ [traitorField]: [...traitors, leader] }, takeFromDeck(scenario, "traitor_deck", leader))
        }
        onRemove={(leader) => change({ [traitorField]: removeOneCopy(traitors, leader) })}
      />
      <PieceList
        label="Leaders in the tanks"
        ids={deadLeaders}
        candidateIds={kinds?.leaders.filter((leader) => !deadLeaders.includes(leader))}
        onAdd={(leader) =>
          change({ dead_leaders: [...deadLeaders, leader], leaders: removeOneCopy(pieces.leaders, leader) })
        }
        onRemove={(leader) => change({ dead_leaders: removeOneCopy(deadLeaders, leader) })}
      />
      {kinds?.prediction && (
        <div class="editor-fields">
          <NameSelect
            label="Predicted winner"
            ids={otherFactions}
            unsetLabel="At random"
            value={prediction?.faction}
            onChange={(winner) => change({ prediction: { ...prediction, faction: winner } })}
          />
          <NumberSelect
            label="Predicted turn"
            min={1}
            max={components?.last_turn ?? 1}
            unsetLabel="At random"
            value={prediction?.turn || undefined}
            onChange={(turn) => change({ prediction: { ...prediction, turn } })}
          />
        </div>
      )}
      <small class="muted">Unknown cards, and traitors that you do not name, are dealt when the game starts.</small>
    </>
  );
}

/** Which factions play, and what each has behind its shield. */
export function FactionSection(props: SectionProps) {
  const { scenario, onChange } = props;
  const { factions, rules = [] } = scenario.position;
  const seatedFactions = Object.keys(factions);
  const [selectedFaction, selectFaction] = useState("");
  const faction = selectedFaction in factions ? selectedFaction : (seatedFactions[0] ?? "");
  const pieces = factions[faction];
  return (
    <>
      <PieceList
        label="Factions in the game"
        ids={seatedFactions}
        candidateIds={listEditionFactions(rules).filter((other) => !(other in factions))}
        onAdd={(added) => {
          selectFaction(added);
          onChange(addFaction(scenario, added));
        }}
        onRemove={(removed) => onChange(removeFaction(scenario, removed))}
      />
      <ChipGroup
        label="Behind the shield of"
        options={seatedFactions.map((id) => [id, getDisplayName(id)])}
        value={faction}
        onChange={selectFaction}
      />
      {pieces && <FactionHoldings {...props} faction={faction} pieces={pieces} />}
    </>
  );
}
