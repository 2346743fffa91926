import type { RecordGame } from "../api/types";
import { Emblem } from "../art/Emblem";
import { getFactionStyle } from "../data/factions";
import { insertListSeparators } from "../words/format";
import { formatRatingChange, formatRuleSet, formatWinReason } from "./labels";

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function describeOutcome({ won, forfeited, seat, seats }: RecordGame) {
  const { faction, ally, substituted, abandoned } = seats[seat] ?? {};
  const outcome = `${forfeited ? "Forfeited" : won ? "Won" : "Lost"} as ${getFactionStyle(faction).name}`;
  if (forfeited) return outcome;
  const remarks = [
    ally && `allied with ${getFactionStyle(ally).name}`,
    substituted && "as a substitute",
    abandoned && "finished by a bot",
  ];
  return [outcome, ...remarks.filter(Boolean)].join(", ");
}

function GameRow({ game }: { game: RecordGame }) {
  const otherNames = game.seats.flatMap(({ name, faction }, i) =>
    i === game.seat ? [] : <bdi key={faction}>{name}</bdi>,
  );
  const details = [
    dateFormat.format(new Date(game.finished)),
    `${formatWinReason(game.reason)} on turn ${game.turn}`,
    formatRuleSet(game.rules),
    game.rated && "rated",
    !game.public && "private",
  ];
  return (
    <li class="panel">
      <Emblem faction={game.seats[game.seat]?.faction ?? ""} size={36} />
      <div class="grow">
        <b id={`game-${game.id}-${game.seat}`}>
          <bdi>{game.name}</bdi>
        </b>
        <span class={game.won ? "record-win" : undefined}>
          {describeOutcome(game)}
          {game.change !== undefined && ` (rating ${formatRatingChange(game.change)})`}
        </span>
        <span class="muted">{details.filter(Boolean).join(" · ")}</span>
        <span class="muted">With {insertListSeparators(otherNames)}</span>
      </div>
      <a class="btn small" href={`/t/${game.id}/replay`} aria-describedby={`game-${game.id}-${game.seat}`}>
        Replay
      </a>
    </li>
  );
}

export function GameList({ games }: { games: RecordGame[] }) {
  return (
    <ul class="record-games" aria-label="Finished games">
      {games.map((game) => (
        <GameRow key={`${game.id}-${game.seat}`} game={game} />
      ))}
    </ul>
  );
}
