import type { Rating } from "../api/types";
import { humanizeId } from "../data/catalog";

/** The name of each kind of win. */
export const winReasonLabels: Record<string, string> = {
  solo: "Solo win",
  allied: "Allied win",
  shared: "Shared win",
  prediction: "Prediction",
  fremen: "Fremen victory",
  guild: "Guild victory",
  "fremen-default": "Fremen by default",
  "most-strongholds": "Most strongholds",
  homeworlds: "Homeworlds",
  judged: "Judged",
};

export const formatWinReason = (reason: string) => winReasonLabels[reason] ?? humanizeId(reason);

export const playerMixOptions: [value: string, name: string][] = [
  ["people", "People only"],
  ["mixed", "People and bots"],
  ["solo", "One person and bots"],
];

/** Formats a comma-separated list of rule options. */
export const formatRuleSet = (ruleSet: string) => ruleSet.split(",").map(humanizeId).join(", ");

export const formatPercentage = (part: number, total: number) => `${Math.round((100 * part) / Math.max(total, 1))}%`;

export const formatRatingChange = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

export const formatRating = ({ points, provisional }: Rating) => `${points}${provisional ? " (provisional)" : ""}`;
