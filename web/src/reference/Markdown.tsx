import "./reference.css";
import { useContext, useMemo } from "preact/hooks";
import { OverridesContext } from "./overridesContext";
import { renderMarkdown } from "./render";

/** Renders a whole `page` or an excerpt. `source` is not sanitized, so it must come from docs/rules. */
export function Markdown({ source, page }: { source: string; page?: string }) {
  const overrides = useContext(OverridesContext);
  const html = useMemo(() => renderMarkdown(source, page, overrides), [source, page, overrides]);
  return <div class="rules-text" data-page={page} dangerouslySetInnerHTML={{ __html: html }} />;
}
