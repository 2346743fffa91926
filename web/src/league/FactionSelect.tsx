import { getFactionStyle } from "../data/factions";
import { allFactions } from "../rulesets/ruleData";
import { SelectField } from "./RequestForm";

interface Props {
  label: string;
  factions?: string[];
  value: string | undefined;
  onChange: (faction: string | undefined) => void;
}

export function FactionSelect({ factions = allFactions, ...select }: Props) {
  const options = factions.map((faction) => [faction, getFactionStyle(faction).name] as const);
  return <SelectField isLabelHidden options={[[undefined, "Any faction"], ...options]} {...select} />;
}
