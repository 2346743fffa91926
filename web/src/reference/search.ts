import MiniSearch from "minisearch";
import { edition } from "../data/catalog";
import { type FeaturesInPlay, isRuleInEdition, isRuleInPlay } from "./inPlay";
import { keywordsByRule } from "./keywords";
import { findEditionOverrides, noOverrides, type Overrides } from "./overridesContext";
import { findPieces, isPieceInPlay, type PieceKey } from "./pieces";
import { entries, findEntry, type RulebookEntry } from "./rulebook";
import { tokenize } from "./tokenize";

export const maxResults = 30;

/** The number of rules in play that precede the pieces that are not in play. */
const leadingRuleCount = 3;

const stopWords = new Set(
  "a an and are can do does how i in is it my of on the to what when where who why you".split(" "),
);

/** Pages that repeat or refine the rules of other pages. */
const appendixPages = ["order", "pitfalls", "rulings", "discards"];

const searchableEntries = entries.filter(({ page, markdown }) => page.name !== "README" && markdown.trim());

function buildIndex() {
  const index = new MiniSearch({
    fields: ["keywords", "section", "markdown"],
    tokenize,
    processTerm: (term) => (stopWords.has(term) ? null : term),
    searchOptions: { prefix: true, fuzzy: (term) => term.length > 4 && 0.2, boost: { keywords: 10 } },
  });
  index.addAll(
    searchableEntries.map(({ anchor, section, markdown }, id) => ({
      id,
      keywords: keywordsByRule[anchor],
      section,
      markdown,
    })),
  );
  return index;
}

/** Built by the first search, so that indexing does not delay the page's first render. */
let cachedIndex: MiniSearch | undefined;

/** Returns the factor of an entry's score. MiniSearch leaves out an entry with 0. */
function getWeight(entry: RulebookEntry | undefined, inPlay: FeaturesInPlay, overrides: Overrides) {
  if (!entry?.isRule || appendixPages.includes(entry.page.name)) return 0.4;
  if (!isRuleInEdition(entry.anchor, inPlay) || findEditionOverrides(overrides, entry.anchor, "void").length > 0)
    return 0;
  if (findEditionOverrides(overrides, entry.anchor, "replaced").length > 0) return 0.4;
  return isRuleInPlay(entry.anchor, inPlay) ? 1 : 0.4;
}

const replaceSynonyms = (query: string) =>
  tokenize(query)
    .map((word) => edition.searchSynonyms?.get(word) ?? word)
    .join(" ");

/** Returns the entries that contain all the words of `query`, or else any of them, best first. */
function findEntries(query: string, inPlay: FeaturesInPlay, overrides: Overrides) {
  cachedIndex ??= buildIndex();
  const boostDocument = (id: number) => getWeight(searchableEntries[id], inPlay, overrides);
  const fullMatches = cachedIndex.search(query, { combineWith: "AND", boostDocument });
  const matches =
    fullMatches.length > 0 ? fullMatches : cachedIndex.search(query, { combineWith: "OR", boostDocument });
  return matches.flatMap(({ id }) => searchableEntries[id] ?? []);
}

/** Returns the rule whose ID is `query`, or else the matching pieces and entries, with those in play first. */
export function searchReference(
  query: string,
  inPlay: FeaturesInPlay,
  overrides = noOverrides,
): (RulebookEntry | PieceKey)[] {
  const exactMatch = findEntry(query);
  if (exactMatch) return [exactMatch];
  const ourQuery = replaceSynonyms(query);
  const pieces = findPieces(ourQuery);
  const entries = findEntries(ourQuery, inPlay, overrides);
  const leadingRules = entries.slice(0, leadingRuleCount).filter((entry) => getWeight(entry, inPlay, overrides) === 1);
  const ranked = new Set([
    ...pieces.filter((piece) => isPieceInPlay(piece, inPlay)),
    ...leadingRules,
    ...pieces,
    ...entries,
  ]);
  return [...ranked].slice(0, maxResults);
}
