import type { VictoryOutlook } from "../api/types";
import { getDisplayName } from "../data/catalog";
import { insertListSeparators } from "../words/format";
import { CitedSentence, RefusalMessage } from "../words/Sentence";
import type { AidProps } from "./slots";
import { useOverview } from "./useAid";

const formatNames = (ids: string[]) => insertListSeparators(ids.map(getDisplayName)).join("");

function describeOutlook({ enter, battles, challengers }: VictoryOutlook) {
  const conditions = [enter && `enter ${formatNames(enter)}`, battles && `win in ${formatNames(battles)}`];
  const condition = conditions.filter(Boolean).join(", and ");
  const threat = challengers ? ` ${formatNames(challengers)} can still attack them.` : "";
  return `{factions}, ${condition ? `if they ${condition}` : "as things stand"}.${threat}`;
}

/** Lists the sides that can win at the end of this turn, and what each needs. */
export function RaceAid({ connection }: AidProps) {
  const { data: overview, failure } = useOverview(connection);
  if (!overview?.race.length) return <RefusalMessage content={failure} />;
  const contenders = overview.race.filter(({ can_win }) => can_win);
  return (
    <section class="aid" aria-label="Can win this turn">
      <h4>Can win this turn</h4>
      {contenders.length ? (
        <ul class="aid-list">
          {contenders.map((outlook) => (
            <li key={`${outlook.side}`}>
              <CitedSentence content={{ text: describeOutlook(outlook), factions: outlook.side, rule: outlook.rule }} />
            </li>
          ))}
        </ul>
      ) : (
        <p>Nobody, unless a card or a change on the board opens the way.</p>
      )}
    </section>
  );
}
