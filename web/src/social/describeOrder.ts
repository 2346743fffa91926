import type { GivenOrder, Move, Troops } from "../api/types";
import { edition, getDisplayName, humanizeId } from "../data/catalog";
import { formatTroops, formatWord } from "../words/format";

function describeMove(move: Move) {
  const { on, from, to } = move as Record<string, string | undefined>;
  switch (move.do) {
    case "pass":
      return on === "shipment" ? "Don't ship" : on === "movement" ? "Don't move" : "Decline";
    case "ship":
    case "move":
      return `${humanizeId(move.do)} ${formatTroops(move as Troops, move.by)}${from ? ` from ${getDisplayName(from)}` : ""} to ${getDisplayName(to ?? "")}`;
    default:
      return humanizeId(move.do);
  }
}

type OrderFields = Omit<GivenOrder, "id">;

function describeReaction({ label, move, about, ask }: OrderFields, you?: string) {
  const { power, take } = move as Record<string, string | undefined>;
  const filters = [
    power && formatWord(power),
    take && getDisplayName(take),
    about && `about ${about === you ? "me" : getDisplayName(about)}`,
  ];
  const conditions = filters.filter(Boolean).join(", ");
  return `${ask ? "Hold for " : ""}${label}${conditions && ` (${conditions})`}`;
}

export function describeOrder(order: OrderFields, you?: string) {
  const { kind, move, amount, until, phase, prompt } = order;
  if (kind === "react") return describeReaction(order, you);
  const moveText = move ? describeMove(move) : "";
  const promptSubject = edition.declinablePrompts?.[prompt ?? ""] ?? humanizeId(prompt ?? "").toLowerCase();
  const textByKind: Record<typeof kind, string> = {
    draft: moveText,
    answer: `${moveText}, whenever asked about ${promptSubject}${until === "phase" ? " in this phase" : ""}`,
    bid: `Bid up to ${amount} on ${until === "lot" ? "this card" : "each card until I win one"}`,
    pass: `Pass for ${until === "game" ? "every" : "the"} ${formatWord(phase ?? "")} phase`,
    quiet: "Pass when I could react",
    charity: "Claim charity when I can",
    revival: "Take my free revivals",
    traitor: "Call any traitor",
  };
  return textByKind[kind];
}
