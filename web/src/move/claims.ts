import type { View } from "../api/types";
import { edition, getDisplayName, humanizeId, leaders, territories } from "../data/catalog";

/** A statement about a faction: one clause, or a group of which all or any must hold. */
export interface Claim {
  all?: Claim[];
  any?: Claim[];
  about?: string;
  [detail: string]: unknown;
}

/** The entries of a menu: a label, and the claim fields that it sets. */
export type ClaimMenu = [label: string, details: Claim][];

interface ClauseTemplate {
  /** The start of the sentence, which is also the clause's label in the subject menu. */
  prefix: string;
  /** The rest of the sentence: literal text, menus, and the names of numeric claim fields. */
  parts: (string | { number: "amount" | "dial" } | ClaimMenu)[];
}

const createMenu = (detail: string, ids: string[]): ClaimMenu =>
  [...new Set(ids)]
    .map((id): ClaimMenu[number] => [getDisplayName(id), { [detail]: id }])
    .sort(([a], [b]) => a.localeCompare(b));

const comparisonMenu: ClaimMenu = ["at-least", "at-most", "exactly"].map((id) => [
  humanizeId(id).toLowerCase(),
  { compare: id },
]);
const cardClasses = ["poison-weapon", "projectile-weapon", "poison-defense", "projectile-defense", "worthless"];
const createClassMenu = (ids: string[]): ClaimMenu => ids.map((id) => [humanizeId(id).toLowerCase(), { class: id }]);
const amount = { number: "amount" } as const;

/** Returns the clause templates by subject, addressed to the claim's target. The engine validates the claim. */
export function getClauseTemplates({ factions, decks, last_turn: lastTurn }: View): Record<string, ClauseTemplate> {
  const players = Object.values(factions);
  const possibleHandCards = players.flatMap(({ notes, shield }) => notes?.may_hold ?? shield?.hand ?? []);
  const cardMenu = createMenu("card", [
    ...possibleHandCards,
    ...(decks.may_deck ?? []),
    ...(decks.known_discards ?? []),
  ]);
  const leaderIds = [...leaders.values()].filter(({ faction }) => faction && faction in factions).map(({ id }) => id);
  const leaderMenu = createMenu("leader", [...leaderIds, "cheap-hero"]);
  const createSlotMenu = (name: string): ClaimMenu => [
    ...createClassMenu(cardClasses.filter((kind) => !kind.endsWith(name === "weapon" ? "defense" : "weapon"))),
    ["nothing", {}],
    ...cardMenu,
  ];
  const turnMenu = Array.from({ length: lastTurn }, (_, i): ClaimMenu[number] => [`turn ${i + 1}`, { turn: i + 1 }]);
  return {
    hand: {
      prefix: "you hold",
      parts: [
        comparisonMenu,
        amount,
        [...createClassMenu([...cardClasses, "weapon", "defense"]), ["cards in all", {}], ...cardMenu],
      ],
    },
    spice: { prefix: "your spice is", parts: [comparisonMenu, amount] },
    traitor: { prefix: "your traitor is", parts: [leaderMenu] },
    ship: {
      prefix: "you will ship",
      parts: ["at least", amount, "to", createMenu("territory", [...territories.keys()])],
    },
    dial: { prefix: "you will dial", parts: [comparisonMenu, { number: "dial" }] },
    ...(!edition.omitsSupport && {
      support: { prefix: "your support will be", parts: [comparisonMenu, amount, "spice"] },
    }),
    leader: { prefix: "your leader will be", parts: [[...leaderMenu, ["nobody", {}]]] },
    weapon: { prefix: "your weapon will be", parts: [createSlotMenu("weapon")] },
    defense: { prefix: "your defense will be", parts: [createSlotMenu("defense")] },
    ...("atreides" in factions && {
      "kwisatz-haderach": {
        prefix: "the Kwisatz Haderach",
        parts: [
          [
            ["will fight", {}],
            ["will not fight", { without: true }],
          ],
        ],
      },
    }),
    ...("bene-gesserit" in factions && {
      prediction: {
        prefix: "you predicted",
        parts: [
          [...createMenu("faction", Object.keys(factions)), ["anyone", {}]],
          "to win in",
          [["any turn", {}], ...turnMenu],
        ],
      },
    }),
    ...("tleilaxu" in factions && { "face-dancer": { prefix: "your Face Dancer is", parts: [leaderMenu] } }),
    ...("richese" in factions && {
      "no-field": { prefix: "your No-Field is", parts: [[0, 3, 5].map((value) => [`${value}`, { amount: value }])] },
    }),
  };
}

/** Returns a claim with the first entry of each menu selected and each number set to 1. */
export function createDefaultClaim(about: string, { parts }: ClauseTemplate): Claim {
  const details = parts.map((part) =>
    Array.isArray(part) ? part[0]?.[1] : typeof part === "object" ? { [part.number]: 1 } : {},
  );
  return Object.assign({ about }, ...details);
}

const listMenuFields = (menu: ClaimMenu) => [...new Set(menu.flatMap(([, details]) => Object.keys(details)))];

export const findSelectedIndex = (menu: ClaimMenu, claim: Claim) =>
  menu.findIndex(([, details]) => listMenuFields(menu).every((name) => (details[name] || 0) === (claim[name] || 0)));

/** Returns `claim` as a sentence, worded as in its form. */
export function describeClaim(claim: Claim, clauses: Record<string, ClauseTemplate>): string {
  const terms = claim.all ?? claim.any;
  if (terms) {
    const describeTerm = (term: Claim) =>
      term.about ? describeClaim(term, clauses) : `(${describeClaim(term, clauses)})`;
    return terms.map(describeTerm).join(claim.all ? " and " : " or ");
  }
  const { prefix = "", parts = [] } = clauses[claim.about ?? ""] ?? {};
  const phrases = parts.map((part) => {
    if (typeof part === "string") return part;
    return Array.isArray(part) ? part[findSelectedIndex(part, claim)]?.[0] : (claim[part.number] ?? 0);
  });
  return [prefix, ...phrases].join(" ");
}

export function applyMenuEntry(menu: ClaimMenu, entryIndex: number, claim: Claim): Claim {
  const keptFields = Object.entries(claim).filter(([name]) => !listMenuFields(menu).includes(name));
  return { ...Object.fromEntries(keptFields), ...menu[entryIndex]?.[1] };
}
