import { useState } from "preact/hooks";
import { getDisplayName } from "../data/catalog";
import { createNumberChoices, Stepper } from "../move/Stepper";
import { ChipGroup, Switch } from "../ui/controls";
import { CorrectionForm, type CorrectionProps } from "./CorrectionForm";
import { IdSelect } from "./controls";

const maxSpiceChange = 30;

export function SpiceCorrection({ connection, view }: CorrectionProps) {
  const [faction, setFaction] = useState("");
  const [sign, setSign] = useState(1);
  const [amount, setAmount] = useState(1);
  return (
    <CorrectionForm connection={connection} correction={{ kind: "spice", faction, amount: sign * amount }}>
      <IdSelect label="Faction" ids={Object.keys(view.factions)} value={faction} onChange={setFaction} />
      <ChipGroup
        label="Change"
        options={[
          [1, "Give"],
          [-1, "Take"],
        ]}
        value={sign}
        onChange={setSign}
      />
      <Stepper
        label="Spice"
        value={amount}
        choices={createNumberChoices(maxSpiceChange).slice(1)}
        onChange={setAmount}
      />
      {sign < 0 && <small class="muted">A faction that can spend less loses what it can. You are not told.</small>}
    </CorrectionForm>
  );
}

export function LeaderCorrection({ connection, view }: CorrectionProps) {
  const [kind, setKind] = useState<"kill" | "revive">("kill");
  const [leader, setLeader] = useState("");
  const [isFaceDown, setIsFaceDown] = useState(false);
  const holderByLeader = new Map(
    Object.entries(view.factions).flatMap(([faction, { leaders }]) =>
      leaders.filter(({ dead = false }) => dead === (kind === "revive")).map((disc) => [disc.leader, faction]),
    ),
  );
  return (
    <CorrectionForm connection={connection} correction={{ kind, leader, face_down: isFaceDown }}>
      <ChipGroup
        label="Move a leader"
        options={[
          ["kill", "To the Tanks"],
          ["revive", "From the Tanks"],
        ]}
        value={kind}
        onChange={setKind}
      />
      <IdSelect
        label="Leader"
        ids={[...holderByLeader.keys()]}
        value={leader}
        formatId={(id) => `${getDisplayName(holderByLeader.get(id) ?? "")}: ${getDisplayName(id)}`}
        onChange={setLeader}
      />
      {kind === "kill" && (
        <Switch on={isFaceDown} onChange={async (on) => setIsFaceDown(on)}>
          Face down, as after a second death
        </Switch>
      )}
    </CorrectionForm>
  );
}

export function CardCorrection({ connection, view }: CorrectionProps) {
  const [kind, setKind] = useState<"recover" | "discard">("recover");
  const [faction, setFaction] = useState("");
  const [card, setCard] = useState("");
  const knownCards = kind === "recover" ? view.decks.known_discards : view.factions[faction]?.notes?.cards;
  return (
    <CorrectionForm connection={connection} correction={{ kind, faction, card }}>
      <ChipGroup
        label="Move a card"
        options={[
          ["recover", "From the discards"],
          ["discard", "To the discards"],
        ]}
        value={kind}
        onChange={setKind}
      />
      <div class="fields">
        <IdSelect label="Hand" ids={Object.keys(view.factions)} value={faction} onChange={setFaction} />
        <IdSelect
          label="Card"
          placeholder={knownCards ? "Choose" : "None is public"}
          ids={[...new Set(knownCards)]}
          value={card}
          onChange={setCard}
        />
      </div>
    </CorrectionForm>
  );
}
