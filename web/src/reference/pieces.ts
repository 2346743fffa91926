import { edition, getDisplayName, leaders } from "../data/catalog";
import { type FeaturesInPlay, isRuleInPlay } from "./inPlay";
import { getPassages, type PieceKind, pieceTexts } from "./texts";
import { tokenize } from "./tokenize";

export interface PieceKey {
  kind: PieceKind;
  id: string;
}

const minQueryLength = 3;

const listIds = (kind: PieceKind) =>
  new Set([
    ...(kind === "leader" ? leaders.keys() : []),
    ...Object.keys({ ...pieceTexts[kind], ...edition.pieceTexts?.[kind] }),
  ]);

const listPieces = () =>
  (Object.keys(pieceTexts) as PieceKind[]).flatMap((kind) => [...listIds(kind)].map((id): PieceKey => ({ kind, id })));

/** Returns the pieces whose name, read from any of its words, starts with `query`. A piece with that ID is first. */
export function findPieces(query: string) {
  const prefix = tokenize(query).join("");
  if (prefix.length < minQueryLength) return [];
  const matches = listPieces().filter(({ id }) =>
    tokenize(getDisplayName(id)).some((_, index, words) => words.slice(index).join("").startsWith(prefix)),
  );
  return matches.sort((a, b) => Number(b.id === prefix) - Number(a.id === prefix));
}

/** A faction or leader is in play with its faction, and any other piece with the first rule that its text cites. */
export function isPieceInPlay({ kind, id }: PieceKey, inPlay: FeaturesInPlay) {
  const faction = kind === "faction" ? id : kind === "leader" && leaders.get(id)?.faction;
  return faction ? inPlay.includes(faction) : isRuleInPlay(getPassages(kind, id)[0]?.rules[0] ?? "", inPlay);
}
