import "./notes.css";
import { CountingAidsSlot } from "../aids/slots";
import type { View } from "../api/types";
import { FactionName } from "../art/Emblem";
import { edition, formatCount, getDisplayName, humanizeId } from "../data/catalog";
import { DescriptionList } from "../ui/DescriptionList";
import { Sentence } from "../words/Sentence";
import { getKnownHoldings } from "./knownHoldings";
import { Standings } from "./Standings";

type OptionalIds = string[] | undefined;

const renderCards = (ids: OptionalIds) => !!ids?.length && <Sentence content={{ text: "{cards}", cards: ids }} />;
const renderLeaders = (ids: OptionalIds) => !!ids?.length && <Sentence content={{ text: "{leaders}", leaders: ids }} />;
const formatNames = (ids: OptionalIds) => ids?.map(getDisplayName).join("; ");

/** The viewer's knowledge of hands, traitors and decks, as tracked by the engine. */
export function KnowledgeNotes({ view }: { view: View }) {
  const { decks } = view;
  const otherPlayers = Object.entries(view.factions).filter(([faction]) => faction !== view.you);
  return (
    <div class="notes">
      {otherPlayers.map(([faction, player]) => {
        const { hand_size } = player;
        const { hand: knownCards, traitors } = getKnownHoldings(player);
        const skilledLeader = player.leaders.find(({ skill }) => skill);
        const unknownCardCount = hand_size - knownCards.length;
        return (
          <section key={faction}>
            <h3>
              <FactionName faction={faction} />
              <span class="muted">
                {unknownCardCount ? formatCount(unknownCardCount, "unknown card") : !hand_size && "no cards"}
              </span>
            </h3>
            <DescriptionList
              rows={[
                ["Holds", renderCards(knownCards)],
                ["Traitors", renderLeaders(traitors)],
                [
                  "Skill",
                  skilledLeader && (
                    <Sentence
                      content={{
                        kind: "skill-held",
                        text: "{word}: {leader}",
                        word: skilledLeader.skill,
                        leader: skilledLeader.leader,
                      }}
                    />
                  ),
                ],
              ]}
            />
          </section>
        );
      })}
      <Standings view={view} />
      <CountingAidsSlot />
      {view.truths && (
        <section>
          <h3 class="eyebrow">Questions and promises</h3>
          <ul class="lines">
            {view.truths.map(({ turn, target, wording, answer, promise }, i) => (
              <li key={i}>
                <Sentence
                  content={{
                    text: `Turn {amount}, to {target}: {quote} ${humanizeId(answer)}${promise ? ` (${promise})` : ""}`,
                    amount: turn,
                    target,
                    quote: wording,
                  }}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {edition.StormDeck && <edition.StormDeck view={view} />}
      <section>
        <h3 class="eyebrow">Decks</h3>
        <DescriptionList
          rows={[
            ["Next storm", !edition.StormDeck && view.storm_card && formatCount(view.storm_card, "sector")],
            ["Next blow", decks.next_spice_card && getDisplayName(decks.next_spice_card)],
            ["Spice deck", formatCount(decks.spice, "card")],
            ["Blown, latest first", formatNames(decks.spice_discard)],
            ["Second pile", formatNames(decks.spice_discard_b)],
            [
              "Set aside",
              formatNames([...(decks.spice_aside ?? []), ...(decks.sandtrout_waiting ? ["sandtrout"] : [])]),
            ],
            ["Treachery", `${decks.treachery} in the deck, ${decks.treachery_discard} discarded`],
            ["Discards seen", renderCards(decks.known_discards)],
            ["Out of the game", renderCards(decks.treachery_removed)],
            ["In the Traitor deck", renderLeaders(decks.seen_traitors)],
            ["Nexus discards", formatNames(decks.nexus_discard)],
          ]}
        />
      </section>
    </div>
  );
}
