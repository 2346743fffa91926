import type { Move, Troops, View } from "../api/types";
import { getDisplayName, humanizeId } from "../data/catalog";
import { useMoveController } from "../move/controller";
import { formatTroops } from "../words/format";
import { RuleLink, Sentence } from "../words/Sentence";

/** Returns a short description of a `move` that the engine suggests. */
function describeSuggestedMove(move: Move): string {
  const troops = formatTroops(move as Troops, move.by);
  const getNames = (...ids: unknown[]) => ids.filter(Boolean).map((id) => getDisplayName(`${id}`));
  switch (move.do) {
    case "ship":
      return `ship ${move.no_field ? "a No-Field" : troops} to ${getNames(move.to)}`;
    case "plan":
      return [
        `dial ${move.dial ?? 0}`,
        ...(move.spice ? [`${move.spice} spice`] : []),
        ...getNames(move.leader, move.kwisatz_haderach && "kwisatz-haderach", move.weapon, move.defense),
      ].join(", ");
    case "play":
      return `play ${getNames(move.card)} for ${move.leader ? getNames(move.leader) : troops}`;
    case "karama":
      return move.use === "ship" ? "play a Karama for Guild rates" : "use your special Karama";
    case "pledge":
      return "take back your pledge";
    default:
      return move.do === "pass" ? "do not ship" : humanizeId(move.do).toLowerCase();
  }
}

const describeMoves = (moves: Move[]) => moves.map(describeSuggestedMove).join("; then ");

/** Renders the legal Truthtrance answers, all binding promises, and moves that fulfill the viewer's own. */
export function Promises({ view: { trance, truths, way, offers } }: { view: View }) {
  const controller = useMoveController();
  const activePromises = truths?.filter(({ promise }) => promise === "live") ?? [];
  const firstMove = way?.[0];
  const isPlayable = firstMove && offers?.some(({ move, refusal }) => move.do === firstMove.do && !refusal);
  if (!activePromises.length && !trance?.answers) return null;
  return (
    <ul class="lines in-effect" aria-label="Promises">
      {trance?.answers?.map(({ answer, way }) => (
        <li key={answer}>
          <span>
            You may answer <b>{answer}</b>.
            {!!way?.length && ` That binds you. One way to keep it: ${describeMoves(way)}.`}
          </span>
        </li>
      ))}
      {activePromises.map(({ target, answer, wording }, i) => (
        <li key={i}>
          <Sentence
            content={{ text: "{by} must keep their “{word}” to {quote}", by: target, word: answer, quote: wording }}
          />
          <RuleLink id="TRUTH-26" />
        </li>
      ))}
      {firstMove && (
        <li>
          <span>
            One way to keep your word: {describeMoves(way)}.
            {isPlayable && firstMove.do !== "pass" && (
              <button type="button" class="btn small" onClick={() => controller.prefillMove(firstMove)}>
                Fill it in
              </button>
            )}
          </span>
        </li>
      )}
    </ul>
  );
}
