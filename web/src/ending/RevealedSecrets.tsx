import type { Place, Player, View } from "../api/types";
import { FactionName } from "../art/Emblem";
import { DescriptionList } from "../ui/DescriptionList";
import type { TemplatedText } from "../words/format";
import { Sentence } from "../words/Sentence";

function describeSecrets({ shield }: Player): TemplatedText[] {
  const { traitors, face_dancers, prediction } = shield ?? {};
  return [
    traitors?.length ? { text: "Traitors: {leaders}. ", leaders: traitors } : [],
    face_dancers?.length ? { text: "Face Dancers: {leaders}. ", leaders: face_dancers } : [],
    prediction
      ? { text: "Predicted {target} in turn {amount}.", target: prediction.faction, amount: prediction.turn }
      : [],
  ].flat();
}

/** Lists each faction's player, traitors, Face Dancers and prediction. */
export function RevealedSecrets({ view, seats }: { view: View; seats: Place[] }) {
  return (
    <section class="secrets">
      <h3 class="eyebrow">Behind the shields</h3>
      <DescriptionList
        rows={Object.entries(view.factions).map(([faction, player]) => [
          <span key={faction}>
            <FactionName faction={faction} />
            <bdi class="player-name">{seats.find((seat) => seat.faction === faction)?.name}</bdi>
          </span>,
          describeSecrets(player).map((secret) => <Sentence key={secret.text} content={secret} />),
        ])}
      />
    </section>
  );
}
