import type { GameEvent, Plan, Troops } from "../api/types";

export interface StrengthTerm {
  label: string;
  rule: string;
  value: number;
  lost?: boolean;
}

/** The `detail` field of a battle-result event. */
interface BattleReport {
  outcome: string;
  winner?: string;
  sums?: { faction: string; terms: StrengthTerm[] }[];
  tie_rule?: string;
}

/** One side of a battle, as known to the viewer. */
export interface Combatant {
  faction: string;
  isSealed: boolean;
  plan?: Plan;
  isBetrayed: boolean;
  isLeaderKilled: boolean;
  terms?: StrengthTerm[];
  /** The forces that it lost. */
  losses: Required<Troops>;
}

export interface BattleSummary {
  /** The event that started the battle. */
  startEvent: GameEvent;
  sides: Combatant[];
  result?: GameEvent;
  report?: BattleReport;
  /** Other events of the battle, such as the Voice, Prescience, traitors and bounties. */
  relatedEvents: GameEvent[];
}

const excludedEventKinds = ["plan-sealed", "plan-revealed", "battle-result", "discarded", "paid", "income", "earned"];

/** Summarizes the last battle in `events` that started at or before `maxIndex`. */
export function summarizeBattle(events: GameEvent[], maxIndex = events.length): BattleSummary | undefined {
  const startIndex = events.findLastIndex((event, i) => i <= maxIndex && event.kind === "battle");
  const startEvent = events[startIndex];
  if (!startEvent) return undefined;
  const endIndex = events.findIndex(({ kind }, i) => i > startIndex && (kind === "battle" || kind === "phase"));
  const battleEvents = events.slice(startIndex + 1, endIndex < 0 ? undefined : endIndex);
  const result = battleEvents.find(({ kind }) => kind === "battle-result");
  const report = result?.detail as BattleReport | undefined;
  // Allies in a joint battle choose which of them is the combatant.
  const combatantChoice = battleEvents.find(({ kind }) => kind === "combatant-chosen");
  const getCombatant = (faction = "") =>
    (combatantChoice?.factions?.includes(faction) && combatantChoice.target) || faction;
  const sides = [startEvent.by, startEvent.target].map(getCombatant).map((faction): Combatant => {
    const findLastOwnEvent = (...kinds: string[]) =>
      battleEvents.findLast((event) => event.by === faction && kinds.includes(event.kind));
    const plan = findLastOwnEvent("plan-revealed", "plan-seen", "plan-reopened")?.detail as Plan | undefined;
    const hasLeaderEvent = (kind: string) =>
      battleEvents.some((event) => event.kind === kind && event.leader === plan?.leader);
    const terms = report?.sums?.find((sum) => sum.faction === faction)?.terms;
    const isBetrayed = hasLeaderEvent("traitor");
    const isLeaderKilled = hasLeaderEvent("leader-killed");
    const lost = battleEvents.filter(({ kind, by }) => kind === "forces-lost" && by === faction);
    const countLosses = (kind: keyof Troops) => lost.reduce((sum, { troops }) => sum + (troops?.[kind] ?? 0), 0);
    const losses = { forces: countLosses("forces"), elite: countLosses("elite") };
    const isSealed = findLastOwnEvent("plan-sealed", "plan-reopened")?.kind === "plan-sealed";
    return { faction, isSealed, plan, isBetrayed, isLeaderKilled, terms, losses };
  });
  const isLoss = ({ kind, by }: GameEvent) => kind === "forces-lost" && sides.some(({ faction }) => faction === by);
  const relatedEvents = battleEvents.filter((event) => !excludedEventKinds.includes(event.kind) && !isLoss(event));
  return { startEvent, sides, result, report, relatedEvents };
}

export const sumTerms = (terms: StrengthTerm[]) => terms.reduce((sum, term) => sum + (term.lost ? 0 : term.value), 0);

/** Returns `summary` with only traitor calls and non-combatants' losses as related events. */
export const condenseSummary = (summary: BattleSummary): BattleSummary => ({
  ...summary,
  relatedEvents: summary.relatedEvents.filter(({ kind }) => kind === "traitor" || kind === "forces-lost"),
});
