import type { LeagueMember, LeagueResult, LeagueScoring, LeagueTable } from "../api/types";

export const outcomeNames: Record<LeagueResult["outcome"], string> = {
  solo: "Solo win",
  allied: "Allied win",
  special: "Special win",
  judged: "Judged win",
  draw: "No winner",
  void: "Void",
};

export const tableStatusNames: Record<LeagueTable["status"], string> = {
  paired: "No result yet",
  lobby: "Not begun",
  playing: "In play",
  finished: "Finished",
  closed: "Closed without a result",
};

export type TieBreak = LeagueScoring["tie_breaks"][number];

export const tieBreakNames: Record<TieBreak, string> = {
  wins: "most wins",
  "solo-wins": "most solo wins",
  "head-to-head": "head to head",
  opponents: "opponents’ mean points",
  "fewer-games": "fewer games",
};

export const pointFields = [
  ["solo", outcomeNames.solo],
  ["allied", outcomeNames.allied],
  ["special", outcomeNames.special],
  ["judged", outcomeNames.judged],
  ["played", "Played"],
  ["bye", "Bye"],
] as const;

export function describeScoring(scoring: LeagueScoring) {
  const points = pointFields.map(([field, name]) => `${name.toLowerCase()} ${scoring[field]}`).join(", ");
  const tieBreaks = scoring.tie_breaks.map((tieBreak) => tieBreakNames[tieBreak]).join(", then ");
  return `Points: ${points}. Tie-breaks: ${tieBreaks || "none"}. The winners of a final rank first.`;
}

export const getMemberName = (members: Map<number, LeagueMember>, id = 0) => members.get(id)?.name ?? "Bot or guest";

export const formatTime = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const sortByName = (members: LeagueMember[]) => members.toSorted((a, b) => a.name.localeCompare(b.name));
