import type { Facts, Troops } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { capitalize, edition, formatCount, getDisplayName } from "../data/catalog";
import { getFactionStyle } from "../data/factions";
import type { PieceKind } from "../reference/texts";

/** A segment of a sentence: plain text, or a reference with its own styling. */
export type SentencePart = string | { kind: PieceKind | "place" | "number"; id: string };

/** A text template with its parameters: an event, a prompt or a remark. */
export type TemplatedText = Facts & { text: string; kind?: string };

const partKindsByParam = {
  by: "faction",
  target: "faction",
  factions: "faction",
  card: "card",
  cards: "card",
  leader: "leader",
  leaders: "leader",
  territory: "place",
  from: "place",
  to: "place",
} as const;

const emptyLabels = { faction: "nobody", card: "no card", leader: "no leader", place: "reserves" };

/** Display text for notation words that cannot be derived from the ID. */
const wordLabels: Record<string, string> = {
  "game-over": "Game over",
  charity: "Charity",
  movement: "Shipment and Movement",
  collection: "Spice Collection",
  "once-around": "Once Around",
  "see-lot": "auction foresight",
  "see-spice-card": "spice foresight",
  "see-storm-card": "storm foresight",
  "move-hms": "stronghold movement",
  range: "longer range",
  worthless: "a Worthless card",
  "no-field-0": "No-Field 0",
  "no-field-3": "No-Field 3",
  "no-field-5": "No-Field 5",
};

/** Matches words that are not proper names, and so are not capitalized inside a sentence. */
const commonWordPattern = new RegExp(
  `^(${[
    "leader|dial|((projectile|poison|special)-)?(weapon|defense)s?|fighters|advisors|aggressor",
    "yes|no|unknown|on|off|first|last|top|bottom|double|cancel|kill|spare|full|half",
    "ordinary|silent|(counter)?clockwise|two-.*|this-turn",
  ].join("|")})$`,
);

export const formatWord = (id: string) =>
  edition.wordLabels?.[id] ??
  wordLabels[id] ??
  (commonWordPattern.test(id) ? id.replaceAll("-", " ") : getDisplayName(id));

/** Formats the word `id` as a button label. */
export const formatOptionLabel = (id: string) => capitalize(formatWord(id));

export function formatTroops({ forces = 0, elite = 0 }: Troops = {}, faction?: string, noField = false) {
  const eliteText = `${elite} ${(getFactionStyle(faction).eliteName ?? "elite").replace(elite === 1 ? /s$/ : /$/, "")}`;
  const tokens = [noField && "a No-Field", forces && formatCount(forces, "force"), elite && eliteText].filter(Boolean);
  return insertListSeparators(tokens).join("") || "no forces";
}

/** Inserts separators between `items`: "a", "a and b", "a, b and c". */
export const insertListSeparators = <T>(items: T[]) =>
  items.flatMap((item, i): (T | string)[] => (i ? [i === items.length - 1 ? " and " : ", ", item] : [item]));

/** Maps event kinds to the kind of piece that their `word` parameter identifies. */
const pieceKindsByEvent: [events: RegExp, kind: PieceKind][] = [
  [/^skill-/, "skill"],
  [/^tech-/, "tech"],
  [/^terror-/, "terror"],
  [/^discover/, "discovery"],
  [/^ambassador/, "ambassador"],
  [/^nexus-(named|played|discarded)/, "nexus"],
];

function createWordPart({ word = "", kind: eventKind = "" }: Partial<TemplatedText>): SentencePart {
  const kind = pieceKindsByEvent.find(([eventPattern]) => eventPattern.test(eventKind))?.[1];
  return kind ? { kind, id: word } : formatWord(word);
}

function expandPlaceholder(name: string, params: Facts, owner?: string): SentencePart[] {
  switch (name) {
    case "amount":
      return [{ kind: "number", id: `${params.amount ?? 0}` }];
    case "dial":
      return [{ kind: "number", id: formatHalves(params.dial ?? 0) }];
    case "troops":
      return [formatTroops(params.troops, owner, params.no_field)];
    case "quote":
      return [`“${params.quote}”`];
    case "word":
      return [createWordPart(params)];
  }
  if (!(name in partKindsByParam)) return [`{${name}}`];
  const key = name as keyof typeof partKindsByParam;
  const ids = [params[key] ?? []].flat();
  const kind = partKindsByParam[key];
  if (!ids.length) return [emptyLabels[kind]];
  return insertListSeparators(ids.map((id) => (id === "reserves" ? id : id === "tanks" ? "the tanks" : { kind, id })));
}

/** Expands a `template` such as "{by} ship {troops} to {to}". `viewer` is the fallback owner of the troops. */
export function expandTemplate(template: string, params: Facts, viewer?: string): SentencePart[] {
  const candidateOwners = [params.by, params.target, viewer];
  const owner = candidateOwners.find((faction) => getFactionStyle(faction).eliteName);
  return template
    .split(/\{(\w+)\}/)
    .flatMap((text, i) => (i % 2 ? expandPlaceholder(text, params, owner) : text || []));
}

export function formatPlainText(template: string, params: Facts, viewer?: string) {
  const formatPart = (part: SentencePart) =>
    typeof part === "string" ? part : part.kind === "number" ? part.id : getDisplayName(part.id);
  return expandTemplate(template, params, viewer).map(formatPart).join("");
}
