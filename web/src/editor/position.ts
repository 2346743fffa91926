import type { RuleSet } from "../api/types";
import type { Piece } from "../board/Pieces";
import { mobileStrongholdId } from "../game/pieces";
import { replaceEntry } from "../rulesets/editorProps";
import { extractRuleSet } from "../rulesets/ruleSet";

export const troopKinds = ["forces", "elite", "advisors"] as const;
type TroopKind = (typeof troopKinds)[number];

/** The fields of docs/scenarios.md that the editor has controls for. It preserves the others. */
export interface FactionPieces extends Partial<Record<TroopKind, Record<string, number>>> {
  seat: number;
  ally?: string;
  spice?: number;
  hand?: string[];
  traitors?: string[];
  face_dancers?: string[];
  leaders?: string[];
  dead_leaders?: string[];
  prediction?: { faction?: string | null; turn?: number };
}

export interface Position extends Partial<Omit<RuleSet, "factions">> {
  turn?: number;
  phase?: string | null;
  storm?: number;
  storm_dialers?: string[];
  shield_wall_destroyed?: boolean;
  hms?: string;
  spice?: Record<string, number>;
  treachery_deck?: string[];
  treachery_discard?: string[];
  spice_deck?: string[];
  spice_discard?: string[];
  spice_discard_b?: string[];
  traitor_deck?: string[];
  factions: Record<string, FactionPieces>;
}

export interface Scenario {
  position: Position;
  unknown_cards?: Record<string, number>;
}

export const sectorCount = 18;

/** Parses a scenario in the server's standard spelling. */
export function parseScenario(text: string): Scenario {
  const scenario: Scenario = JSON.parse(text);
  return { ...scenario, position: { ...scenario.position, factions: scenario.position.factions ?? {} } };
}

export const changePosition = (scenario: Scenario, change: Partial<Position>): Scenario => ({
  ...scenario,
  position: { ...scenario.position, ...change },
});

export function changeFaction(scenario: Scenario, faction: string, change: Partial<FactionPieces>) {
  const { factions } = scenario.position;
  return changePosition(scenario, {
    factions: { ...factions, [faction]: { seat: 1, ...factions[faction], ...change } },
  });
}

/** Sets the count of `kind` at `locationId`. It unlists the reserves, which then hold whatever is not elsewhere. */
export function setTroops(scenario: Scenario, faction: string, kind: TroopKind, locationId: string, count: number) {
  const pieces = scenario.position.factions[faction];
  const change = Object.fromEntries(troopKinds.map((key) => [key, replaceEntry(pieces?.[key], "reserves", undefined)]));
  change[kind] = replaceEntry(change[kind], locationId, count || undefined);
  return changeFaction(scenario, faction, change);
}

/** Allies `faction` with `ally`, or with nobody, and ends the previous alliances of both. */
export function setAlly(scenario: Scenario, faction: string, ally: string | undefined) {
  let changed = scenario;
  for (const [other, pieces] of Object.entries(scenario.position.factions)) {
    if (pieces.ally === faction || pieces.ally === ally) changed = changeFaction(changed, other, { ally: undefined });
  }
  if (ally) changed = changeFaction(changed, ally, { ally: faction });
  return changeFaction(changed, faction, { ally });
}

/** Seats `faction` at the free sector that is farthest from the other markers. */
export function addFaction(scenario: Scenario, faction: string) {
  const takenSectors = Object.values(scenario.position.factions).map(({ seat }) => seat);
  const getClearance = (sector: number) =>
    Math.min(...takenSectors.flatMap((taken) => [Math.abs(taken - sector), sectorCount - Math.abs(taken - sector)]));
  const sectors = Array.from({ length: sectorCount }, (_, i) => i + 1);
  const seat = sectors.reduce((best, sector) => (getClearance(sector) > getClearance(best) ? sector : best));
  return changeFaction(scenario, faction, { seat });
}

export function removeFaction(scenario: Scenario, faction: string): Scenario {
  const { position } = setAlly(scenario, faction, undefined);
  return {
    position: {
      ...position,
      factions: replaceEntry(position.factions, faction, undefined),
      storm_dialers: position.storm_dialers?.includes(faction) ? undefined : position.storm_dialers,
      traitor_deck: undefined,
    },
    unknown_cards: replaceEntry(scenario.unknown_cards, faction, undefined),
  };
}

/** Returns `pieces` without its first copy of `piece`. */
export const removeOneCopy = (pieces: string[] | undefined, piece: string) =>
  pieces?.filter((_, index) => index !== pieces.indexOf(piece));

/** Removes `piece` from a deck whose order the scenario lists, so that it can be listed elsewhere. */
export const takeFromDeck = (
  scenario: Scenario,
  deck: "treachery_deck" | "spice_deck" | "traitor_deck",
  piece: string,
) => changePosition(scenario, { [deck]: removeOneCopy(scenario.position[deck], piece) });

export const getRuleSet = ({ position }: Scenario, factions: string[]) =>
  extractRuleSet({ ...position, rules: position.rules ?? [], factions });

/** Applies `ruleSet`, and unseats the factions that it does not allow. */
export function setRuleSet(scenario: Scenario, ruleSet: RuleSet) {
  const { factions: allowedFactions, ...settings } = extractRuleSet(ruleSet);
  return Object.keys(scenario.position.factions)
    .filter((faction) => !allowedFactions.includes(faction))
    .reduce(removeFaction, changePosition(scenario, settings));
}

export function listPositionPieces({ spice = {}, factions, hms }: Position): Piece[] {
  const pieces: Piece[] = [];
  for (const [faction, { forces = {}, elite = {}, advisors = {} }] of Object.entries(factions)) {
    for (const locationId of Object.keys({ ...forces, ...elite })) {
      const counts = { forces: forces[locationId] ?? 0, elite: elite[locationId] ?? 0 };
      pieces.push({ locationId, token: { kind: "forces", faction, ...counts } });
    }
    for (const [locationId, count] of Object.entries(advisors))
      pieces.push({ locationId, token: { kind: "advisors", faction, forces: count } });
  }
  for (const [locationId, amount] of Object.entries(spice))
    pieces.push({ locationId, token: { kind: "spice", amount } });
  if (hms) pieces.push({ locationId: hms, token: { kind: "site", id: mobileStrongholdId } });
  return pieces;
}
