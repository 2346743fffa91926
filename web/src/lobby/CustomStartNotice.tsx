import type { CustomStartSummary } from "../api/types";
import { getDisplayName } from "../data/catalog";

function describeSecrets({ from, known_secrets }: CustomStartSummary) {
  const knowledge = from === "replay" ? "has seen" : "has set";
  if (!known_secrets)
    return `Its creator ${knowledge} everyone's starting spice. Hidden cards and traitors are dealt at random.`;
  return `Its creator ${knowledge} secrets, and may know your cards and traitors.`;
}

/** Tells the players that the game starts from a position, and what its creator knows. */
export function CustomStartNotice({ start }: { start: CustomStartSummary }) {
  return (
    <p class={start.known_secrets ? "warning" : undefined}>
      <b>
        This table starts from {start.from === "replay" ? "a finished game" : "a set position"}
        {start.turn > 0 && `, in turn ${start.turn} (${getDisplayName(start.phase)})`}.
      </b>{" "}
      {describeSecrets(start)} It counts for no rating or record.
    </p>
  );
}
