import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Aids, SpiceRange, TraitorCard, View } from "../api/types";
import { Emblem, FactionName } from "../art/Emblem";
import { getDisplayName, humanizeId, territories } from "../data/catalog";
import { Switch } from "../ui/controls";
import { DescriptionList } from "../ui/DescriptionList";
import { SelectOptions, toNamedOptions } from "../ui/SelectField";
import { Sentence } from "../words/Sentence";
import { ReachAid } from "./ReachAid";
import { type AidProps, showsStormChances } from "./slots";
import { formatChance, useOverview } from "./useAid";

interface SectionProps extends AidProps {
  overview: Aids;
  view: View;
}

function formatSpiceRange({ min, max }: SpiceRange) {
  if (max === undefined) return min ? `${min} or more` : "unknown";
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** Formats `ids` as names, each once and with its number of copies. */
const formatCopies = (ids: string[]) =>
  [...new Set(ids)]
    .map((id) => {
      const copyCount = ids.filter((other) => other === id).length;
      return getDisplayName(id) + (copyCount > 1 ? ` ×${copyCount}` : "");
    })
    .join(", ");

function Holders({ factions }: { factions: string[] }) {
  if (!factions.length) return <span class="muted">in no hand</span>;
  return (
    <span class="aid-holders" role="img" aria-label={`Could be held by ${factions.map(getDisplayName).join(", ")}`}>
      {factions.map((faction) => (
        <Emblem key={faction} faction={faction} />
      ))}
    </span>
  );
}

function Ledger({ overview, view }: SectionProps) {
  return (
    <DescriptionList
      rows={overview.spice.map((range) => {
        const bribes = view.factions[range.faction]?.bribes;
        return [
          <FactionName key={range.faction} faction={range.faction} />,
          formatSpiceRange(range) + (bribes ? `, and ${bribes} in front of the shield` : ""),
        ];
      })}
    />
  );
}

function UnseenCards({ overview }: SectionProps) {
  return (
    <ul class="aid-list">
      {overview.unseen_cards.map(({ kind, cards, holders }) => (
        <li key={kind}>
          <b>
            {humanizeId(kind)}: {cards.length}
          </b>{" "}
          <Holders factions={holders} />
          <br />
          <span class="muted">{formatCopies(cards)}</span>
        </li>
      ))}
    </ul>
  );
}

function SpiceCards({ overview: { spice_deck } }: SectionProps) {
  return (
    <>
      <p>
        Chance that the next card is a worm: <b>{formatChance(spice_deck.worm_chance)}</b>
      </p>
      <p class="muted">{formatCopies(spice_deck.cards)}</p>
    </>
  );
}

function describeTraitor(card?: TraitorCard) {
  if (!card) return "no rival's traitor";
  if (card.revealed) return `revealed by ${card.holders.map(getDisplayName).join()}`;
  if (card.seen_with) return `last seen with ${getDisplayName(card.seen_with)}`;
  return card.seen_in_deck ? "last seen in the Traitor deck" : <Holders factions={card.holders} />;
}

function Traitors({ overview, view }: SectionProps) {
  const [faction, setFaction] = useState(view.you ?? Object.keys(view.factions)[0] ?? "");
  const cardsByLeader = new Map(overview.traitors.map((card) => [card.leader, card]));
  const leaderIds = view.factions[faction]?.leaders.map(({ leader }) => leader) ?? [];
  return (
    <>
      <select aria-label="Whose leaders" value={faction} onChange={(event) => setFaction(event.currentTarget.value)}>
        <SelectOptions options={toNamedOptions(Object.keys(view.factions))} />
      </select>
      <DescriptionList
        rows={[...leaderIds, ...(cardsByLeader.has("cheap-hero") ? ["cheap-hero"] : [])].map((leader) => [
          <Sentence key={leader} content={{ text: "{leader}", leader }} />,
          describeTraitor(cardsByLeader.get(leader)),
        ])}
      />
    </>
  );
}

function NextStorm({ overview }: SectionProps) {
  if (!overview.storm.length) return <p>No storm is in sight.</p>;
  return (
    <>
      <Switch
        on={showsStormChances.value}
        onChange={async (on) => {
          showsStormChances.value = on;
        }}
      >
        Show on the map
      </Switch>
      <DescriptionList
        rows={overview.storm
          .toSorted((a, b) => b.hit - a.hit)
          .map(({ sector, hit, stop }) => [
            `Sector ${sector}`,
            `hit ${formatChance(hit)}, stops there ${formatChance(stop)}`,
          ])}
      />
      <p class="muted">Every dial counts as equally likely, and Weather Control as not played.</p>
    </>
  );
}

function Reach({ connection }: AidProps) {
  const [territory, setTerritory] = useState("");
  return (
    <>
      <select aria-label="Territory" value={territory} onChange={(event) => setTerritory(event.currentTarget.value)}>
        <SelectOptions options={toNamedOptions([...territories.keys()].toSorted())} emptyName="Choose a territory…" />
      </select>
      {territory && <ReachAid connection={connection} territory={territory} />}
    </>
  );
}

const sections: [title: string, Section: (props: SectionProps) => ComponentChildren][] = [
  ["Spice ledger", Ledger],
  ["Cards not yet seen", UnseenCards],
  ["Spice cards left", SpiceCards],
  ["Possible traitors", Traitors],
  ["Next storm", NextStorm],
  ["Who can reach a territory", Reach],
];

/** Renders `children` only once it has been opened. */
function LazyDetails({ summary, children }: { summary: string; children: ComponentChildren }) {
  const [hasOpened, setHasOpened] = useState(false);
  return (
    <details onToggle={() => setHasOpened(true)}>
      <summary>{summary}</summary>
      {hasOpened && children}
    </details>
  );
}

/** What the viewer could work out from the log, in sections that start closed. */
export function CountingAids({ connection }: AidProps) {
  const { data: overview } = useOverview(connection);
  return (
    <section class="aid" aria-label="Aids">
      <h3 class="eyebrow">Aids</h3>
      {sections.map(([title, Section]) => (
        <LazyDetails key={title} summary={title}>
          {overview && <Section connection={connection} overview={overview} view={connection.view.value} />}
        </LazyDetails>
      ))}
    </section>
  );
}
