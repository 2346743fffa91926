import { RaceAidSlot } from "../aids/slots";
import type { Standing, View } from "../api/types";
import { Emblem } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { CitedSentence } from "../words/Sentence";

export const findStanding = (view: View, faction: string) =>
  view.standings?.find(({ side }) => side?.includes(faction));

/** A side's progress to victory: one dot per required stronghold, filled if it is held. */
export function VictoryProgress({ standing: { count, needed, wins } }: { standing: Standing }) {
  const label = `${count} of ${needed} strongholds${wins ? ": enough to win" : ""}`;
  return (
    <span class={wins ? "pips wins" : "pips"} role="img" aria-label={label} title={label}>
      {Array.from({ length: needed }, (_, i) => (
        <i key={i} class={i < count ? "held" : ""} />
      ))}
    </span>
  );
}

const countMissingStrongholds = ({ count, needed, wins }: Standing) => (wins ? 0 : needed - count);

/** Lists the sides and their strongholds, sorted by the number of strongholds that they still need. */
export function Standings({ view }: { view: View }) {
  return (
    <section>
      <h3 class="eyebrow">The race</h3>
      <ol class="race">
        {view.standings
          ?.toSorted((a, b) => countMissingStrongholds(a) - countMissingStrongholds(b))
          .map((standing) => (
            <li key={`${standing.side}`}>
              <span role="img" aria-label={standing.side?.map(getDisplayName).join(" and ")}>
                {standing.side?.map((faction) => (
                  <Emblem key={faction} faction={faction} size={22} />
                ))}
              </span>
              <VictoryProgress standing={standing} />
              <span>
                {standing.strongholds?.map(getDisplayName).join(", ")}
                <span class={standing.wins ? "winning" : "muted"}>
                  {standing.wins ? "enough to win" : `${countMissingStrongholds(standing)} to go`}
                </span>
              </span>
            </li>
          ))}
      </ol>
      <p class="muted">
        <CitedSentence content={{ text: "Strongholds are counted at the end of each turn.", rule: "WIN-2" }} />{" "}
        <CitedSentence content={{ text: `After turn ${view.last_turn} somebody wins regardless.`, rule: "WIN-6" }} />
      </p>
      {view.worms_seen && (
        <p class="muted">
          <CitedSentence content={{ text: "Worms seen: {amount}", amount: view.worms_seen, rule: "HOUSE-2" }} />
        </p>
      )}
      <RaceAidSlot />
    </section>
  );
}

/** Warns of the last turn, and names each side that wins at the end of this turn if nothing changes. */
export function VictoryWarnings({ view: { standings, winners, turn, last_turn: lastTurn } }: { view: View }) {
  const winningStandings = winners ? [] : (standings ?? []).filter(({ wins }) => wins);
  return (
    <>
      {turn === lastTurn && !winners && (
        <p class="warning">
          <CitedSentence content={{ text: "This is the last turn.", rule: "WIN-7" }} />
        </p>
      )}
      {winningStandings.map(({ side, rule = "WIN-2" }) => (
        <p key={`${side}`} class="warning threat">
          <CitedSentence
            content={{ text: "{factions} win this turn unless they are stopped.", factions: side, rule }}
          />
        </p>
      ))}
    </>
  );
}
