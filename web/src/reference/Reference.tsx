import { useContext, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { RuleSet } from "../api/types";
import { EditionScope, isSecondEdition } from "../edition/EditionScope";
import { getLastGame } from "../game/lastGame";
import { getSubjectTitle } from "../inspect/inspectorState";
import { findOverrides } from "../rulesets/overrides";
import { Page } from "../shell/Page";
import { ChipGroup } from "../ui/controls";
import { getQueryParameter, useUrlQuery } from "../ui/useUrlQuery";
import { EntryText } from "./EntryText";
import { baseGame, type FeaturesInPlay } from "./inPlay";
import { LeaderSummary } from "./LeaderSummary";
import { Markdown } from "./Markdown";
import { OverridesContext } from "./overridesContext";
import { PieceText } from "./PieceText";
import type { PieceKey } from "./pieces";
import { chapters, entries, findEntry, type RulebookEntry } from "./rulebook";
import { maxResults, searchReference } from "./search";

const basicRuleSet: RuleSet = { rules: [], factions: [...baseGame] };
const secondEditionRuleSet: RuleSet = { ...basicRuleSet, rules: ["second-edition"] };

function PieceResult({ piece }: { piece: PieceKey }) {
  return (
    <article class="panel stack">
      <h2>{getSubjectTitle(piece)}</h2>
      {piece.kind === "leader" && <LeaderSummary id={piece.id} />}
      <PieceText {...piece} />
    </article>
  );
}

function EntryResult({ entry, onSelect }: { entry: RulebookEntry; onSelect: () => void }) {
  const { anchor, isRule, page, section } = entry;
  return (
    <article class="panel">
      <a class="rule-id" href={`/rules/${anchor}`} onClick={onSelect}>
        {isRule ? anchor : section}
      </a>{" "}
      <span class="eyebrow">{isRule ? `${page.title} · ${section}` : page.title}</span>
      <EntryText entry={entry} />
    </article>
  );
}

function SearchResults({ query, inPlay, onSelect }: { query: string; inPlay: FeaturesInPlay; onSelect: () => void }) {
  const results = searchReference(query, inPlay, useContext(OverridesContext));
  useEffect(() => {
    scrollTo(0, 0);
  }, [query]);
  return (
    <>
      <h1>Search</h1>
      <p class="muted" role="status">
        {results.length === maxResults ? `The best ${maxResults} matches` : `${results.length || "Nothing"} found`}
      </p>
      {results.map((result) =>
        "anchor" in result ? (
          <EntryResult key={result.anchor} entry={result} onSelect={onSelect} />
        ) : (
          <PieceResult key={`${result.kind} ${result.id}`} piece={result} />
        ),
      )}
    </>
  );
}

function ChapterView({ at }: { at: string }) {
  const entry = findEntry(at);
  const chapter = entry?.page ?? chapters.get(at);
  useEffect(() => {
    const target = entry && document.getElementById(entry.anchor);
    if (!target) return;
    target.setAttribute("aria-current", "location");
    target.scrollIntoView();
    target.focus({ preventScroll: true });
    return () => target.removeAttribute("aria-current");
  }, [entry]);
  if (!chapter) return <h1>There is no rule or page “{at}”</h1>;
  const sections = entries.filter(({ page, isRule }) => page === chapter && !isRule).slice(1);
  return (
    <>
      {sections.length > 0 && (
        <details>
          <summary>On this page</summary>
          <nav class="row" aria-label="Sections">
            {sections.map(({ anchor, section }) => (
              <a class="chip" key={anchor} href={`/rules/${anchor}`}>
                {section}
              </a>
            ))}
          </nav>
        </details>
      )}
      <Markdown source={chapter.markdown} page={chapter.name} />
    </>
  );
}

/** The rules reference, open at a page, a section or a rule ID. */
export default function Reference({ at = "README" }: { at?: string }) {
  const [query, setQuery] = useState(getQueryParameter("q"));
  const clearQuery = () => setQuery("");
  useUrlQuery({ q: query });
  const { url } = useLocation();
  useLayoutEffect(() => setQuery(getQueryParameter("q")), [url]);
  const lastGame = useMemo(getLastGame, []);
  const [showsSecondEdition, setShowsSecondEdition] = useState(
    lastGame ? isSecondEdition(lastGame.inPlay) : /^(se-|second-edition)/i.test(at),
  );
  const shownGame = lastGame && isSecondEdition(lastGame.inPlay) === showsSecondEdition ? lastGame : undefined;
  const ruleSet = shownGame?.ruleSet ?? (showsSecondEdition ? secondEditionRuleSet : basicRuleSet);
  const inPlay = shownGame?.inPlay ?? [...ruleSet.factions, ...ruleSet.rules];
  const overrides = useMemo(() => findOverrides(ruleSet), [ruleSet]);
  return (
    <Page>
      {lastGame && <a href={lastGame.url}>‹ Back to the game</a>}
      <search class="row rules-search">
        <input
          class="grow"
          type="search"
          aria-label="Search the rules"
          placeholder="Search: lasgun shield, SHIP-4…"
          maxLength={100}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <a class="btn" href="/rules" onClick={clearQuery}>
          Contents
        </a>
      </search>
      <ChipGroup
        label="Edition"
        options={[
          [false, "First"],
          [true, "Second"],
        ]}
        value={showsSecondEdition}
        onChange={setShowsSecondEdition}
      />
      <EditionScope key={showsSecondEdition} rules={ruleSet.rules}>
        <OverridesContext.Provider value={overrides}>
          {query.trim() ? (
            <SearchResults query={query} inPlay={inPlay} onSelect={clearQuery} />
          ) : (
            <ChapterView at={at} />
          )}
        </OverridesContext.Provider>
      </EditionScope>
    </Page>
  );
}
