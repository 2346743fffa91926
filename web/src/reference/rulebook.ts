import { Lexer, type MarkedToken, type Tokens } from "marked";

/** A rule, or the text under a heading that belongs to no rule. `anchor` is its URL path segment under /rules. */
export interface RulebookEntry {
  anchor: string;
  isRule: boolean;
  page: Chapter;
  section: string;
  markdown: string;
}

interface Chapter {
  name: string;
  title: string;
  markdown: string;
}

export const ruleIdPattern = /[A-Z]+-\d+/;
const definitionPattern = new RegExp(`^\\*\\*(${ruleIdPattern.source})\\*\\* ?`);

/** Returns the ID of the rule that a list item or table cell defines, if any. */
export const parseDefinedRuleId = (markdown = "") => definitionPattern.exec(markdown)?.[1];

const citationPattern = new RegExp(`(${ruleIdPattern.source})(?: to (${ruleIdPattern.source}))?`, "g");

/** Returns the IDs that `markdown` cites, with each range such as "WIN-5 to WIN-8" expanded. */
export function listCitedRuleIds(markdown: string) {
  return [...markdown.matchAll(citationPattern)].flatMap(([, firstId = "", lastId = firstId]) => {
    const [[prefix, first], [lastPrefix, last]] = [firstId.split("-"), lastId.split("-")] as [string[], string[]];
    if (prefix !== lastPrefix) return [firstId, lastId];
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => `${prefix}-${Number(first) + i}`);
  });
}

export const getSectionAnchor = (page: string, heading: string) =>
  `${page}-${heading.toLowerCase().replace(/\W+/g, "-")}`;

function formatRowAsList(header: Tokens.TableCell[], row: Tokens.TableCell[]) {
  return row
    .map((cell, column) => `- **${header[column]?.text}:** ${cell.text}`)
    .slice(1)
    .join("\n");
}

function extractRules(block: MarkedToken): { id?: string; markdown: string }[] {
  switch (block.type) {
    case "list":
      return block.items.map(({ text }) => ({
        id: parseDefinedRuleId(text),
        markdown: text.replace(definitionPattern, ""),
      }));
    case "table":
      return block.rows.map((row) => ({
        id: parseDefinedRuleId(row[0]?.text),
        markdown: formatRowAsList(block.header, row),
      }));
    default:
      return [];
  }
}

/** Returns the block tokens of `markdown`. Parsing their inline content too would take twice as long. */
const listBlocks = (markdown: string) => new Lexer().blockTokens(markdown.replaceAll("\r\n", "\n"));

/** Splits a page into entries. A table or paragraph that follows a rule is part of it. */
function parseEntries(page: Chapter): RulebookEntry[] {
  const entries: RulebookEntry[] = [];
  for (const block of listBlocks(page.markdown) as MarkedToken[]) {
    if (block.type === "heading") {
      const anchor = getSectionAnchor(page.name, block.text);
      entries.push({ anchor, isRule: false, page, section: block.text, markdown: "" });
      continue;
    }
    const lastEntry = entries.at(-1);
    if (!lastEntry) continue;
    const rules = extractRules(block).flatMap(({ id, markdown }) =>
      id ? { ...lastEntry, anchor: id, isRule: true, markdown } : [],
    );
    if (rules.length > 0) entries.push(...rules);
    else lastEntry.markdown += `\n\n${block.raw}`;
  }
  return entries;
}

const markdownByPath = import.meta.glob<string>("../../../docs/rules/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const chapters = new Map(
  Object.entries(markdownByPath).map(([path, markdown]): [string, Chapter] => {
    const name = path.replace(/^.*\/|\.md$/g, "");
    return [name, { name, title: /^# (.*)/.exec(markdown)?.[1] ?? name, markdown }];
  }),
);

export const entries = [...chapters.values()].flatMap(parseEntries);

const entriesByAnchor = new Map(entries.map((entry) => [entry.anchor.toLowerCase(), entry]));

/** Finds an entry by a rule ID as people type it: "SHIP-4", "ship 4" or "ship4". */
export function findEntry(anchor: string) {
  const normalizedAnchor = anchor.trim().toLowerCase();
  return entriesByAnchor.get(normalizedAnchor.replace(/^([a-z]+)\s*(\d+)$/, "$1-$2"));
}
