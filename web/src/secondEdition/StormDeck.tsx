import "./stormDeck.css";
import type { View } from "../api/types";
import { Icon } from "../art/Icon";
import { formatCount } from "../data/catalog";
import components from "../data/second-edition.json";
import { RuleLink } from "../words/Sentence";

const specialCardEffects: Record<string, string> = {
  zero: "The storm stays",
  dial: "Two players dial",
  "next-marker": "A jump to the first player's marker",
};

const describeStormCard = (id: string) => specialCardEffects[id] ?? formatCount(Number(id), "sector");

function StormCardFace({ id }: { id: string }) {
  if (id === "zero") return <>0</>;
  return id in specialCardEffects ? <Icon name={`storm-${id}`} size={20} /> : id;
}

/** Every storm card, with the discards and, if the viewer has seen it, the top card marked. */
export function StormDeck({ view }: { view: View }) {
  const topCardId = view.special_storm_card ?? view.storm_card?.toString();
  const discardIds = view.decks.storm_discard ?? [];
  return (
    <section>
      <h3 class="eyebrow">
        Storm deck
        <RuleLink id="SE-10" />
      </h3>
      <ul class="storm-deck">
        {components.stormCards.map(({ id, reshuffles }) => {
          const status = id === topCardId ? "next" : discardIds.includes(id) ? "discarded" : undefined;
          const label = [describeStormCard(id), reshuffles && "reshuffles", status].filter(Boolean).join(", ");
          return (
            <li key={id} data-status={status} title={label}>
              <span role="img" aria-label={label}>
                <StormCardFace id={id} />
                {reshuffles && <Icon name="reshuffle" size={12} />}
              </span>
            </li>
          );
        })}
      </ul>
      <small class="muted">
        {topCardId && <b>Next: {describeStormCard(topCardId).toLowerCase()}. </b>}
        {discardIds.length > 0 && "Crossed cards are discarded. "}
        <Icon name="storm-dial" /> Two players dial. <Icon name="storm-next-marker" /> It jumps to the first player.{" "}
        <Icon name="reshuffle" /> The discards return.
      </small>
    </section>
  );
}
