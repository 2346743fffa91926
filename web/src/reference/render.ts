import { Marked, Renderer } from "marked";
import { getDisplayName } from "../data/catalog";
import { noOverrides } from "./overridesContext";
import { chapters, findEntry, getSectionAnchor, parseDefinedRuleId, ruleIdPattern } from "./rulebook";

/** Returns the display name for a code span that is an ID, such as `old-gap:10`, or else undefined. */
function formatCodeSpan(code: string) {
  const [, id, sector] = /^([a-z-]+)(?::(\d+))?$/.exec(code) ?? [];
  if (!id) return undefined;
  return getDisplayName(id) + (sector ? ` (sector ${sector})` : "");
}

const citationPattern = new RegExp(`\\b${ruleIdPattern.source}\\b`, "g");

/**
 * Renders trusted `markdown` as HTML and links every rule ID. `page` is the prefix of heading anchors. Without it,
 * the text is an excerpt that may be shown over a game, so its links open in a new tab. Each rule in `overrides` is marked.
 */
export function renderMarkdown(markdown: string, page?: string, overrides = noOverrides): string {
  const renderLink = (anchor: string, html: string) =>
    `<a href="/rules/${anchor}"${page ? "" : ' target="_blank"'}>${html}</a>`;
  const renderOverrides = (id: string) =>
    (overrides.get(id) ?? [])
      .map(
        ({ name, rule, editionEffect }) =>
          ` <mark class="override-mark${editionEffect === "void" ? " void-mark" : ""}">In this game: ${renderLink(rule, name)}</mark>`,
      )
      .join("");
  const renderer = new Renderer();
  const defaultRenderer = Renderer.prototype;

  renderer.text = (token) => {
    const html: string = defaultRenderer.text.call(renderer, token);
    if ("tokens" in token && token.tokens) return html;
    return html.replace(citationPattern, (id) => (findEntry(id) ? renderLink(id, id) : id));
  };
  renderer.strong = (token) => {
    const id = parseDefinedRuleId(token.raw);
    return id
      ? `<a class="rule-id" id="${id}" href="/rules/${id}">${id}</a>${renderOverrides(id)}`
      : defaultRenderer.strong.call(renderer, token);
  };
  renderer.heading = ({ depth, text, tokens }) =>
    `<h${depth} id="${getSectionAnchor(page ?? "", text)}">${renderer.parser.parseInline(tokens)}</h${depth}>`;
  renderer.codespan = (token) => formatCodeSpan(token.text) ?? defaultRenderer.codespan.call(renderer, token);
  renderer.link = ({ href, tokens }) => {
    const name = href.replace(/\.md$/, "");
    const html = renderer.parser.parseInline(tokens);
    // The documentation outside docs/rules is not served.
    return chapters.has(name) ? renderLink(name, html) : html;
  };
  renderer.table = (token) => `<div class="scrolls" tabindex="0">${defaultRenderer.table.call(renderer, token)}</div>`;

  return new Marked().parse(markdown, { renderer, async: false });
}
