import { edition } from "../data/catalog";
import { cardTexts } from "./texts/cards";
import { factionTexts, leaderTexts } from "./texts/factions";
import { homeworldTexts, skillTexts, strongholdTexts } from "./texts/modules";
import { nexusTexts } from "./texts/nexus";
import { ambassadorTexts, discoveryTexts, techTexts, terrorTexts, tokenTexts } from "./texts/tokens";

/**
 * Reference texts by kind and ID. Each string has the format "Label: Sentences. (RULE-1, RULE-2)"; the label is
 * optional.
 */
export const pieceTexts = {
  card: cardTexts,
  leader: leaderTexts,
  faction: factionTexts,
  skill: skillTexts,
  tech: techTexts,
  stronghold: strongholdTexts,
  nexus: nexusTexts,
  ambassador: ambassadorTexts,
  terror: terrorTexts,
  discovery: discoveryTexts,
  homeworld: homeworldTexts,
  token: tokenTexts,
};

export type PieceKind = keyof typeof pieceTexts;

interface Passage {
  label?: string;
  text: string;
  rules: string[];
}

const passagePattern = /^(?:(?<label>[^:.]{1,30}): (?=[A-Z\d+]))?(?<text>.+) \((?<rules>[^()]+)\)$/;

/** Returns the parsed passages of a piece, or [] if it has no text, like an ordinary leader. */
export function getPassages(kind: PieceKind, id: string): Passage[] {
  const textsById: Record<string, string[]> = pieceTexts[kind];
  return (edition.pieceTexts?.[kind]?.[id] ?? textsById[id] ?? []).map((source) => {
    const { label, text = source, rules } = passagePattern.exec(source)?.groups ?? {};
    return { label, text, rules: rules?.split(", ") ?? [] };
  });
}
